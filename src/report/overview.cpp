// The report across several data sets.

#include <algorithm>
#include <cmath>
#include <set>

#include "report/chart/row_charts.hpp"
#include "report/html/report_page.hpp"
#include "report/naming.hpp"
#include "report/report.hpp"
#include "report/text.hpp"

namespace svmrce {
namespace {

/// A row of a sheet, read by column name. A column that the sheet lacks is undefined.
struct NamedRow {
  const Names& columns;
  const std::vector<Cell>& cells;

  Cell at(std::string_view column) const {
    const std::size_t place = std::ranges::find(columns, column) - columns.begin();
    return place < cells.size() ? cells[place] : Cell(NAN);
  }
  double number(std::string_view column) const {
    const Cell cell = at(column);
    return std::holds_alternative<double>(cell) ? std::get<double>(cell) : NAN;
  }
  std::string text(std::string_view column) const {
    const Cell cell = at(column);
    return std::holds_alternative<double>(cell) ? whole(number(column))
                                                : std::get<std::string>(cell);
  }
  Estimate estimate(const std::string& column) const {
    return {number(column), NAN, number(column + "_low"), number(column + "_high")};
  }
  std::string method() const {
    const std::optional<Method> known = enum_named<Method>(text("method"));
    return known ? method_title(*known) : text("method");
  }
  std::string panel() const {
    return panel_title(number("panel") > 0 ? static_cast<std::size_t>(number("panel"))
                                           : kAutoPanel);
  }
};

std::vector<NamedRow> named_rows(const Sheet& sheet) {
  std::vector<NamedRow> rows;
  rows.reserve(sheet.rows.size());
  for (const auto& cells : sheet.rows) rows.push_back({sheet.columns, cells});
  return rows;
}

std::optional<Figure> mean_rank_figure(const std::vector<NamedRow>& ranks) {
  if (ranks.size() < 2) return std::nullopt;
  std::vector<BarRow> bars;
  double worst = 2;
  for (const NamedRow& row : ranks) {
    const double rank = row.number("mean_rank");
    bars.push_back({fmt::format("{} ({})", row.method(), row.panel()), {rank}, decimal(rank, 2)});
    worst = std::fmax(worst, rank);
  }
  std::ranges::stable_sort(bars, {}, &BarRow::parts);
  return Figure{"mean_ranks", "Mean rank across the data sets",
                "On each data set, the method with the best held-out AUC at its panel size has "
                "rank 1.",
                bar_chart(bars, {{"", palette::kBlue}}, round_axis(0, worst),
                          "Mean rank (smaller is better)")};
}

/// Data sets down, and methods within each.
Canvas datasets_chart(const std::vector<NamedRow>& rows, const std::string& panel,
                      const std::string& column, const std::string& title, double reference) {
  DotTable table;
  for (const NamedRow& row : rows) {
    if (row.panel() != panel) continue;
    table.add(title, row.text("dataset"), row.method(), row.estimate(column), reference);
  }
  return table.draw();
}

void add_dataset_figures(ReportPage& page, const std::vector<NamedRow>& rows) {
  std::set<std::string> drawn;
  for (const NamedRow& row : rows) {
    if (!drawn.insert(row.panel()).second) continue;
    page.add(Figure{
        row.number("panel") > 0 ? fmt::format("auc_{}", row.number("panel")) : "auc_auto",
        fmt::format("Held-out AUC on each data set ({})", row.panel()),
        "Means with 95% intervals. Within a data set, all methods had the same splits. The dashed "
        "line marks chance.",
        datasets_chart(rows, row.panel(), "auc", "AUC", 0.5)});
  }
  page.add(Figure{
      "mean_effectiveness", "Mean effectiveness on each data set",
      "The mean accuracy over the last ten levels or, for a plain ranking, over the 1 to 10 best "
      "genes. It favours methods whose levels hold many genes.",
      datasets_chart(rows, rows.front().panel(), "mean_effectiveness", "Mean effectiveness", NAN)});
}

HtmlTable mean_ranks_table(const std::vector<NamedRow>& ranks) {
  HtmlTable table{"Means across the data sets",
                  "The best row is optimistic, because it is picked with hindsight.",
                  {{"Method", CellKind::text},
                   {"Panel"},
                   {"Mean rank"},
                   {"AUC"},
                   {"Mean effectiveness"},
                   {"Data sets"}}};
  table.rows_at_first = ranks.size();
  for (const NamedRow& row : ranks) {
    table.rows.push_back({row.method(), row.panel(), decimal(row.number("mean_rank"), 2),
                          decimal(row.number("auc")), decimal(row.number("mean_effectiveness")),
                          row.text("datasets")});
  }
  return table;
}

HtmlTable datasets_table(const std::vector<NamedRow>& rows) {
  HtmlTable table{
      "Held-out performance on each data set",
      "Each name links to that data set’s own report, which says whether the result beats chance.",
      {{"Data set", CellKind::folder},
       {"Positive class", CellKind::text},
       {"Method", CellKind::text},
       {"Genes"},
       {"AUC (95%)"},
       {"Balanced accuracy"},
       {"Stability"},
       {"Mean effectiveness"}}};
  table.rows_at_first = 60;
  for (const NamedRow& row : rows) {
    table.rows.push_back(
        {row.text("dataset"), row.text("positive"), row.method(), row.text("genes"),
         with_interval(row.estimate("auc")), decimal(row.number("balanced_accuracy")),
         decimal(row.number("stability")), decimal(row.number("mean_effectiveness"))});
  }
  return table;
}

void add_overview_answer(ReportPage& page, const std::vector<NamedRow>& ranks,
                         const std::vector<NamedRow>& failures) {
  page.section("answer", "The answer");
  for (const NamedRow& row : failures) {
    page.add(Markup("<p class=\"alert\"><strong>{} could not be analysed.</strong> {}</p>\n",
                    row.text("dataset"), row.text("message")));
  }
  std::set<std::string> judged;
  for (const NamedRow& first : ranks) {
    if (!judged.insert(first.panel()).second) continue;
    double best = INFINITY;
    Names winners;
    for (const NamedRow& row : ranks) {
      if (row.panel() != first.panel() || !(row.number("mean_rank") <= best)) continue;
      if (row.number("mean_rank") < best) winners.clear();
      best = row.number("mean_rank");
      winners.push_back(row.method());
    }
    page.add(
        Markup("<p class=\"lead\">For panels of {}, the best mean rank by held-out AUC is {}, "
               "that of <strong>{}</strong>.</p>\n",
               first.panel(), decimal(best, 2), in_words(winners)));
  }
  page.add(mean_ranks_table(ranks));
  page.add(mean_rank_figure(ranks));
}

}  // namespace

std::vector<OutputFile> overview_files(const Sheet& comparison, const Sheet& mean_ranks,
                                       const Sheet& failures) {
  const std::vector<NamedRow> rows = named_rows(comparison);
  std::set<std::string> datasets;
  for (const NamedRow& row : rows) datasets.insert(row.text("dataset"));

  ReportPage page("Across " + counted(datasets.size(), "data set"),
                  "Each was analysed on its own, with the same options.");
  add_overview_answer(page, named_rows(mean_ranks), named_rows(failures));
  if (!rows.empty()) {
    page.section("datasets", "Each data set");
    page.add(datasets_table(rows));
    add_dataset_figures(page, rows);
  }
  return std::move(page).files();
}

}  // namespace svmrce
