#include "io/layout/layout.hpp"

#include <algorithm>

#include "core/order.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace svmrce {

void Lines::set_aside(const std::function<bool(Index)>& test) {
  Indices kept;
  for (const Index line : data) (test(line) ? remarks : kept).push_back(line);
  data = std::move(kept);
  std::ranges::sort(remarks);
}

std::string Axis::heading_or_place(Index line) const {
  const std::string name = heading(line);
  return name.empty() ? place(line) : name;
}

Names Axis::cells(Index line, std::size_t most) const {
  Names texts;
  for (const Index at : top(across.data, most)) texts.push_back(text(line, at));
  return texts;
}

bool Axis::counts_up(Index line) const {
  if (across.data.empty()) return false;
  float expected = value(line, across.data.front());
  return (expected == 0 || expected == 1) &&
         std::ranges::all_of(across.data, [&](Index at) { return value(line, at) == expected++; });
}

Indices rows_of_names(const Grid& grid) {
  const auto filled = [&](Index row) {
    std::size_t count = 0;
    for (std::size_t c = 0; c < grid.extent(row); ++c) count += !grid.text(row, c).empty();
    return count;
  };
  const auto is_comment = [&](Index row) { return grid.text(row, 0).starts_with('#'); };
  Indices rows = first_indices(grid.rows());
  if (rows.empty()) refuse(grid.source, "is empty. Export or download it again.");

  // Titles are narrower than the rows in the middle. A header may begin with "#", unless
  // another follows it, as in cBioPortal's clinical files.
  const std::size_t usual = filled(rows[rows.size() / 2]);
  const auto is_title = [&](Index row) {
    if (is_comment(row) && row + 1 < grid.rows()) {
      const Heading next = heading_kind(grid.text(row + 1, 0));
      if (is_comment(row + 1) || names_lines(next) || next == Heading::patient) return true;
    }
    const std::size_t count = filled(row);
    if (count == 1 && heading_kind(grid.text(row, 0)) != Heading::unknown) return false;
    return is_comment(row) ? count < usual : 2 * count <= usual || count + 1 < usual;
  };
  rows.erase(rows.begin(), std::find_if_not(rows.begin(), rows.end() - 1, is_title));
  rows.erase(std::remove_if(rows.begin() + 1, rows.end(),
                            [&](Index row) { return is_comment(row) && filled(row) < usual; }),
             rows.end());
  return rows;
}

Annotation annotation_of(std::string name, Names values) {
  const bool is_signs = std::ranges::find(values, "+") != values.end();
  for (auto& value : values) {
    const bool is_gap = value.starts_with("[Not ") || value == "[Unknown]";
    if (is_gap || (means_missing(value) && !(is_signs && value == "-"))) value.clear();
  }
  return {std::move(name), std::move(values)};
}

Layout fixed_layout(const Grid& grid, std::size_t first_row, std::size_t first_column,
                    std::size_t end_column) {
  const auto lines = [](std::size_t first, std::size_t end) {
    Lines parts;
    if (first > 0) parts.names = 0;
    for (Index line = first > 0; line < end; ++line)
      (line < first ? parts.remarks : parts.data).push_back(line);
    return parts;
  };
  for (Index row = 1; row < grid.rows(); ++row) {
    check_row_width(grid, row, end_column, std::max(end_column, grid.values(0).size()));
  }
  return {lines(first_row, grid.rows()), lines(first_column, end_column)};
}

}  // namespace svmrce
