// Finds how a text file separates its cells and writes its numbers.

#include <map>
#include <tuple>

#include "io/formats/delimited.hpp"
#include "io/question.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

using TrialRow = std::vector<std::string_view>;

/// The start of each line, split roughly: enough to compare separators by.
std::vector<TrialRow> trial_split(const std::vector<std::string_view>& lines, char separator) {
  constexpr std::size_t kEnoughCells = 400;
  std::vector<TrialRow> rows;
  for (const std::string_view line : lines) {
    TrialRow& cells = rows.emplace_back();
    if (line.find(separator) == std::string_view::npos) continue;
    bool in_quote = false;
    for (std::size_t start = 0, at = 0; at <= line.size() && cells.size() < kEnoughCells; ++at) {
      if (at < line.size() && line[at] == '"') in_quote = !in_quote;
      if (at < line.size() && (in_quote || line[at] != separator)) continue;
      std::string_view cell = trimmed(line.substr(start, at - start));
      if (cell.size() >= 2 && cell.front() == '"') cell = cell.substr(1, cell.size() - 2);
      if (separator != ' ' || !cell.empty()) cells.push_back(cell);
      start = at + 1;
    }
  }
  return rows;
}

/// Higher for the separator that gives rows of one width, and then more numbers.
auto separator_merit(const std::vector<TrialRow>& rows) {
  std::map<std::size_t, std::size_t> rows_of_width;
  std::size_t even = 0, split = 0, numbers = 0;
  for (const TrialRow& cells : rows) {
    if (cells.size() < 2) continue;
    ++split;
    even = std::max(even, ++rows_of_width[cells.size()]);
    for (const auto cell : cells) numbers += parse_number(cell, '.') || parse_number(cell, ',');
  }
  return std::tuple(2 * split > rows.size(), 2 * even > split ? numbers : numbers / 2, even);
}

char find_separator(const std::vector<std::string_view>& lines) {
  char best = '\t';
  auto best_merit = separator_merit(trial_split(lines, best));
  for (const char separator : {';', ',', '|', ' '}) {
    // Names hold bars and spaces too often for these to compete with the others.
    if (std::get<0>(best_merit) && (separator == '|' || separator == ' ')) break;
    const auto merit = separator_merit(trial_split(lines, separator));
    if (merit > best_merit) std::tie(best, best_merit) = std::tie(separator, merit);
  }
  return best;
}

char find_decimal(const std::string& name, const std::vector<TrialRow>& rows, char separator,
                  DecimalMark decimal, bool expects_point) {
  if (decimal != DecimalMark::automatic) return decimal == DecimalMark::comma ? ',' : '.';
  std::size_t points = 0, commas = 0, whole = 0, unclear = 0;
  std::string_view example;
  for (const TrialRow& cells : rows) {
    for (const std::string_view cell : cells) {
      const auto with_point = parse_number(cell, '.');
      const auto with_comma = parse_number(cell, ',');
      if (with_point && with_comma && *with_point != *with_comma) {
        example = cell;
        ++unclear;
      } else {
        whole += with_point && with_comma && cell.size() > 1;
        points += with_point && !with_comma;
        commas += with_comma && !with_point;
      }
    }
  }
  if (points + commas > 0 || unclear == 0) return commas > points ? ',' : '.';

  // Only cells like 1,234 or 1.234 remain. Counts would have plain small numbers among them.
  const char mark = example.find(',') == std::string_view::npos ? '.' : ',';
  if (mark == '.' && (expects_point || separator == ',')) return mark;
  if (separator != ',' && 10 * whole < unclear) return mark;
  throw Question(fmt::format("{}: in numbers such as {}, the mark may separate decimals or "
                             "thousands. Name the decimal mark with --decimal point or --decimal "
                             "comma.",
                             name, in_quotes(example)),
                 "decimal", {"point", "comma"});
}

}  // namespace

std::string_view unpadded(std::string_view line) {
  line = trimmed(line.substr(0, line.find_last_not_of("\",;\t ") + 1));
  return line.substr(line.starts_with('"'));
}

Dialect resaved_dialect(LineReader& lines, DecimalMark decimal, Grid& grid) {
  const std::vector<std::string_view> head = pieces_of(lines.ahead(60), "\n");
  const auto has = [&](char c) {
    return !head.empty() && head[0].find(c) != std::string_view::npos;
  };
  const char separator = has('\t') ? '\t' : has(';') ? ';' : has(',') ? ',' : '\t';
  grid.decimal = find_decimal(lines.name(), trial_split(head, separator), separator, decimal, true);
  return {separator};
}

void read_delimited(LineReader& lines, DecimalMark decimal, Grid& grid) {
  std::optional<char> declared;
  if (const auto first = trimmed(lines.ahead(1)); first.starts_with("sep=") && first.size() <= 5) {
    declared = first.size() == 5 ? first.back() : '\t';  // Excel's way to name the separator.
    lines.next();
  }
  // Long runs of comments come before some tables; only the last can be the header.
  while (true) {
    const std::string_view two = lines.ahead(2);
    const std::size_t end = two.find('\n');
    if (!two.starts_with('#') || end == std::string_view::npos || two.substr(end + 1, 1) != "#") {
      break;
    }
    lines.next();
  }

  std::vector<std::string_view> head = pieces_of(lines.ahead(60), "\n");
  std::erase_if(head, [](std::string_view line) { return line.starts_with('#'); });
  const char separator = declared ? *declared : find_separator(head);
  grid.decimal =
      find_decimal(lines.name(), trial_split(head, separator), separator, decimal, false);
  read_rows(lines, {separator}, grid);
}

}  // namespace svmrce
