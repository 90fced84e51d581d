#include "io/labels/sample_sheet.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "io/labels/match_ids.hpp"
#include "io/layout/layout.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/limits.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

struct SheetKey {
  std::size_t column = 0;
  IdMatch match;
};

/// The column's identifiers, with later copies blanked.
Names first_mentions(Names ids) {
  std::map<std::string, bool> seen;
  for (auto& id : ids) {
    if (std::exchange(seen[id], true)) id.clear();
  }
  return ids;
}

/// The column that matches most samples.
SheetKey find_sheet_key(const SampleSheet& sheet, const Names& samples) {
  constexpr std::size_t kMostColumns = 300;
  SheetKey best;
  std::tuple<bool, std::size_t, std::size_t> best_merit;
  for (std::size_t c = 0; c < std::min(sheet.columns.size(), kMostColumns); ++c) {
    IdMatch match = match_ids(samples, first_mentions(sheet.columns[c]));
    // Where samples are numbered, a running number or an age may match as well as the real key.
    const Heading kind = heading_kind(sheet.columns[c].front());
    if (kind == Heading::sample_detail) continue;
    const bool is_named = names_lines(kind) && 2 * match.matched > samples.size();
    const bool by_number = std::ranges::all_of(samples, all_digits);
    const std::tuple merit(by_number && is_named, match.matched, match.exact);
    if (c > 0 && merit <= best_merit) continue;
    best = {c, std::move(match)};
    best_merit = merit;
    if (best.match.exact == samples.size() && !by_number) break;
  }
  return best;
}

void refuse_conflicts(const SampleSheet& sheet, const SheetKey& key) {
  const Names& ids = sheet.columns[key.column];
  std::map<std::string_view, Index> joined;
  for (const Index row : key.match.entry_of_sample) {
    if (row != kNoIndex) joined.emplace(ids[row], row);
  }
  for (Index row = 0; row < ids.size(); ++row) {
    const auto first = joined.find(ids[row]);
    if (first == joined.end()) continue;
    for (const Names& column : sheet.columns) {
      if (column[row] == column[first->second]) continue;
      refuse(sheet.source, "{} has two rows that disagree: {} and {} under {}. Keep one of them.",
             in_quotes(ids[row]), in_quotes(column[first->second]), in_quotes(column[row]),
             in_quotes(column.front()));
    }
  }
}

void note_unmatched(const Names& ids, const Indices& rows, Table& table) {
  Names samples, entries;
  std::vector<bool> used(ids.size());
  for (std::size_t s = 0; s < rows.size(); ++s) {
    if (rows[s] == kNoIndex) samples.push_back(table.samples[s]);
    if (rows[s] != kNoIndex) used[rows[s]] = true;
  }
  for (std::size_t row = 1; row < ids.size(); ++row) {
    if (!used[row] && !ids[row].empty()) entries.push_back(ids[row]);
  }
  if (!samples.empty()) {
    table.notes.push_back(fmt::format("The sample sheet has no sure match for {}: {}.",
                                      counted(samples.size(), "sample"),
                                      listed_in_quotes(samples, 10)));
  }
  if (!entries.empty()) {
    table.notes.push_back(fmt::format("No sample matches {} of the sample sheet: {}.",
                                      counted(entries.size(), "row"), listed_in_quotes(entries)));
  }
}

void join_by_position(const SampleSheet& sheet, Table& table) {
  const Names& labels = sheet.columns.front();
  if (labels.size() - 1 != table.values.rows()) {
    refuse(sheet.source, "has {}, but {} has {}. Give the CLS file that belongs to it.",
           counted(labels.size() - 1, "label"), table.source,
           counted(table.values.rows(), "sample"));
  }
  table.annotations.push_back({labels.front(), Names(labels.begin() + 1, labels.end()), true});
}

}  // namespace

SampleSheet sheet_of_grid(const Grid& grid) {
  const Indices rows = rows_of_names(grid);
  std::size_t width = 0;
  for (const Index row : rows) width = std::max(width, grid.extent(row));
  check_size(grid.source, rows.size() * width, kMaxSheetCells);
  const bool is_one_short = rows.size() > 1 && !grid.is_workbook &&
                            grid.values(rows[0]).size() + 1 == width &&
                            !names_lines(heading_kind(grid.text(rows[0], 0)));

  SampleSheet sheet{grid.source, std::vector<Names>(width)};
  for (const Index row : rows) {
    const std::size_t indent = is_one_short && row == rows[0];
    if (!grid.is_workbook)
      check_row_width(grid, row, 0, grid.values(rows[0]).size() + is_one_short);
    for (std::size_t c = 0; c < width; ++c) {
      sheet.columns[c].push_back(c < indent ? "" : grid.text(row, c - indent));
    }
  }
  std::erase_if(sheet.columns,
                [](const Names& cells) { return std::ranges::all_of(cells, &std::string::empty); });
  if (rows.size() == 1) refuse(grid.source, "the sample sheet has no rows under its header.");
  if (sheet.columns.size() < 2) {
    refuse(grid.source,
           "a sample sheet needs a column of sample names and at least one more. "
           "Samples are matched by name, never by their order.");
  }
  return sheet;
}

SampleSheet sheet_of_series(const Table& table) {
  SampleSheet sheet{.source = table.source, .columns = {}, .origin = Origin::geo};
  const auto add = [&](const std::string& name, const Names& values) {
    Names& column = sheet.columns.emplace_back(values);
    column.insert(column.begin(), name);
  };
  add("sample", table.samples);
  for (const auto& annotation : table.annotations) add(annotation.name, annotation.values);
  return sheet;
}

std::size_t count_in_sheet(const SampleSheet& sheet, const Names& names) {
  if (sheet.is_by_position) return names.size() + 1 == sheet.columns[0].size() ? names.size() : 0;
  return find_sheet_key(sheet, names).match.matched;
}

void join_sheet(const SampleSheet& sheet, Table& table) {
  table.notes.insert(table.notes.end(), sheet.notes.begin(), sheet.notes.end());
  if (sheet.is_by_position) return join_by_position(sheet, table);
  if (table.samples.empty()) {
    refuse(table.source, "names no samples, so {} cannot be matched to it. Add the samples' names.",
           sheet.source);
  }
  const SheetKey key = find_sheet_key(sheet, table.samples);
  const Names& ids = sheet.columns[key.column];
  if (key.match.matched == 0) {
    refuse(sheet.source,
           "no column matches the sample names in {}. The sheet has {}; the table has {}. Spell "
           "the names alike: samples are never matched by their order.",
           table.source, listed_in_quotes(Names(ids.begin() + 1, ids.end()), 3),
           listed_in_quotes(table.samples, 3));
  }
  refuse_conflicts(sheet, key);
  const Indices& rows = key.match.entry_of_sample;
  table.notes.insert(table.notes.end(), key.match.notes.begin(), key.match.notes.end());
  note_unmatched(first_mentions(ids), rows, table);

  // Without a header, the first row's labels recur below it.
  const bool has_header =
      std::ranges::count(rows, 0) == 0 &&
      !(sheet.columns.size() == 2 && !sheet.columns[1 - key.column][0].empty() &&
        std::ranges::count(sheet.columns[1 - key.column], sheet.columns[1 - key.column][0]) > 1);
  for (std::size_t c = 0; c < sheet.columns.size(); ++c) {
    const Names& column = sheet.columns[c];
    if (c == key.column && heading_kind(column.front()) != Heading::patient) continue;
    Names values;
    for (const Index row : rows) values.push_back(row == kNoIndex ? "" : column[row]);
    const bool is_named = has_header && !column.front().empty();
    table.annotations.push_back(annotation_of(
        is_named ? column.front() : fmt::format("sheet column {}", c + 1), std::move(values)));
    table.annotations.back().from_sheet = true;
    table.annotations.back().origin = sheet.origin;
  }
}

}  // namespace svmrce
