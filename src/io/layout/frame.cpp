// Finds where the table lies in a grid.

#include <algorithm>

#include "io/layout/census.hpp"
#include "io/layout/layout.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

void check_widths(const Census& census, const Lines& rows, Grid& grid) {
  std::size_t least = census.width;
  std::size_t most = census.width;
  if (const Index header = rows.names; header != kNoIndex) {
    std::size_t extent = 0;
    for (const Index row : rows.data) extent = std::max(extent, grid.extent(row));
    // R writes no heading above the names of the rows.
    const bool is_one_short = grid.values(header).size() + 1 == census.width &&
                              extent > grid.extent(header) && !grid.text(header, 0).empty();
    // A first heading such as "gene" shows that another is missing instead, unless two
    // columns of names follow it.
    const bool heads_first_column =
        names_lines(heading_kind(grid.text(header, 0))) &&
        (census.is_numeric(1) || heading_kind(grid.text(header, 1)) >= Heading::class_label);
    if (is_one_short && !heads_first_column) grid.indent(header);
    least = grid.extent(header);
    most = grid.values(header).size();
  }
  for (const Index row : rows.data) check_row_width(grid, row, least, most);
}

void sort_columns(const Census& census, Layout& layout) {
  const Grid& grid = census.grid;
  const Axis columns = Axis::columns(grid, layout);
  for (Index column = 0; column < census.columns.size(); ++column) {
    CellCounts counts = census.columns[column];
    if (counts.numbers <= counts.words + 2) {
      counts = {};
      for (const Index row : layout.rows.data) counts.add(grid.value(row, column));
    }
    if (counts.filled() == 0 && columns.heading(column).empty()) continue;
    (counts.words > counts.numbers ? layout.columns.remarks : layout.columns.data)
        .push_back(column);
  }
}

[[noreturn]] void refuse_without_numbers(const Grid& grid) {
  if (grid.rows() == 0) refuse(grid.source, "is empty. Export or download it again.");
  if (grid.rows() == 1) refuse(grid.source, "has a header but no rows of values under it.");
  const std::size_t last = grid.rows() - 1;
  refuse(grid.source,
         "holds no numbers; {} ends in {}. A table of expression values is needed, with cells "
         "separated by commas, tabs or semicolons. Give a sample sheet with --labels; for text "
         "with decimal commas, add --decimal comma.",
         grid.row_name(last), in_quotes(grid.text(last, grid.extent(last) - 1)));
}

}  // namespace

void check_row_width(const Grid& grid, Index row, std::size_t least, std::size_t most) {
  const std::size_t width = grid.values(row).size();
  if (width >= least && grid.extent(row) <= most) return;
  const bool may_be_cut = width < least && row + 1 == grid.rows();
  refuse(grid.place(row), "the row has {}, but the table has {}. {}", counted(width, "cell"),
         counted(width < least ? least : most, "column"),
         may_be_cut ? "The file seems to be cut off: copy or download it again."
                    : "Look there and in the header for a missing cell or a stray separator.");
}

Layout find_frame(Grid& grid, Notes& notes) {
  const Census census(grid);
  if (census.width == 0) refuse_without_numbers(grid);
  Layout layout;
  const Index header = layout.rows.names = find_header(census);
  const Index end = census.body_end();
  Names skipped;
  bool in_body = false;
  for (Index row = 0; row < grid.rows(); ++row) {
    in_body = header == kNoIndex ? in_body || !census.is_title(row) : row > header;
    if (row == header || census.is_comment(row) || census.is_rule(row)) continue;
    if (row < end && (in_body || census.is_full(row))) {
      layout.rows.data.push_back(row);
    } else {
      skipped.push_back(grid.row_name(row));
    }
  }
  if (!skipped.empty()) {
    notes.push_back(fmt::format("Outside the table, as titles or footnotes: {}.", listed(skipped)));
  }
  if (!grid.is_workbook) check_widths(census, layout.rows, grid);
  layout.rows.set_aside([&](Index row) { return census.is_wordy(row); });
  sort_columns(census, layout);
  return layout;
}

}  // namespace svmrce
