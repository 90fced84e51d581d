// Finds the row that heads a table.

#include <algorithm>
#include <set>
#include <tuple>

#include "io/layout/census.hpp"
#include "io/layout/vocabulary.hpp"

namespace svmrce {
namespace {

bool is_mostly_distinct(const Census& census, Index row) {
  const std::size_t count = std::min<std::size_t>(census.grid.extent(row), 500);
  std::set<std::string> distinct;
  for (std::size_t column = 0; column < count; ++column)
    distinct.insert(census.grid.text(row, column));
  return 4 * distinct.size() > 3 * std::min(count, census.rows[row].filled());
}

bool is_whole_row(const Grid& grid, Index row) {
  return std::ranges::none_of(grid.values(row),
                              [](float x) { return x != std::floor(x) && x == x; });
}

/// Samples and Entrez genes may be named by numbers.
bool is_numeric_header(const Census& census, Index row, Heading corner) {
  const Grid& grid = census.grid;
  if (row + 1 == grid.rows()) return false;
  if (names_lines(corner) || corner == Heading::index) return true;
  if (!is_mostly_distinct(census, row)) return false;
  const bool lacks_corner =
      (grid.text(row, 0).empty() && !census.is_numeric(0) && grid.value(row + 1, 0) == kWord) ||
      (!grid.is_workbook && grid.values(row).size() + 1 == census.width);
  if (lacks_corner) return true;
  const auto heads_remark = [&](std::size_t column) {
    return heading_kind(grid.text(row, column)) >= Heading::class_label &&
           grid.text(row, column) != grid.text(row + 1, column);
  };
  if (!is_whole_row(grid, row)) return false;
  return heads_remark(0) || heads_remark(1) || heads_remark(grid.extent(row) - 1) ||
         (census.rows[row].numbers >= 6 && !is_whole_row(grid, row + 1) &&
          !is_whole_row(grid, census.body_end() - 1));
}

}  // namespace

Index find_header(const Census& census) {
  constexpr std::size_t kMostLeadingRows = 1000;
  Index best = kNoIndex;
  std::tuple<bool, bool, bool> best_merit;
  for (Index row = 0; row < std::min(census.rows.size(), kMostLeadingRows); ++row) {
    if (census.is_title(row) || census.is_rule(row)) continue;
    const std::string first = census.first_text(row);
    if (first.starts_with("!Sample_")) continue;  // A series matrix that was saved as a workbook.
    const Heading corner = heading_kind(first);
    if (!census.is_wordy(row) &&
        (std::get<2>(best_merit) || !is_numeric_header(census, row, corner))) {
      if (corner >= Heading::class_label) continue;
      break;
    }
    const std::tuple merit(census.grid.extent(row) + 1 >= census.width || census.is_full(row),
                           !census.is_comment(row),
                           names_lines(corner) || is_mostly_distinct(census, row));
    if (best == kNoIndex || merit > best_merit) std::tie(best, best_merit) = std::tie(row, merit);
  }
  return best;
}

}  // namespace svmrce
