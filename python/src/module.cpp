#include <system_error>

#include "app/build_identity.hpp"
#include "app/option.hpp"
#include "bindings.hpp"
#include "core/build_info.hpp"
#include "core/error.hpp"
#include "core/parallel.hpp"
#include "io/results/sheet.hpp"

namespace svmrce {
namespace {

Command command_named(std::string_view name) { return enum_named<Command>(name).value(); }

void bind_errors(nb::module_& module) {
  const nb::exception<InputError> input_error(module, "InputError", PyExc_ValueError);
  input_error.attr("__doc__") = "The data or options are wrong. The message says what to do.";
  nb::register_exception_translator([](const std::exception_ptr& thrown, void*) {
    try {
      std::rethrow_exception(thrown);
    } catch (const std::system_error& error) {
      PyErr_SetObject(PyExc_OSError, nb::make_tuple(error.code().value(), error.what()).ptr());
    }
  });
}

void bind_options(nb::module_& module) {
  nb::class_<Option>(module, "Option")
      .def_ro("name", &Option::name)
      .def_ro("help", &Option::help)
      .def_ro("section", &Option::section)
      .def_prop_ro("kind", [](const Option& option) { return name_of(option.value.kind); })
      .def_prop_ro("choices", [](const Option& option) { return option.value.choices; })
      .def_prop_ro("default", &Option::default_text);
  module.def("options_of", [](std::string_view name) { return options_of(command_named(name)); });

  nb::class_<Request>(module, "Request")
      .def("__init__",
           [](Request* self, std::string_view name, const OptionValues& options) {
             const Command command = command_named(name);
             new (self) Request{command, make_settings(command, options)};
           })
      .def_prop_ro("genes_in_rows",
                   [](const Request& request) {
                     return request.settings.input.orientation == Orientation::genes_in_rows;
                   })
      .def_prop_ro("threads", [](const Request& request) { return request.settings.threads; });
}

void bind_package(nb::module_& module) {
  module.def("version", version);
  module.def("build_identity", build_identity);
  module.def("instruction_set", instruction_set);
  module.def("limit_instruction_set", limit_instruction_set, nb::arg("name"),
             "Use no better vector instructions than these, such as AVX2, in this process.");

  nb::class_<Execution>(module, "Execution")
      .def(nb::init<std::size_t>())
      .def("run", &Execution::run, WithoutGil())
      .def("cancel", &Execution::cancel);
  module.def("throw_if_cancelled", throw_if_cancelled);

  nb::class_<Sheet>(module, "Sheet")
      .def_ro("name", &Sheet::name)
      .def_ro("columns", &Sheet::columns)
      .def_ro("rows", &Sheet::rows);

  bind_errors(module);
  bind_options(module);
  bind_tables(module);
  bind_jobs(module);
  bind_tasks(module);
  bind_models(module);
}

}  // namespace
}  // namespace svmrce

NB_MODULE(_core, module) { svmrce::bind_package(module); }
