// The steps from a grid of unknown layout to a table.

#include <algorithm>

#include "core/order.hpp"
#include "io/layout/layout.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/text/levels.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// A workbook's merged cells above the header, such as "Tumor" over a run of samples, hold their
/// text in the first cell alone.
void add_merged_headings(const Grid& grid, const Layout& layout, Table& table) {
  const Index header = layout.rows.names;
  if (!layout.genes_in_rows || header == kNoIndex || header == 0 || table.samples.empty() ||
      std::ranges::binary_search(layout.rows.remarks, header - 1))
    return;
  std::map<std::string, std::string> group_of;
  std::string group;
  for (const Index column : layout.columns.data) {
    if (grid.value(header - 1, column) == kWord) group = grid.text(header - 1, column);
    if (group.empty()) return;
    group_of[grid.text(header, column)] = group;
  }
  Annotation groups{grid.row_name(header - 1), {}};
  for (const auto& sample : table.samples) groups.values.push_back(group_of[sample]);
  const Levels levels = levels_of(groups.values);
  if (levels.size() < 2 || std::ranges::any_of(levels, [](const auto& l) { return l.second < 2; }))
    return;
  table.notes.push_back(
      fmt::format("Each heading in {} is taken to cover the samples up to the next.", groups.name));
  table.annotations.push_back(std::move(groups));
}

void refuse_long_form(const Axis& columns) {
  if (columns.own.data.size() > 3) return;
  bool lists_samples = false, lists_genes = false;
  for (const Index column : top(columns.own.remarks, 100)) {
    const Heading kind = heading_kind(columns.heading(column));
    if (!names_lines(kind)) continue;
    const Levels levels = levels_of(columns.cells(column));
    if (levels.size() < 2 || 2 * levels.size() > total_of(levels)) continue;
    lists_samples |= kind == Heading::sample_id;
    lists_genes |= describes_genes(kind);
  }
  if (!lists_samples || !lists_genes) return;
  refuse(columns.grid.source,
         "is in long form, with a row for each sample and gene. Pivot it to one row per gene and "
         "one column per sample, or the other way round.");
}

}  // namespace

Table understand(Grid& grid, const InputOptions& options, const SampleCounter& count_known,
                 Orientation if_unclear) {
  Notes notes;
  Layout layout = find_frame(grid, notes);
  refuse_long_form(Axis::columns(grid, layout));
  find_identifiers(grid, layout, options);
  layout.genes_in_rows = find_orientation(grid, layout, options, count_known, if_unclear);
  find_numeric_remarks(grid, layout, options, notes);
  Table table = extract_table(grid, layout, options);
  add_merged_headings(grid, layout, table);
  table.notes.insert(table.notes.begin(), notes.begin(), notes.end());
  return table;
}

}  // namespace svmrce
