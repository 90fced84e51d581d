#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace svmrce {

/// The cells that end in a separator within the first `kBytes` of a text, with quotation marks
/// taken as any other character.
struct CellRun {
  static constexpr std::size_t kBytes = 1024;
  static constexpr float kUnparsed = 1e30F;
  /// Vector code reads and writes this far past the ends.
  static constexpr std::size_t kSlack = 16;

  /// Parses only cells of an optional minus and up to eight digits and decimal mark, as most
  /// are.
  CellRun(std::string_view text, char separator, char decimal);

  std::size_t count = 0;
  /// Where each cell starts, and then where the rest of the text does.
  std::array<std::int64_t, kBytes + kSlack> starts;
  std::array<float, kBytes + kSlack> values;
};

}  // namespace svmrce
