#include "app/job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string/case_conv.hpp>
#include <optional>
#include <set>

#include "app/checkpoint.hpp"
#include "app/gene_list.hpp"
#include "app/overview.hpp"
#include "core/error.hpp"
#include "core/parallel.hpp"
#include "io/make_dataset.hpp"
#include "io/results/result_folder.hpp"

namespace svmrce {
namespace {

/// Names the inputs without their folders, so that the job can be taken up from elsewhere.
std::string identity_of(const Job& job) {
  Names inputs;
  for (const std::filesystem::path& path : job.inputs) inputs.push_back(data_name(path));
  for (const Table& table : job.tables) inputs.push_back(data_name(table.source));
  const std::string line = command_line(job.command, inputs, job.settings);
  return line.substr(0, line.rfind(" --out "));
}

class JobRun {
 public:
  JobRun(Job& job, const JobHooks& hooks) : job_(job), hooks_(hooks) {
    if (!job.out) return;
    checkpoint_.emplace(*job.out, identity_of(job), job.force, hooks.on_note);
    folder_.emplace(*job.out, job.force);
  }

  std::size_t run() {
    const auto paths = list_inputs(job_.inputs, job_.settings.input);
    // A folder of one file gives the layout that a folder of two would.
    several_ = paths.size() + job_.tables.size() > 1 || paths != job_.inputs;
    for (const std::filesystem::path& path : paths) {
      tolerating_refusal(data_name(path), [&] { study_file(path); });
    }
    for (Table& table : job_.tables) {
      const std::filesystem::path source = table.source;
      tolerating_refusal(data_name(source), [&] { study_table(std::move(table), source); });
    }
    if (finished_ == 0) throw InputError("None of the data sets could be studied.");
    if (several_) put_out("", overview_.sheets(), overview_.files());
    throw_if_cancelled();
    if (folder_) folder_->write(outputs_);
    if (checkpoint_) checkpoint_->remove();
    return failures_;
  }

 private:
  void tolerating_refusal(const std::string& name, const std::function<void()>& work) {
    try {
      work();
    } catch (const StaleCheckpoint&) {
      throw;
    } catch (const InputError& error) {
      if (!several_) throw;
      ++failures_;
      overview_.add_failure(name, error.what());
      hooks_.on_failure(fmt::format("{}: {}", name, error.what()));
    }
  }

  void study_file(const std::filesystem::path& path) {
    hooks_.on_progress({Stage::reading, data_name(path)});
    study_table(read_table(path, job_.settings.input), path);
  }

  void study_table(Table table, const std::filesystem::path& path) {
    if (!job_.settings.genes.empty())
      keep_listed_genes(job_.settings.genes, job_.settings.input, table);
    const std::vector<InputOptions> all = contrasts(table, job_.settings.input);
    if (all.size() == 1) return study(std::move(table), path, all.front(), data_name(path));
    several_ = true;
    for (const InputOptions& contrast : all) {
      const std::string name = fmt::format("{}_{}", data_name(path), contrast.positive);
      tolerating_refusal(name, [&] { study(table, path, contrast, name); });
    }
  }

  void study(Table table, const std::filesystem::path& path, const InputOptions& input,
             const std::string& name) {
    Settings settings = job_.settings;
    settings.input = input;
    Dataset data = make_dataset(std::move(table), input, settings.prepare.merge);
    data.name = name;
    const Analysis analysis =
        analyse(std::move(data), job_.command, {path.string()}, settings, hooks_.on_progress,
                hooks_.pool, checkpoint_ ? &*checkpoint_ : nullptr);
    std::vector<OutputFile> files = files_of(analysis);

    const std::string subfolder = several_ ? unused_subfolder(name) : "";
    hooks_.on_progress({Stage::writing, name});
    put_out(subfolder, analysis.sheets, std::move(files));
    if (several_) overview_.add(subfolder, analysis);
    ++finished_;
    hooks_.on_analysis(subfolder, analysis);
  }

  void put_out(const std::string& subfolder, const std::vector<Sheet>& sheets,
               std::vector<OutputFile> files) {
    hooks_.on_output(subfolder, sheets, files);
    if (!folder_) return;
    for (OutputFile& file : files) {
      outputs_.push_back({std::filesystem::path(subfolder) / file.name, std::move(file.bytes)});
    }
  }

  // Names come from files and labels, so only what is safe in a path on every system stays.
  std::string unused_subfolder(std::string name) {
    std::ranges::replace_if(
        name, [](unsigned char c) { return c < 0x80 && !std::isalnum(c) && c != '-'; }, '_');
    std::string unused = name;
    for (int copy = 2; !subfolders_.insert(boost::to_lower_copy(unused)).second; ++copy) {
      unused = fmt::format("{}-{}", name, copy);
    }
    return unused;
  }

  Job& job_;
  const JobHooks& hooks_;
  std::optional<Checkpoint> checkpoint_;
  std::optional<ResultFolder> folder_;
  // Written only at the end, so that a job that is killed leaves nothing in the way of its rerun.
  std::vector<OutputFile> outputs_;
  Overview overview_;
  std::set<std::string> subfolders_{"", "figures"};
  bool several_ = false;
  std::size_t finished_ = 0;
  std::size_t failures_ = 0;
};

}  // namespace

std::size_t run_job(Job job, const JobHooks& hooks) { return JobRun(job, hooks).run(); }

}  // namespace svmrce
