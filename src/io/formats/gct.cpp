// The Broad Institute's GCT tables and CLS labels.

#include <algorithm>

#include "io/formats/delimited.hpp"
#include "io/formats/text_formats.hpp"
#include "io/labels/polarity.hpp"
#include "io/layout/layout.hpp"
#include "io/limits.hpp"
#include "io/text/levels.hpp"
#include "io/text/numbers.hpp"

namespace svmrce {
namespace {

/// Empty unless the line holds nothing but counts.
std::vector<std::size_t> counts_in(std::string_view line, std::string_view separators = " \t") {
  std::vector<std::size_t> counts;
  if (unpadded(line).size() > 100) return counts;
  for (const auto piece : pieces_of(line, separators)) {
    const auto count = parse_count(piece);
    if (!count) return {};
    counts.push_back(*count);
  }
  return counts;
}

/// Descriptions may as well be sentences, or the identifiers again.
bool are_symbols(const Table& table) {
  std::size_t symbols = 0, others = 0;
  for (std::size_t f = 0; f < table.symbols.size(); ++f) {
    const std::string& text = table.symbols[f];
    const bool is_symbol = text.size() <= 20 && text != table.features[f] &&
                           text != lowered(text) && text.find(' ') == std::string::npos;
    if (!text.empty()) ++(is_symbol ? symbols : others);
  }
  return symbols > 4 * others;
}

/// Labels are class names, or numbers or other marks that stand for them.
void name_cls_labels(const Names& names, Names& labels, SampleSheet& sheet) {
  const auto is_name = [&](const auto& label) { return std::ranges::count(names, label) > 0; };
  const auto is_index = [&](const auto& label) {
    return parse_count(label).value_or(names.size()) < names.size();
  };
  if (std::ranges::all_of(labels, is_name)) return;
  const bool by_index = std::ranges::all_of(labels, is_index);
  if (by_index && labels.front() != "0") {
    if (names.size() == 2 && polarity_of(names[0]) > polarity_of(names[1])) {
      refuse(
          sheet.source,
          "it is unclear whether {} is 0, as GenePattern reads it, or 1, as GSEA does. Write the "
          "names in place of the numbers on line 3.",
          in_quotes(names[0]));
    }
    sheet.notes.push_back(fmt::format(
        "In {}, 0 is read as {}, as GenePattern does; GSEA would give that name to the first "
        "sample's class. To be sure, write the names in place of the numbers.",
        sheet.source, in_quotes(names.front())));
  }
  std::map<std::string, std::size_t> appearance;
  for (auto& label : labels) {
    const std::size_t first_seen = appearance.emplace(label, appearance.size()).first->second;
    if (first_seen >= names.size()) {
      refuse(sheet.source, "names {} classes on line 2, but uses more. Check the label {}.",
             names.size(), in_quotes(label));
    }
    label = names[by_index ? parse_count(label).value_or(0) : first_seen];
  }
}

}  // namespace

bool is_gct(std::string_view head) {
  const auto lines = pieces_of(head, "\n");
  return lines.size() >= 2 && is_one_of(unpadded(lines[0]), "#1.2 #1.3");
}

Table read_gct(LineReader& lines, const InputOptions& options) {
  const bool is_plain = unpadded(lines.next().value_or("")) == "#1.2";
  std::vector<std::size_t> sizes = counts_in(lines.next().value_or(""), " \t,;\"");
  if (sizes.size() != (is_plain ? 2 : 4)) {
    refuse(lines.place(), "GCT needs the numbers of rows and samples here{}.",
           is_plain ? "" : ", then of row and column annotations");
  }
  if (is_plain) sizes.insert(sizes.end(), {1, 0});
  check_shape(lines.name(), sizes[0], sizes[1]);
  check_shape(lines.name(), sizes[2], sizes[3]);
  const std::size_t first_column = 1 + sizes[2];
  const std::size_t first_row = 1 + sizes[3];

  Grid grid(lines.name(), options);
  grid.spelt_rows = first_row;
  read_rows(lines, resaved_dialect(lines, options.decimal, grid), grid);
  if (grid.rows() != first_row + sizes[0] || grid.extent(0) != first_column + sizes[1]) {
    const auto beyond = [](std::size_t all, std::size_t first) {
      return all - std::min(all, first);
    };
    refuse(lines.name(),
           "line 2 announces {} and {}, but there are {} and {}. The file is cut off, or line 2 "
           "needs correcting.",
           counted(sizes[0], "row"), counted(sizes[1], "sample"), beyond(grid.rows(), first_row),
           grid.rows() == 0 ? 0 : beyond(grid.extent(0), first_column));
  }
  const Layout layout = fixed_layout(grid, first_row, first_column, grid.extent(0));
  Table table = extract_table(grid, layout, options, is_plain ? 1 : kNoIndex);
  if (is_plain && !are_symbols(table)) table.symbols.clear();
  // The Connectivity Map's mark for an unknown annotation.
  for (auto& annotation : table.annotations) {
    std::ranges::replace(annotation.values, std::string("-666"), std::string());
  }
  table.format = is_plain ? "GCT 1.2" : "GCT 1.3";
  return table;
}

bool is_cls(std::string_view head) {
  const auto lines = pieces_of(head, "\n");
  return head.starts_with("#numeric") ||
         (lines.size() >= 2 && counts_in(lines[0]).size() == 3 && lines[1].starts_with('#'));
}

SampleSheet read_cls(LineReader& lines) {
  Names filled;
  while (const auto line = lines.next()) {
    if (!trimmed(*line).empty()) filled.emplace_back(trimmed(*line));
  }
  const auto sizes = filled.size() < 3 ? std::vector<std::size_t>{} : counts_in(filled[0]);
  if (sizes.size() != 3) {
    refuse(
        lines.name(),
        "a CLS file of classes is needed: a line of counts, one of class names and one of labels.");
  }
  const auto name_pieces = pieces_of(std::string_view(filled[1]).substr(1), " \t");
  const Names names(name_pieces.begin(), name_pieces.end());
  Names labels;
  for (std::size_t i = 2; i < filled.size(); ++i) {
    for (const auto label : pieces_of(filled[i], " \t")) labels.emplace_back(label);
  }
  if (labels.empty() || labels.size() != sizes[0] || names.size() != sizes[1] ||
      names.size() > 1000) {
    refuse(lines.name(),
           "line 1 announces {} in {} classes, but there are {} and {}. Names may not hold spaces.",
           counted(sizes[0], "sample"), sizes[1], counted(labels.size(), "label"),
           counted(names.size(), "class name"));
  }
  SampleSheet sheet{lines.name(), {}, true};
  name_cls_labels(names, labels, sheet);
  labels.insert(labels.begin(), "class");
  sheet.columns.push_back(std::move(labels));
  return sheet;
}

}  // namespace svmrce
