#include "io/table.hpp"

#include <algorithm>

#include "io/finish_table.hpp"
#include "io/formats/count_files.hpp"
#include "io/formats/formats.hpp"
#include "io/genes/probe_annotation.hpp"
#include "io/labels/found_sheets.hpp"
#include "io/named_files.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// Removes what `names` name and a reader has not removed already.
void remove_ignored(const Names& names, Table& table) {
  if (names.empty()) return;
  const auto is_ignored = [&](const std::string& name) {
    if (std::ranges::count(names, name) == 0) return false;
    table.ignored.push_back(name);
    return true;
  };
  Indices rows = first_indices(table.values.rows());
  Indices columns = first_indices(table.values.columns());
  std::erase_if(
      rows, [&](Index row) { return !table.samples.empty() && is_ignored(table.samples[row]); });
  std::erase_if(columns, [&](Index column) { return is_ignored(table.features[column]); });
  std::erase_if(table.annotations,
                [&](const Annotation& annotation) { return is_ignored(annotation.name); });
  for (const auto& name : names) {
    if (std::ranges::count(table.ignored, name) > 0) continue;
    refuse(table.source,
           "--ignore names {}, but no row or column is called that. Check its spelling.",
           in_quotes(name));
  }
  table.notes.push_back(fmt::format("Ignored: {}.", listed_in_quotes(names, 20)));
  if (rows.size() == table.values.rows() && columns.size() == table.values.columns()) return;
  if (rows.empty() || columns.empty()) refuse(table.source, "--ignore leaves no values.");

  table.values = table.values.subset(rows, columns);
  table.features = gather(table.features, columns);
  if (!table.symbols.empty()) table.symbols = gather(table.symbols, columns);
  if (!table.samples.empty()) table.samples = gather(table.samples, rows);
  for (auto& annotation : table.annotations) annotation.values = gather(annotation.values, rows);
}

void require_utf8_names(const Table& table, const InputOptions& options) {
  for (const Names* names : {&table.samples, &table.features, &table.symbols}) {
    const bool is_joined = names == &table.symbols && table.symbols_are_genes;
    for (const auto& name : *names)
      require_utf8(is_joined ? options.annotation : table.source, name);
  }
  for (const auto& annotation : table.annotations) {
    const std::string& source = annotation.from_sheet ? options.labels : table.source;
    require_utf8(source, annotation.name);
    for (const auto& value : annotation.values) require_utf8(source, value);
  }
}

}  // namespace

Names sample_names(const Table& table) {
  Names names = table.samples;
  for (std::size_t i = names.size(); i < table.values.rows(); ++i)
    names.push_back(place_name("sample", i));
  return names;
}

void finish_table(Table& table, const InputOptions& options) {
  remove_ignored(options.ignore, table);
  if (!options.annotation.empty()) {
    InputFile file = open_input(options.annotation, options);
    join_probe_annotation(read_names(file, options.encoding), table);
  }
  require_utf8_names(table, options);
}

Table read_table(const std::filesystem::path& path, const InputOptions& options) {
  std::optional<SampleSheet> sheet;
  SampleCounter count_known;
  if (!options.labels.empty()) {
    InputFile file = open_input(options.labels, options);
    sheet = read_sample_sheet(file, options.encoding, are_same_file(path, options.labels, options));
    count_known = [&](const Names& names) { return count_in_sheet(*sheet, names); };
  }

  Table table;
  if (is_folder(path, options)) {
    const auto files = count_files_in(path, options);
    if (files.empty())
      refuse(path.string(), "is a folder without HTSeq or STAR count files. Name one file in it.");
    table = read_count_files(path, files, options);
    if (!sheet) join_sheet_among(files, table, options);
  } else {
    InputFile file = open_input(path, options);
    table = read_values(file, options, count_known);
    if (!sheet) join_sheets_beside(table, options);
  }
  if (sheet) join_sheet(*sheet, table);
  finish_table(table, options);
  return table;
}

}  // namespace svmrce
