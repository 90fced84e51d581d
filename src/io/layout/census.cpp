#include "io/layout/census.hpp"

#include <algorithm>
#include <map>

#include "io/text/words.hpp"

namespace svmrce {

Census::Census(const Grid& grid) : grid(grid), rows(grid.rows()) {
  std::map<std::size_t, std::size_t> rows_of_width;
  for (Index row = 0; row < grid.rows(); ++row) {
    const auto values = grid.values(row);
    const std::size_t extent = grid.extent(row);
    columns.resize(std::max(columns.size(), extent));
    CellCounts* const of_column = columns.data();
    Index numbers = 0, words = 0;
#pragma omp simd reduction(+ : numbers, words)
    for (std::size_t column = 0; column < extent; ++column) {
      numbers += values[column] < kWord;
      words += values[column] == kWord;
      of_column[column].add(values[column]);
    }
    rows[row] = {numbers, words};
    fullest_ = std::max(fullest_, rows[row].filled());
    if (numbers > 0 && ++rows_of_width[values.size()] > rows_of_width[width]) width = values.size();
  }
}

bool Census::is_numeric(std::size_t column) const {
  return column < columns.size() && columns[column].numbers > 0 &&
         columns[column].numbers >= columns[column].words;
}

bool Census::is_wordy(Index row) const {
  if (rows[row].words <= rows[row].numbers / 2) return false;
  CellCounts counts;
  for (std::size_t column = 0; column < grid.extent(row); ++column) {
    if (is_numeric(column)) counts.add(grid.value(row, column));
  }
  // One stray word is a damaged value, unless it stands in the first row.
  const auto has_numbers = [](CellCounts other) { return other.numbers > 0; };
  return counts.words > counts.numbers &&
         (counts.words > 1 || std::none_of(rows.begin(), rows.begin() + row, has_numbers));
}

bool Census::is_title(Index row) const {
  const bool heads_lone_column = width == 2 && grid.extent(row) == 2;
  return is_sparse(row) && rows[row].numbers < 3 && !heads_lone_column;
}

bool Census::is_comment(Index row) const {
  if (!is_sparse(row) && rows[row].numbers > 0) return false;
  // GEO's closing line stays behind when a table is cut out of a series matrix.
  const std::string first = grid.text(row, 0);
  return first.starts_with('#') || (first.starts_with('!') && grid.extent(row) == 1);
}

bool Census::is_rule(Index row) const {
  if (rows[row].filled() == 0) return true;
  if (rows[row].numbers > 0) return false;
  const std::string first = grid.text(row, 0);
  return first.starts_with("```") ||
         (first.size() >= 3 && first.find_first_not_of("-=_*+ ") == std::string::npos);
}

std::string Census::first_text(Index row) const {
  std::size_t column = 0;
  while (column + 1 < grid.extent(row) && std::isnan(grid.value(row, column))) ++column;
  return grid.text(row, column);
}

Index Census::body_end() const {
  auto end = static_cast<Index>(grid.rows());
  for (Index row = end - 1; row > 0 && rows[row].numbers == 0 && is_sparse(row); --row) {
    const bool follows_gap = grid.line(row) > grid.line(row - 1) + 1;
    const bool is_sentence = pieces_of(first_text(row), " ").size() > 2;
    if (follows_gap || (is_sentence && row + 1 == end)) end = row;
  }
  return end;
}

}  // namespace svmrce
