#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "app/analysis.hpp"
#include "io/table.hpp"

namespace svmrce {

/// A whole `run`, `compare` or `tune`, from files to a result folder.
struct Job {
  Command command = Command::run;
  std::vector<std::filesystem::path> inputs;
  Settings settings;
  /// Without a folder, the results reach the hooks alone. With one, a long job saves its tasks
  /// beside it, and takes up those of an earlier try.
  std::optional<std::filesystem::path> out;
  bool force = false;              ///< Replace earlier results.
  std::vector<Table> tables = {};  ///< Already read; studied after `inputs`.
};

struct JobHooks {
  Observer on_progress = [](const Progress&) {};
  /// A data set is finished. `subfolder` is empty if it is the job's only one.
  std::function<void(const std::string& subfolder, const Analysis&)> on_analysis =
      [](const std::string&, const Analysis&) {};
  /// One of several data sets was refused; the others go on.
  std::function<void(const std::string& message)> on_failure = [](const std::string&) {};
  /// The tables and files of a data set or, with several and no `subfolder`, those across them.
  std::function<void(const std::string& subfolder, const std::vector<Sheet>&,
                     const std::vector<OutputFile>&)>
      on_output = [](const auto&...) {};
  /// Something about saving or resuming.
  std::function<void(const std::string& note)> on_note = [](const std::string&) {};
  TaskPool pool = fit_on_threads;
};

/// Runs the job on the current `Execution`, and returns how many of its data sets were refused.
/// Throws `InputError`, and writes nothing, if all were.
std::size_t run_job(Job job, const JobHooks& hooks);

}  // namespace svmrce
