#include <fmt/format.h>

#include <cstdlib>
#include <mutex>

#include "app/job.hpp"
#include "cli/commands.hpp"
#include "cli/interrupts.hpp"
#include "cli/terminal.hpp"
#include "core/parallel.hpp"
#include "report/report.hpp"

namespace svmrce {

int study_command(Command command, const Arguments& arguments) {
  const Job job{command, arguments.inputs, make_settings(command, arguments.options), arguments.out,
                arguments.force};
  Execution execution(job.settings.threads);

  // With nothing written yet there is nothing to clean up, and ending the process is quickest.
  std::mutex writing;
  bool has_written = false;
  const InterruptWatch watch([&] {
    const std::lock_guard lock(writing);
    if (has_written) return execution.cancel();
    print_text(stderr, "\nInterrupted. No results were written.\n");
    std::_Exit(kExitInterrupted);
  });

  ProgressDisplay display;
  JobHooks hooks;
  hooks.on_progress = [&](const Progress& progress) {
    if (!arguments.quiet) display.show(progress);
    const std::lock_guard lock(writing);
    has_written |= progress.stage == Stage::writing;
  };
  std::string summaries;
  hooks.on_analysis = [&](const std::string& /*subfolder*/, const Analysis& analysis) {
    display.clear();
    if (!arguments.quiet) print_notes(analysis.results.notes);
    summaries += '\n' + summary_text(analysis.results);
  };
  hooks.on_failure = [&](const std::string& message) {
    display.clear();
    print_text(stderr, fmt::format("Error: {}\n", message));
  };
  hooks.on_note = [&](const std::string& note) {
    display.clear();
    if (!arguments.quiet) print_notes({note});
  };

  std::size_t failures = 0;
  execution.run([&] { failures = run_job(job, hooks); });
  print_text(stdout, fmt::format("{}\nThe results are in {}. Open {}\n", summaries,
                                 arguments.out.string(), (arguments.out / "report.html").string()));
  if (failures == 0) return 0;
  print_text(stderr, fmt::format("Error: {} of the data sets could not be studied; {} says why.\n",
                                 failures, (arguments.out / "failures.csv").string()));
  return kExitWrongInput;
}

}  // namespace svmrce
