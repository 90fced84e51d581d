// Copies a table out of a laid-out grid.

#include <algorithm>
#include <set>

#include "io/genes/damaged_names.hpp"
#include "io/layout/layout.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/limits.hpp"
#include "io/text/levels.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// Takes the lines that `test` picks out of `lines`, and returns their names.
Names remove_lines(const Axis& axis, Indices& lines, const std::function<bool(Index)>& test) {
  Names removed;
  std::erase_if(lines, [&](Index line) {
    if (!test(line)) return false;
    removed.push_back(axis.heading_or_place(line));
    return true;
  });
  return removed;
}

void remove_unwanted(const Axis& axis, const InputOptions& options, Table& table) {
  const std::set<std::string> ignored(options.ignore.begin(), options.ignore.end());
  Names totals;
  for (Indices* lines : {&axis.own.data, &axis.own.remarks}) {
    std::erase_if(*lines, [&](Index line) {
      const std::string name = axis.heading_or_place(line);
      const bool is_total = names_total(name);
      if (is_total) totals.push_back(name);
      if (ignored.contains(name)) table.ignored.push_back(name);
      return is_total || ignored.contains(name);
    });
  }
  if (!totals.empty()) {
    table.notes.push_back(fmt::format("Left out as totals: {}.", listed_in_quotes(totals)));
  }
}

[[noreturn]] void refuse_cell(const Axis& axis, Index line, Index at) {
  const Axis rows = axis.is_rows ? axis : axis.crossing();
  const auto [row, column] = axis.is_rows ? std::pair(line, at) : std::pair(at, line);
  const Grid& grid = axis.grid;
  const std::string text = grid.text(row, column);
  const std::string heading = rows.crossing().heading(column);
  const bool is_infinite = is_one_of(plain_key(text), "inf infinity");
  refuse(fmt::format("{}, {}{}", grid.place(row), grid.column_name(column),
                     heading.empty() ? "" : fmt::format(" ({})", in_quotes(heading))),
         "{} is not a {}number. {}", in_quotes(text), is_infinite ? "finite " : "",
         is_infinite ? "If it is the logarithm of 0, give the values without the logarithm."
                     : "Correct it, or empty the cell if the value is missing. If the row or "
                       "column holds no measurements, name it with --ignore.");
}

/// A line of values that all bear a unit or the wrong decimal mark must not pass for annotation.
void refuse_damaged_numbers(const Axis& axis) {
  const auto seems_a_value = [](const std::string& text) {
    const std::size_t end = std::min(text.find_first_not_of("0123456789.,-"), text.size());
    const std::string_view number = std::string_view(text).substr(0, end);
    const auto marks = std::ranges::count(number, '.') + std::ranges::count(number, ',');
    return marks == 1 && end >= 3 && is_digit(number.back()) && !parse_number(text) &&
           std::none_of(text.begin() + static_cast<std::ptrdiff_t>(end), text.end(), is_digit);
  };
  for (const Index line : axis.own.remarks) {
    if (heading_kind(axis.heading(line)) != Heading::unknown) continue;
    const Names cells = axis.cells(line, 50);
    const auto count = static_cast<std::size_t>(std::ranges::count_if(cells, seems_a_value));
    if (2 * count <= cells.size() || forms_groups(levels_of(cells))) continue;
    const auto at = std::ranges::find_if(cells, seems_a_value) - cells.begin();
    refuse_cell(axis, line, axis.across.data[static_cast<std::size_t>(at)]);
  }
}

void copy_row(const Axis& rows, Index row, std::span<float> into) {
  const Indices& columns = rows.across.data;
  const auto cells = rows.grid.values(row);
  if (columns.back() < cells.size() && columns.back() - columns.front() + 1 == columns.size()) {
    std::copy_n(&cells[columns.front()], columns.size(), into.data());
  } else {
    std::ranges::transform(columns, into.begin(),
                           [&](Index c) { return c < cells.size() ? cells[c] : kMissing; });
  }
  Index words = 0;
#pragma omp simd reduction(+ : words)
  for (std::size_t c = 0; c < columns.size(); ++c) words += into[c] == kWord;
  if (words > 0) refuse_cell(rows, row, columns[std::ranges::find(into, kWord) - into.begin()]);
}

Matrix copy_values(const Axis& rows, bool genes_in_rows) {
  const Indices& columns = rows.across.data;
  const std::size_t count = rows.own.data.size();
  check_size(rows.grid.source, count * columns.size());
  Matrix values = genes_in_rows ? Matrix(columns.size(), count) : Matrix(count, columns.size());
  // Rows that become columns go a cache line at a time.
  Matrix band(genes_in_rows ? kLanes : 0, columns.size());
  for (std::size_t r = 0; r < count; ++r) {
    copy_row(rows, rows.own.data[r], genes_in_rows ? band.row(r % kLanes) : values.row(r));
    if (!genes_in_rows || ((r + 1) % kLanes != 0 && r + 1 < count)) continue;
    const std::size_t first = r - r % kLanes;
    for (std::size_t c = 0; c < columns.size(); ++c) {
      for (std::size_t i = first; i <= r; ++i) values(c, i) = band(i - first, c);
    }
  }
  return values;
}

void copy_gene_names(const Axis& genes, Index symbols, Table& table) {
  const Axis samples = genes.crossing();
  table.features.reserve(genes.own.data.size());
  for (const Index line : genes.own.data) {
    std::string name = samples.own.names == kNoIndex ? place_name("feature", table.features.size())
                                                     : genes.heading(line);
    table.features.push_back(means_missing(name) ? "" : std::move(name));
  }
  note_damaged_names(
      table.features, [&](std::size_t i) { return genes.place(genes.own.data[i]); }, table.notes);
  for (const Index line : samples.own.remarks) {
    if (symbols == kNoIndex && heading_kind(samples.heading(line)) == Heading::symbol)
      symbols = line;
  }
  if (symbols != kNoIndex) table.symbols = annotation_of("", samples.cells(symbols)).values;
}

void copy_sample_names(const Axis& genes, const InputOptions& options, Table& table) {
  const Index line = genes.own.names;
  if (line == kNoIndex) return;
  Names names = genes.cells(line);
  const std::string heading = genes.heading(line);
  const Heading kind = heading_kind(heading);
  const bool is_classes = names_classes(kind);
  const Levels levels = levels_of(names);
  if (forms_groups(levels) &&
      (is_classes || levels.size() <= 4 || 3 * levels.size() <= names.size())) {
    table.annotations.push_back(annotation_of(is_classes ? heading : "class", std::move(names)));
    return;
  }
  // A running number names nobody, unless a sample sheet goes by it.
  if (!names_lines(kind) && genes.counts_up(line) && options.labels.empty()) return;
  if (const auto blank = std::ranges::find(names, ""); blank != names.end()) {
    const Index sample = genes.across.data[static_cast<std::size_t>(blank - names.begin())];
    const std::string place = genes.crossing().place(sample);
    refuse(fmt::format("{}, {}", table.source, place),
           "the sample has no name, though the others do. Name it, or leave it out with --ignore "
           "\"{}\". If the header stands one cell too far left, move it.",
           place);
  }
  if (kind == Heading::patient) table.annotations.push_back({heading, names});
  table.samples = std::move(names);
}

}  // namespace

Table extract_table(const Grid& grid, Layout layout, const InputOptions& options, Index symbols) {
  const Axis genes = Axis::genes(grid, layout);
  const Axis samples = genes.crossing();
  Table table;
  table.source = grid.source;
  table.orientation =
      layout.genes_in_rows ? Orientation::genes_in_rows : Orientation::samples_in_rows;
  for (const Axis& axis : {genes, samples}) remove_unwanted(axis, options, table);
  for (const Axis& axis : {genes, samples}) refuse_damaged_numbers(axis);

  const Names empty = remove_lines(samples, samples.own.data, [&](Index line) {
    return std::ranges::all_of(genes.own.data,
                               [&](Index at) { return std::isnan(samples.value(line, at)); });
  });
  if (genes.own.data.empty() || samples.own.data.empty()) {
    refuse(grid.source,
           "holds no measurements, only names and annotations. A table of expression "
           "values is needed; give a sample sheet with --labels.");
  }
  if (!empty.empty()) {
    table.notes.push_back(fmt::format("Left out {} without any value: {}.",
                                      counted(empty.size(), "sample"), listed_in_quotes(empty)));
  }

  table.values = copy_values(Axis::rows(grid, layout), layout.genes_in_rows);
  copy_gene_names(genes, symbols, table);
  copy_sample_names(genes, options, table);
  for (const Index line : genes.own.remarks) {
    table.annotations.push_back(annotation_of(genes.heading_or_place(line), genes.cells(line)));
  }
  return table;
}

}  // namespace svmrce
