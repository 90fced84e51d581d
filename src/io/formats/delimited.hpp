#pragma once

#include "io/bytes/line_reader.hpp"
#include "io/layout/grid.hpp"

namespace svmrce {

struct Dialect {
  /// A space stands for any run of spaces.
  char separator = '\t';
  char quote = '"';
};

/// A line without the quotation marks and empty cells that a spreadsheet puts around it.
std::string_view unpadded(std::string_view line);

/// Adds `line`, which `lines` gave last, as a row. A quoted cell may run on into further lines.
void read_row(std::string_view line, LineReader& lines, Dialect dialect, Grid& grid);

/// Adds all remaining lines as rows.
void read_rows(LineReader& lines, Dialect dialect, Grid& grid);

/// For a format that prescribes tabs and decimal points, which a spreadsheet may have changed.
/// Judges by the next lines, and sets the grid's decimal mark.
Dialect resaved_dialect(LineReader& lines, DecimalMark decimal, Grid& grid);

/// Finds the separator and the decimal mark from the first lines, then reads all.
void read_delimited(LineReader& lines, DecimalMark decimal, Grid& grid);

}  // namespace svmrce
