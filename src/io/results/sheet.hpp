#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "core/types.hpp"

namespace svmrce {

/// Text, or a number; NaN is an empty cell.
using Cell = std::variant<std::string, double>;

/// A result table. CSV files, the workbook, the report and Python all show the same sheets.
struct Sheet {
  std::string name;  ///< Its CSV file, without the ending.
  Names columns;
  std::vector<std::vector<Cell>> rows;
};

/// Numbers get six significant digits. Text that a spreadsheet would run as a formula gets a
/// leading apostrophe.
std::string to_csv(const Sheet& sheet);

/// One cell as `to_csv` writes it.
std::string csv_number(double number);
std::string csv_text(std::string_view text);

/// The number as `to_csv` writes it.
double as_written(double number);

}  // namespace svmrce
