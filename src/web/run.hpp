#pragma once

#include "app/progress.hpp"
#include "web/form.hpp"

namespace svmrce {

/// Rises when an earlier program would misread a stored run.
inline constexpr int kRunFormat = 1;

enum class RunState { queued, running, done, failed, cancelled };
constexpr auto names_of(RunState) {
  return enum_names("queued", "running", "done", "failed", "cancelled");
}

/// What is stored of a run, beside its results.
struct Run {
  std::string id;
  std::int64_t created = 0;  ///< Milliseconds since 1970.
  RunState state = RunState::queued;
  int crashes = 0;  ///< How often the server died during it.
  Form form;
  std::map<std::string, std::string> names;  ///< Of its uploads, by id.
  std::string title;
  std::string command_line;
  Names messages;  ///< Why it failed, or why some of its data sets did.
};

/// A run as its page shows it.
struct RunView {
  Run run;
  Progress progress;
  std::string curve;        ///< SVG of the splits so far.
  std::string results_key;  ///< Lets its holder read this run's results, and nothing else.
  Names files;
};

/// Throws `InputError` for anything but a form.
Form parse_form(std::string_view json);

std::string run_record(const Run& run);
/// A record that is damaged, or of a later format, gives a failed run that says so.
Run parse_run_record(const std::string& id, std::string_view json);

std::string runs_json(const std::vector<Run>& runs);
std::string run_view_json(const RunView& view);

}  // namespace svmrce
