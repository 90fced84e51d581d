// Whole studies, and their result folders.

#include "app/job.hpp"
#include "bindings.hpp"
#include "core/error.hpp"
#include "io/results/result_folder.hpp"
#include "io/tasks/packing.hpp"
#include "report/report.hpp"

namespace svmrce {
namespace {

/// Tasks that Python has taken on to fit elsewhere. Valid while the pool is being called.
struct Assignment {
  const Plan& plan;
  std::span<const std::size_t> tasks;
  const TaskSink& sink;
};

/// Calls a method of the Python `listener`, from any thread.
template <class... Values>
void tell_listener(nb::handle listener, const char* method, const Values&... values) {
  const nb::gil_scoped_acquire gil;
  listener.attr(method)(nb::cast(values, nb::rv_policy::copy)...);
}

JobHooks hooks_of_listener(nb::handle listener) {
  JobHooks hooks;
  // Unless it is wanted, no split waits for the interpreter's lock.
  if (!listener.attr("progress").is_none()) {
    hooks.on_progress = [=](const Progress& progress) {
      tell_listener(listener, "on_progress", name_of(progress.stage), progress.dataset,
                    progress.done, progress.total);
    };
  }
  hooks.on_note = [=](const std::string& note) { tell_listener(listener, "on_note", note); };
  hooks.on_analysis = [=](const std::string& subfolder, const Analysis& analysis) {
    tell_listener(listener, "on_analysis", subfolder, summary_text(analysis.results));
  };
  hooks.on_failure = [=](const std::string& text) { tell_listener(listener, "on_failure", text); };
  hooks.on_output = [=](const std::string& subfolder, const std::vector<Sheet>& sheets,
                        const std::vector<OutputFile>& files) {
    const nb::gil_scoped_acquire gil;
    const nb::dict by_name;
    for (const OutputFile& file : files) by_name[file.name.c_str()] = python_bytes(file.bytes);
    tell_listener(listener, "on_output", subfolder, sheets, by_name);
  };
  return hooks;
}

TaskPool pool_in_python(nb::handle fit) {
  return [=](const Plan& plan, std::span<const std::size_t> tasks, const TaskSink& sink) {
    const nb::gil_scoped_acquire gil;
    try {
      fit(Assignment{plan, tasks, sink});
    } catch (const nb::python_error& error) {
      // One of several data sets that a worker refuses must not end the job.
      if (!error.matches(nb::module_::import_("svmrce._core").attr("InputError"))) throw;
      throw InputError(nb::str(error.value()).c_str());
    }
  };
}

/// Empties `tables`, which may be large.
void run_python_job(const Request& request, std::vector<std::filesystem::path> paths,
                    const std::vector<Table*>& tables,
                    const std::optional<std::filesystem::path>& out, bool force,
                    nb::handle listener, nb::handle fit_elsewhere) {
  Job job{request.command, std::move(paths), request.settings, out, force};
  for (Table* table : tables) job.tables.push_back(std::move(*table));
  JobHooks hooks = hooks_of_listener(listener);
  if (!fit_elsewhere.is_none()) hooks.pool = pool_in_python(fit_elsewhere);
  const nb::gil_scoped_release no_gil;
  run_job(std::move(job), hooks);
}

void save_result_folder(const std::filesystem::path& path,
                        const std::vector<std::pair<std::string, nb::bytes>>& files, bool force) {
  std::vector<OutputFile> outputs;
  for (const auto& [name, bytes] : files) outputs.push_back({name, std::string(view_of(bytes))});
  ResultFolder(path, force).write(outputs);
}

}  // namespace

void bind_jobs(nb::module_& module) {
  nb::class_<Assignment>(module, "Assignment")
      .def_prop_ro(
          "tasks",
          [](const Assignment& work) { return std::vector(work.tasks.begin(), work.tasks.end()); })
      .def("packed_data",
           [](const Assignment& work) { return python_bytes(pack(work.plan.data()->dataset())); })
      .def("deliver", [](const Assignment& work, const nb::bytes& packed) {
        const std::string_view bytes = view_of(packed);
        const nb::gil_scoped_release no_gil;
        for (auto& [task, result] : unpack<FinishedTasks>(bytes))
          work.sink(task, std::move(result));
      });
  module.def("run_job", run_python_job, nb::arg("request"), nb::arg("paths"), nb::arg("tables"),
             nb::arg("out").none(), nb::arg("force"), nb::arg("listener"),
             nb::arg("fit_elsewhere").none());
  module.def("save_folder", save_result_folder);
}

}  // namespace svmrce
