#include "app/analysis.hpp"

#include "io/model/model_file.hpp"
#include "io/results/result_sheets.hpp"
#include "io/results/summary.hpp"
#include "report/report.hpp"
#include "study/summarise.hpp"

namespace svmrce {

Analysis analyse(Dataset data, Command command, const Names& inputs, const Settings& settings,
                 const Observer& observer, const TaskPool& pool, Checkpoint* checkpoint) {
  const Plan plan(std::move(data), settings.prepare, make_study(command, settings));
  std::vector<SplitResult> tasks = run_tasks(plan, observer, pool, checkpoint);
  observer({Stage::finishing, plan.data()->dataset().name, plan.tasks(), plan.tasks()});

  Analysis analysis;
  analysis.results = summarise(plan, std::move(tasks));
  analysis.sheets = result_sheets(analysis.results);
  analysis.command_line = command_line(command, inputs, settings);
  analysis.summary_json =
      summary_json(analysis.results, options_json(command, settings), analysis.command_line);
  return analysis;
}

std::vector<OutputFile> files_of(const Analysis& analysis) {
  std::vector<OutputFile> files =
      report_files(analysis.results, analysis.sheets, analysis.command_line);
  for (const Sheet& sheet : analysis.sheets) files.push_back({sheet.name + ".csv", to_csv(sheet)});
  files.push_back({"model.json", model_json(analysis.results.model)});
  files.push_back({"summary.json", analysis.summary_json});
  return files;
}

}  // namespace svmrce
