#include "app/overview.hpp"

#include "io/results/gene_sheets.hpp"
#include "io/results/result_sheets.hpp"
#include "io/results/sheet_builder.hpp"
#include "report/report.hpp"

namespace svmrce {
namespace {

/// The named texts of `more` end every row.
void append_rows(Sheet& all, const std::string& dataset, const Sheet& own,
                 const std::vector<std::pair<std::string, std::string>>& more = {}) {
  all.columns = own.columns;
  all.columns.insert(all.columns.begin(), "dataset");
  for (const auto& [column, text] : more) all.columns.push_back(column);
  for (const std::vector<Cell>& row : own.rows) {
    std::vector<Cell>& added = all.rows.emplace_back(row);
    added.insert(added.begin(), dataset);
    for (const auto& [column, text] : more) added.emplace_back(text);
  }
}

// By AUC among the procedures of the same panel size. Ties share their ranks.
double rank_among_peers(const Results& results, std::size_t procedure) {
  const auto auc = [&](std::size_t p) {
    return as_written(results.procedures[p].performance[Metric::auc].mean);
  };
  double rank = 0.5;
  for (std::size_t p = 0; p < results.procedures.size(); ++p) {
    if (results.study.procedures[p].panel != results.study.procedures[procedure].panel) continue;
    if (auc(p) > auc(procedure)) rank += 1;
    if (auc(p) == auc(procedure)) rank += 0.5;
  }
  return rank;
}

}  // namespace

void Overview::add(const std::string& dataset, const Analysis& analysis) {
  const Results& results = analysis.results;
  append_rows(levels_, dataset, *find_sheet(analysis.sheets, "levels"));
  append_rows(comparison_, dataset, *find_sheet(analysis.sheets, "comparison"),
              {{"positive", results.dataset().positive}, {"negative", results.dataset().negative}});
  totals_.resize(results.procedures.size());
  for (std::size_t p = 0; p < totals_.size(); ++p) {
    totals_[p].method = results.study.procedures[p].name;
    totals_[p].panel = panel_cell(results.study.procedures[p]);
    totals_[p].rank += rank_among_peers(results, p);
    totals_[p].auc += results.procedures[p].performance[Metric::auc].mean;
    totals_[p].effectiveness += results.procedures[p].mean_effectiveness;
  }
  ++datasets_;
}

void Overview::add_failure(const std::string& dataset, const std::string& message) {
  failures_.rows.push_back({dataset, message});
}

Sheet Overview::mean_ranks() const {
  SheetBuilder sheet("mean_ranks");
  for (const Totals& totals : totals_) {
    sheet.row()
        .add("method", totals.method)
        .add("panel", totals.panel)
        .add("mean_rank", totals.rank / datasets_)
        .add("auc", totals.auc / datasets_)
        .add("mean_effectiveness", totals.effectiveness / datasets_)
        .add("datasets", datasets_);
  }
  return sheet.build();
}

std::vector<Sheet> Overview::sheets() const {
  return {levels_, comparison_, mean_ranks(), failures_};
}

std::vector<OutputFile> Overview::files() const {
  std::vector<OutputFile> files = overview_files(comparison_, mean_ranks(), failures_);
  const std::vector<Sheet> tables = sheets();
  for (const Sheet& sheet : tables) files.push_back({sheet.name + ".csv", to_csv(sheet)});
  files.push_back({levels_.name + ".xlsx", workbook_of(tables)});
  return files;
}

}  // namespace svmrce
