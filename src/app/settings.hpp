#pragma once

#include <map>
#include <string>
#include <vector>

#include "io/input_options.hpp"
#include "prepare/options.hpp"
#include "study/options.hpp"
#include "study/predict/predict.hpp"

namespace svmrce {

enum class Command { run, compare, tune, predict, inspect };
constexpr auto names_of(Command) {
  return enum_names("run", "compare", "tune", "predict", "inspect");
}

/// Everything that a user can set. Each layer owns its options and their defaults.
struct Settings {
  InputOptions input;
  PrepareOptions prepare;
  Procedure procedure;
  /// Its kind and procedures are filled in by `make_study`.
  Study study;

  std::vector<Method> methods = {Method::rce, Method::ec, Method::ttest, Method::rfe};
  std::vector<std::size_t> panels = {Procedure{}.panel};
  bool presets = false;
  bool sweep = false;
  bool search = false;
  std::string genes;  ///< Path of a table or list of the only genes to study.
  PredictOptions predict;
  std::size_t threads = 0;
};

/// Options as users type them, by name: {"panel", "10"}. Names may have underscores for dashes.
using OptionValues = std::map<std::string, std::string>;

/// Throws `InputError` for an unknown option, a bad value, or options that contradict each other.
Settings make_settings(Command command, const OptionValues& values);

/// The procedures that `command` (run, compare or tune) evaluates.
Study make_study(Command command, const Settings& settings);

/// A JSON object of every option of the command that can change its results.
std::string options_json(Command command, const Settings& settings);

/// The shell command that repeats a job: its options that differ from the defaults, and its seed.
std::string command_line(Command command, const Names& inputs, const Settings& settings);

}  // namespace svmrce
