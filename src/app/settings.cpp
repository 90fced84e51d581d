#include "app/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <nlohmann/json.hpp>
#include <set>

#include "app/option.hpp"
#include "core/error.hpp"

namespace svmrce {
namespace {

// `changed` are the options that differ from their defaults.
void refuse_contradictions(Command command, const Settings& settings,
                           const std::set<std::string>& changed) {
  static constexpr std::pair<const char*, const char*> kExclusive[] = {
      {"folds", "iterations"},
      {"folds", "test-fraction"},
      {"folds", "split-column"},
      {"folds", "leave-batch-out"},
      {"split-column", "leave-batch-out"},
      {"inner-folds", "inner-test-fraction"},
      {"presets", "weights"},
      {"sweep", "weights"},
      {"standardize-cohort", "keep-scale"}};
  for (const auto& [one, other] : kExclusive) {
    if (changed.contains(one) && changed.contains(other)) {
      throw InputError(fmt::format("--{} and --{} exclude each other. Give one.", one, other));
    }
  }
  if (changed.contains("repeats") && !changed.contains("folds")) {
    throw InputError("--repeats repeats a cross-validation. Add --folds, or use --iterations.");
  }
  if (command != Command::compare && settings.panels.size() > 1) {
    throw InputError("--panel takes one size here. 'svmrce compare' takes several.");
  }
  if (command == Command::tune && settings.presets + settings.sweep + settings.search != 1) {
    throw InputError("tune needs exactly one of --presets, --sweep and --search.");
  }

  const std::vector methods = command == Command::compare
                                  ? settings.methods
                                  : std::vector{settings.procedure.select.method};
  if ((command == Command::tune || changed.contains("combine")) &&
      std::ranges::none_of(methods, scores_groups)) {
    throw InputError(fmt::format("{} needs a method that scores clusters, which '{}' does not.",
                                 command == Command::tune ? "tune" : "--combine",
                                 name_of(methods.front())));
  }
  for (const Method method : {Method::groups, Method::network}) {
    if (command != Command::inspect && changed.contains(std::string(name_of(method))) &&
        std::ranges::count(methods, method) == 0) {
      throw InputError(fmt::format("--{0} is used only by the method '{0}'. Add --method{1} {0}.",
                                   name_of(method), command == Command::compare ? "s" : ""));
    }
  }
}

std::string shell_word(const std::string& text) {
  const bool is_plain = boost::all(text, boost::is_alnum() || boost::is_any_of("_-+=.,/:@%"));
  if (is_plain && !text.empty()) return text;
  return "'" + boost::replace_all_copy(text, "'", R"('\'')") + "'";
}

}  // namespace

Settings make_settings(Command command, const OptionValues& values) {
  const std::vector<Option> options = options_of(command);
  Settings settings;
  std::set<std::string> changed;
  for (const auto& [typed_name, text] : values) {
    const std::string name = boost::replace_all_copy(typed_name, "_", "-");
    const auto option = std::ranges::find(options, name, &Option::name);
    if (option == options.end()) {
      throw InputError(fmt::format("{0} has no option '{1}'. 'svmrce {0} --help' lists them.",
                                   name_of(command), typed_name));
    }
    if (text == option->default_text()) continue;
    try {
      option->value.parse(settings, text);
    } catch (const InputError& expected) {
      throw InputError(fmt::format("--{} must be {}, not '{}'.", name, expected.what(), text));
    }
    if (option->value.show(settings) != option->default_text()) changed.insert(name);
  }
  refuse_contradictions(command, settings, changed);
  return settings;
}

std::string options_json(Command command, const Settings& settings) {
  using OptionsJson = nlohmann::ordered_json;
  OptionsJson json = OptionsJson::object();
  for (const Option& option : options_of(command)) {
    if (!option.changes_results) continue;
    const std::string text = option.value.show(settings);
    OptionsJson& entry = json[boost::replace_all_copy(option.name, "-", "_")];
    if (text.empty()) continue;
    // A size such as the panel's is a number, unless it is a word or a list.
    const bool is_literal =
        option.value.kind <= OptionKind::number ||
        (option.value.placeholder.starts_with("N|") && OptionsJson::accept(text));
    entry = is_literal ? OptionsJson::parse(text) : OptionsJson(text);
  }
  return json.dump(-1, ' ', false, OptionsJson::error_handler_t::replace);
}

std::string command_line(Command command, const Names& inputs, const Settings& settings) {
  std::string line = fmt::format("svmrce {}", name_of(command));
  for (const std::string& input : inputs) {
    line += ' ' + shell_word(input.starts_with('-') ? "./" + input : input);
  }
  for (const Option& option : options_of(command)) {
    const std::string text = option.value.show(settings);
    const bool is_implied = text == option.default_text() && option.name != "seed";
    if (is_implied || !option.changes_results) continue;
    line += " --" + option.name;
    if (option.value.kind != OptionKind::flag) {
      line += (text.starts_with('-') ? '=' : ' ') + shell_word(text);
    }
  }
  return line + " --out results";
}

}  // namespace svmrce
