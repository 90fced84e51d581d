// Weka's ARFF, dense and sparse.

#include <algorithm>

#include "io/formats/delimited.hpp"
#include "io/formats/text_formats.hpp"
#include "io/layout/layout.hpp"
#include "io/limits.hpp"
#include "io/text/numbers.hpp"

namespace svmrce {
namespace {

struct ArffAttribute {
  std::string name;
  bool is_measurement = false;
  bool is_nominal = false;
  std::string omitted_value = "0";  ///< What a sparse row leaves out.
};

bool starts_with_keyword(std::string_view line, std::string_view keyword) {
  return lowered(line.substr(0, keyword.size())) == keyword;
}

/// Takes a quoted word, or one that ends at any of `stops`, off the front of `text`.
std::string take_arff_word(std::string_view& text, std::string_view stops) {
  text = trimmed(text);
  const bool is_quoted = text.starts_with('\'') || text.starts_with('"');
  if (is_quoted) stops = text.substr(0, 1);
  std::string word;
  std::size_t at = is_quoted;
  for (; at < text.size() && stops.find(text[at]) == std::string_view::npos; ++at) {
    if (is_quoted && text[at] == '\\' && at + 1 < text.size()) ++at;
    word += text[at];
  }
  text = trimmed(text.substr(std::min(at + is_quoted, text.size())));
  return word;
}

ArffAttribute parse_attribute(std::string_view text, const LineReader& lines) {
  ArffAttribute attribute{take_arff_word(text, " \t{")};
  const std::string type = lowered(text.substr(0, text.find_first_of(" \t[%")));
  if (text.starts_with('{')) {
    text.remove_prefix(1);
    attribute.is_nominal = true;
    attribute.omitted_value = take_arff_word(text, ",}");
    attribute.is_measurement = parse_number(trimmed(attribute.omitted_value)).has_value();
  } else if (is_one_of(type, "numeric real integer")) {
    attribute.is_measurement = true;
  } else if (!is_one_of(type, "string date")) {
    refuse(lines.place(),
           "attribute {} has the type {}; numeric, nominal, string or date is needed.",
           in_quotes(attribute.name), in_quotes(type));
  }
  return attribute;
}

std::vector<ArffAttribute> read_attributes(LineReader& lines) {
  std::vector<ArffAttribute> attributes;
  while (const auto raw = lines.next()) {
    const std::string_view line = trimmed(*raw);
    if (starts_with_keyword(line, "@attribute"))
      attributes.push_back(parse_attribute(line.substr(10), lines));
    if (!starts_with_keyword(line, "@data") || attributes.empty()) continue;
    // By Weka's custom the last attribute is the class, even if it is coded in numbers.
    if (attributes.back().is_nominal) attributes.back().is_measurement = false;
    return attributes;
  }
  refuse(lines.place(), "the ARFF file has no attributes followed by @data. It may be cut off.");
}

/// As "{1 2.5, 7 tumor}".
void read_sparse_row(std::string_view text, const std::vector<ArffAttribute>& attributes,
                     const LineReader& lines, Grid& grid) {
  grid.start_row(lines.number());
  std::size_t next = 0;
  const auto fill_to = [&](std::size_t column) {
    while (next < column) grid.add_text(attributes[next++].omitted_value);
  };
  for (text = trimmed(text.substr(1)); !text.starts_with('}');
       text.remove_prefix(text.starts_with(','))) {
    const auto column = parse_count(take_arff_word(text, " \t"));
    if (!column || *column < next || *column >= attributes.size()) {
      refuse(
          lines.place(),
          "a sparse row needs rising attribute numbers, each with a value, and a closing brace.");
    }
    fill_to(*column);
    grid.add_text(take_arff_word(text, ",}"));
    ++next;
  }
  fill_to(attributes.size());
  grid.end_row();
}

}  // namespace

bool is_arff(std::string_view head) {
  const auto lines = pieces_of(head, "\n");
  const auto first = std::ranges::find_if(lines, [](auto line) { return !line.starts_with('%'); });
  if (first == lines.end()) return !lines.empty();
  return starts_with_keyword(*first, "@relation") || starts_with_keyword(*first, "@attribute");
}

Table read_arff(LineReader& lines, const InputOptions& options) {
  const std::vector<ArffAttribute> attributes = read_attributes(lines);
  Grid grid(lines.name(), options);
  grid.start_row(lines.number());
  for (const auto& attribute : attributes) grid.add_text(attribute.name);
  grid.end_row();
  while (const auto raw = lines.next()) {
    const std::string_view line = trimmed(*raw);
    if (line.starts_with('{')) {
      read_sparse_row(line, attributes, lines, grid);
    } else if (!line.starts_with('%')) {
      const auto has = [&](char c) { return line.find(c) != std::string_view::npos; };
      const char separator = has(',') ? ',' : has('\t') ? '\t' : ' ';
      read_row(line, lines, {separator, line.find('"') < line.find('\'') ? '"' : '\''}, grid);
    }
  }
  if (grid.rows() < 2) refuse(lines.name(), "has no rows after @data.");

  Layout layout = fixed_layout(grid, 1, 0, attributes.size());
  layout.columns.set_aside([&](Index column) { return !attributes[column].is_measurement; });
  layout.genes_in_rows = options.orientation == Orientation::genes_in_rows;
  find_identifiers(grid, layout, options);
  Notes notes;
  find_numeric_remarks(grid, layout, options, notes);
  Table table = extract_table(grid, std::move(layout), options);
  table.notes.insert(table.notes.begin(), notes.begin(), notes.end());
  table.format = "ARFF";
  return table;
}

}  // namespace svmrce
