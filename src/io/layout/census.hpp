#pragma once

#include "io/layout/grid.hpp"

namespace svmrce {

/// The kinds of cells in a row or column.
struct CellCounts {
  Index numbers = 0;
  Index words = 0;

  std::size_t filled() const { return numbers + words; }
  void add(float value) {
    numbers += value < kWord;
    words += value == kWord;
  }
};

/// Counts a grid's numbers and words, and tells from them what each row is like.
class Census {
 public:
  explicit Census(const Grid& grid);

  const Grid& grid;
  std::vector<CellCounts> rows;
  std::vector<CellCounts> columns;
  std::size_t width = 0;  ///< The commonest, among rows with numbers.

  bool is_numeric(std::size_t column) const;
  /// Has text where the other rows have numbers.
  bool is_wordy(Index row) const;
  bool is_full(Index row) const { return 10 * rows[row].filled() > 8 * fullest_; }
  bool is_title(Index row) const;
  bool is_comment(Index row) const;
  /// A line drawn with dashes or equals signs, or one of nothing but marks for missing values.
  bool is_rule(Index row) const;
  std::string first_text(Index row) const;
  /// The first row of the footnotes, which are sentences or follow an empty line.
  Index body_end() const;

 private:
  bool is_sparse(Index row) const { return 2 * rows[row].filled() <= fullest_; }

  std::size_t fullest_ = 0;
};

/// The row that heads the columns, or `kNoIndex`.
Index find_header(const Census& census);

}  // namespace svmrce
