#pragma once

#include <cstddef>

#include "io/text/words.hpp"

namespace svmrce {

// Input past these is refused as soon as it is seen. docs/input.md lists them.

inline constexpr std::size_t kMaxCells = 1'000'000'000;
/// Of a sample sheet, a probe annotation or another table of names.
inline constexpr std::size_t kMaxSheetCells = 50'000'000;
/// A larger file in a folder is not looked at as a sample sheet.
inline constexpr std::size_t kMaxFoundSheetBytes = 10'000'000;
/// Rows, and columns, of one table.
inline constexpr std::size_t kMaxLines = 5'000'000;
inline constexpr std::size_t kMaxLineBytes = 64'000'000;
/// One cell of text.
inline constexpr std::size_t kMaxCellBytes = 1'000'000;
/// All the text of a table that is not numbers.
inline constexpr std::size_t kMaxTextBytes = 1'000'000'000;
/// A compressed workbook or HDF5 file, which must be unpacked in memory.
inline constexpr std::size_t kMaxUnpackedBytes = 2'000'000'000;

/// Compressed input may grow this many times, beyond `kFreeExpansionBytes`.
inline constexpr std::size_t kMaxExpansion = 300;
inline constexpr std::size_t kFreeExpansionBytes = 32'000'000;

inline void check_size(std::string_view source, std::size_t cells, std::size_t limit = kMaxCells) {
  if (cells > limit) {
    refuse(source, "is larger than the limit of {}. Give a part of it.", counted(limit, "cell"));
  }
}

inline void check_shape(std::string_view source, std::size_t rows, std::size_t columns) {
  if (std::max(rows, columns) > kMaxLines) {
    refuse(source, "has more than the limit of {} or columns.", counted(kMaxLines, "row"));
  }
  check_size(source, rows * columns);
}

}  // namespace svmrce
