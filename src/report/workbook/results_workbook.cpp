#include "report/workbook/results_workbook.hpp"

#include <algorithm>
#include <cmath>

#include "core/build_info.hpp"
#include "io/results/result_sheets.hpp"
#include "report/naming.hpp"
#include "report/workbook/worksheet.hpp"

namespace svmrce {
namespace {

struct LeadingTab {
  std::string_view sheet;
  std::string_view tab;
};
constexpr std::array<LeadingTab, 5> kLeadingTabs{{{"panel", "panel"},
                                                  {"levels", "res1"},
                                                  {"splits", "res2"},
                                                  {"genes", "rankedGenes"},
                                                  {"predictions", "logResults"}}};

Sheet workbook_summary(const Results& results, const std::string& command) {
  const Dataset& data = results.dataset();
  const ProcedureSummary& summary = results.headline();
  Sheet sheet{"summary", {"item", "value", "sd", "low", "high", "remark"}, {}};
  const auto add_estimate = [&](std::string_view item, const Estimate& estimate,
                                const std::string& remark = "") {
    sheet.rows.push_back(
        {std::string(item), estimate.mean, estimate.sd, estimate.low, estimate.high, remark});
  };
  const auto add = [&](std::string_view item, Cell value, const std::string& remark = "") {
    constexpr double kBlank = NAN;
    sheet.rows.push_back({std::string(item), std::move(value), kBlank, kBlank, kBlank, remark});
  };
  const auto add_count = [&](std::string_view item, double count) { add(item, count); };

  add("data", data.name);
  add("positive class", data.positive);
  add("negative class", data.negative);
  add_count("positive samples", class_size(data, true));
  add_count("negative samples", class_size(data, false));
  add_count("genes", data.genes.size());
  add("method", procedure_title(results.study.procedures.front()));
  add("splits", static_cast<double>(results.splits.size()), results.split_description);
  add_count("genes in the final panel", summary.panel.genes.size());
  add("better than chance", results.beats_chance ? "yes" : "no");
  if (results.batch) add("batch alone explains it", results.batch->explains_result ? "yes" : "no");
  for (const Metric metric : kMetrics) {
    add_estimate(name_of(metric), summary.performance[metric],
                 "Held out, with a 95% interval. It describes the procedure, not the final panel.");
  }
  add("majority_rate", results.majority_rate, "The accuracy of always naming the larger class.");
  add_estimate("stability", summary.stability, "0 is random; 1 is the same genes in every split.");
  add("mean_effectiveness", summary.mean_effectiveness, "The mean accuracy of the last levels.");
  if (results.permutation) add("permutation p", results.permutation->p);
  if (results.batch) add_estimate("auc of batch alone", results.batch->auc);
  for (const std::string& note : results.notes) add("note", NAN, note);
  add("seed", std::to_string(results.study.seed));  // Text, as a cell holds only 15 digits.
  add("svmrce version", std::string(version()));
  add("command", NAN, command);
  return sheet;
}

}  // namespace

std::string results_workbook(const Results& results, const std::vector<Sheet>& sheets,
                             const std::string& command) {
  const Sheet summary = workbook_summary(results, command);
  std::vector<Worksheet> tables{{summary.name, summary.columns, summary.rows}};
  for (const auto& [name, tab] : kLeadingTabs) {
    const Sheet* sheet = find_sheet(sheets, name);
    if (sheet != nullptr) tables.push_back({std::string(tab), sheet->columns, sheet->rows});
  }
  for (const Sheet& sheet : sheets) {
    if (std::ranges::count(kLeadingTabs, sheet.name, &LeadingTab::sheet) > 0) continue;
    tables.push_back({sheet.name, sheet.columns, sheet.rows});
  }
  return xlsx_of(tables);
}

}  // namespace svmrce
