#include "cli/arguments.hpp"

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <boost/algorithm/string/join.hpp>
#include <boost/algorithm/string/replace.hpp>

#include "app/build_identity.hpp"
#include "app/option.hpp"
#include "core/build_info.hpp"
#include "core/error.hpp"

namespace svmrce {
namespace {

void add_declared_options(CLI::App& app, Command command, OptionValues& values) {
  for (const Option& option : options_of(command)) {
    const auto store = [&values, name = option.name](const std::string& text) {
      values[name] = text;
    };
    const std::string flag = "--" + option.name;
    if (option.value.kind == OptionKind::flag) {
      app.add_flag_function(
             flag, [store](std::int64_t on) { store(on > 0 ? "true" : "false"); }, option.help)
          ->group(option.section);
      continue;
    }
    std::string help = option.help;
    if (!option.value.choices.empty()) help += ": " + boost::join(option.value.choices, ", ");
    if (!option.default_text().empty()) help += fmt::format(" [{}]", option.default_text());
    app.add_option_function<std::string>(flag, store, help)
        ->type_name(option.value.kind == OptionKind::choice ? "NAME" : option.value.placeholder)
        ->group(option.section);
  }
}

// The command line wins over the file.
void add_config_file(const std::string& path, OptionValues& values) {
  for (const CLI::ConfigItem& item : CLI::ConfigTOML().from_file(path)) {
    if (item.name == "++" || item.name == "--") continue;  // The parser's marks of a section.
    values.try_emplace(boost::replace_all_copy(item.name, "_", "-"), boost::join(item.inputs, ","));
  }
}

class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", build_identity());
    app_.require_subcommand(0, 1);
    app_.get_formatter()->column_width(34);
    app_.footer("Start with: svmrce run table.csv --out results");

    add_study(Command::run, "Find a gene panel, and estimate how it does on new patients");
    add_study(Command::compare, "Compare methods and panel sizes on the same splits");
    add_study(Command::tune, "Explore or choose the rank weights");

    CLI::App& predict = add(Command::predict, "Apply a model to new samples");
    predict.add_option("MODEL", parsed_.model, "A model.json, or its result folder")->required();
    predict.add_option("DATA", parsed_.inputs, "The new samples")->required()->expected(1);
    predict.add_option("-o,--out", parsed_.out, "Write the CSV here, not to standard output")
        ->type_name("FILE");

    CLI::App& inspect = add(Command::inspect, "Show what is read from a file, without fitting");
    inspect.add_option("DATA", parsed_.inputs, "A file, or a folder of files")->required();
    inspect.add_flag("--json", parsed_.json, "Print JSON");
    inspect.add_option("--export", parsed_.export_to, "Write the clean table as CSV")
        ->type_name("FILE");

    CLI::App& serve = *app_.add_subcommand("serve", "Do all this on a page in your browser");
    serve.add_option("--port", parsed_.port, "The port on this machine [any free one]")
        ->check(CLI::Range(0, 65535).description(""))
        ->type_name("N");
    serve.add_option("--folder", parsed_.folder, "Where files and runs are kept [~/svmrce-runs]")
        ->type_name("DIR");
    serve.add_flag("--no-browser", parsed_.no_browser, "Only print the address");
  }

  std::optional<Arguments> parse(int argc, const char* const* argv) {
    try {
      app_.parse(argc, argv);
      if (!config_.empty()) add_config_file(config_, parsed_.options);
    } catch (const CLI::Success& help) {
      app_.exit(help);
      return std::nullopt;
    } catch (const CLI::ParseError& error) {
      const auto used = app_.get_subcommands();
      throw InputError(fmt::format("{}. See 'svmrce {}--help'.", error.what(),
                                   used.empty() ? "" : used.front()->get_name() + ' '));
    }
    if (app_.get_subcommands().empty()) throw InputError("Name a command.\n\n" + app_.help());
    if (!instruction_set_.empty()) limit_instruction_set(instruction_set_);
    parsed_.command = app_.get_subcommands().front()->get_name();
    return parsed_;
  }

 private:
  CLI::App& add(Command command, const std::string& description) {
    CLI::App& app = *app_.add_subcommand(std::string(name_of(command)), description);
    app.add_flag("--force", parsed_.force, "Replace earlier results");
    app.add_flag("-q,--quiet", parsed_.quiet, "Show no progress and no notes");
    app.add_option("--config", config_, "Read options from a file of 'name = value' lines")
        ->type_name("FILE");
    add_declared_options(app, command, parsed_.options);
    app.add_option("--instruction-set", instruction_set_,
                   "Use no better vector instructions than these, such as AVX2")
        ->type_name("NAME")
        ->group("Running");
    return app;
  }

  void add_study(Command command, const std::string& description) {
    CLI::App& app = add(command, description);
    app.add_option("DATA", parsed_.inputs, "Expression tables, or folders of them")->required();
    app.add_option("-o,--out", parsed_.out, "The folder for the results")
        ->required()
        ->type_name("DIR");
  }

  CLI::App app_{"Small gene panels by recursive cluster elimination.", "svmrce"};
  Arguments parsed_;
  std::string config_;
  std::string instruction_set_;
};

}  // namespace

std::optional<Arguments> parse_arguments(int argc, const char* const* argv) {
  return CommandLine().parse(argc, argv);
}

void refuse_to_overwrite(const std::filesystem::path& path, bool force) {
  if (!force && std::filesystem::is_regular_file(path)) {
    throw InputError(fmt::format("{} exists. Choose another name, or add --force to replace it.",
                                 path.string()));
  }
}

}  // namespace svmrce
