#include "io/results/sheet.hpp"

#include <fast_float/fast_float.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <charconv>
#include <cmath>
#include <cstring>

namespace svmrce {

std::string csv_number(double number) {
  std::array<char, 32> text{};
  // Counts are written in full. Adding 0 turns -0 into 0.
  const int digits = number == std::round(number) ? 15 : 6;
  return {text.data(), std::to_chars(text.data(), text.data() + text.size(), number + 0.0,
                                     std::chars_format::general, digits)
                           .ptr};
}

std::string csv_text(std::string_view text) {
  std::string cell(text);
  const std::size_t first = text.find_first_not_of(' ');
  if (first != std::string_view::npos && std::strchr("=+-@\t\r", text[first]) != nullptr) {
    cell.insert(0, "'");
  }
  // Some spreadsheets split at semicolons and tabs as well.
  if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) return cell;
  return '"' + boost::replace_all_copy(cell, "\"", "\"\"") + '"';
}

std::string to_csv(const Sheet& sheet) {
  std::string csv;
  for (const std::string& column : sheet.columns) csv += csv_text(column) + ',';
  csv.back() = '\n';
  for (const std::vector<Cell>& row : sheet.rows) {
    for (const Cell& cell : row) {
      if (const auto* text = std::get_if<std::string>(&cell)) {
        csv += csv_text(*text);
      } else if (!std::isnan(std::get<double>(cell))) {
        csv += csv_number(std::get<double>(cell));
      }
      csv += ',';
    }
    csv.back() = '\n';
  }
  return csv;
}

double as_written(double number) {
  const std::string text = csv_number(number);
  fast_float::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

}  // namespace svmrce
