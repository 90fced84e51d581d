#pragma once

#include <cmath>
#include <limits>
#include <memory>
#include <memory_resource>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/input_options.hpp"

namespace svmrce {

inline constexpr float kMissing = std::numeric_limits<float>::quiet_NaN();
/// Stands among a grid's values for a cell of text.
inline constexpr float kWord = std::numeric_limits<float>::infinity();

/// The cells of a sheet, before it is known what they mean. Empty rows are left out.
///
/// A number takes four bytes. Its spelling is kept too only where it may be an identifier or a
/// label, such as 007: in the first rows and columns, and under headings that announce one.
class Grid {
 public:
  /// Keeps the spelling of every cell: for sample sheets and other tables of names.
  explicit Grid(std::string source);
  /// For expression values.
  Grid(std::string source, const InputOptions& options);

  std::string source;
  char decimal = '.';
  /// From a workbook: rows may stop at their last value, and columns have letters.
  bool is_workbook = false;
  /// So many first rows keep their spelling in any case.
  std::size_t spelt_rows = 0;

  void start_row(std::size_t line);
  /// How many of the next `most` cells may come through `add_numbers`.
  std::size_t room_for_numbers(std::size_t most) const;
  void add_numbers(std::span<const float> values) {
    open_.insert(open_.end(), values.begin(), values.end());
  }
  /// Any cell as it is spelt: a number, a missing value or a word.
  void add_text(std::string_view text);
  /// A number that the file stores in binary.
  void add_double(double value);
  /// Leaves the cells before `column` empty.
  void skip_to(std::size_t column);
  void end_row();
  /// Puts an empty cell before the row's first.
  void indent(std::size_t row);

  std::size_t rows() const { return rows_.size(); }
  std::size_t line(std::size_t row) const { return rows_[row].line; }
  /// Numbers, `kMissing` and `kWord`.
  std::span<const float> values(std::size_t row) const { return rows_[row].values; }
  /// The row's width without the empty cells at its end.
  std::size_t extent(std::size_t row) const { return rows_[row].extent; }
  float value(std::size_t row, std::size_t column) const {
    return column < values(row).size() ? values(row)[column] : kMissing;
  }
  std::string text(std::size_t row, std::size_t column) const;

  /// "line 7", "column 3".
  std::string row_name(std::size_t row) const;
  std::string column_name(std::size_t column) const;
  /// "file, line 7".
  std::string place(std::size_t row) const { return source + ", " + row_name(row); }

 private:
  struct Row {
    std::span<const float> values;
    Index line;
    Index extent;
    Index first_spelling;
  };
  struct Spelling {
    Index column;
    Index start;
    Index length;
  };

  bool wants_text() const {
    return spell_row_ || (open_.size() < spell_column_.size() && spell_column_[open_.size()]);
  }
  std::span<const float> stored(std::span<const float> values);
  bool announces_labels(std::string_view heading) const;
  void check_width(std::size_t width) const;
  std::span<const Spelling> spellings_of(std::size_t row) const;

  std::unique_ptr<std::pmr::memory_resource> memory_;  ///< Holds the rows' values.
  std::vector<Row> rows_;
  std::vector<Spelling> spellings_;
  std::string letters_;
  std::size_t cells_ = 0;

  bool spell_all_ = true;
  Names named_keys_;
  std::vector<std::uint8_t> spell_column_;

  // The row being added.
  std::vector<float> open_;
  Row open_row_{};
  bool spell_row_ = false;
  bool may_be_header_ = false;
};

}  // namespace svmrce
