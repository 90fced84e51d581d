// GEO's DataSet SOFT files and series matrices.

#include <map>

#include "io/formats/delimited.hpp"
#include "io/formats/text_formats.hpp"
#include "io/layout/layout.hpp"
#include "io/limits.hpp"

namespace svmrce {
namespace {

bool starts_with_tag(std::string_view line, std::string_view tag) {
  return line.substr(line.starts_with('"')).starts_with(tag);
}

/// Reads the rows up to the line that closes the table.
Grid read_geo_rows(LineReader& lines, bool has_quotes, const InputOptions& options) {
  Grid grid(lines.name(), options);
  Dialect dialect = resaved_dialect(lines, options.decimal, grid);
  if (!has_quotes && dialect.separator == '\t' && !lines.ahead(1).starts_with('"'))
    dialect.quote = '\0';
  while (const auto line = lines.next()) {
    if (starts_with_tag(*line, "!") && line->find("_table_end") != std::string_view::npos)
      return grid;
    read_row(*line, lines, dialect, grid);
  }
  refuse(lines.place(), "the file is cut off: its table has no closing line. Download it again.");
}

/// Copies what is `known` of samples, by their accessions, into the table's order.
void annotate_by_accession(const Table& known, Table& table) {
  if (table.samples.empty()) return;  // Someone has typed the classes over the accessions.
  std::map<std::string_view, std::size_t> place;
  for (const auto& sample : known.samples) place.emplace(sample, &sample - known.samples.data());
  check_size(table.source, known.annotations.size() * table.samples.size(), kMaxSheetCells);
  for (const Annotation& annotation : known.annotations) {
    Names values;
    for (const auto& sample : table.samples) {
      values.push_back(place.contains(sample) ? annotation.values[place[sample]] : "");
    }
    table.annotations.push_back(annotation_of(annotation.name, std::move(values)));
    table.annotations.back().origin = Origin::geo;
  }
}

/// Collects what GEO says of samples, one statement at a time.
class GeoStatements {
 public:
  void add(const std::string& name, const std::string& sample, std::string_view value) {
    if (value.empty()) return;
    if (!values_.contains(name)) names_.push_back(name);
    std::string& known = values_[name][sample];
    if (!known.empty()) known += "; ";
    known += value;
  }

  Table table_of(const std::string& source, Names samples) {
    check_size(source, names_.size() * samples.size(), kMaxSheetCells);
    Table table;
    table.source = source;
    for (const auto& name : names_) {
      Names values;
      for (const auto& sample : samples) values.push_back(values_[name][sample]);
      table.annotations.push_back({name, std::move(values)});
    }
    table.samples = std::move(samples);
    return table;
  }

 private:
  Names names_;
  std::map<std::string, std::map<std::string, std::string>> values_;
};

GeoStatements read_soft_subsets(LineReader& lines) {
  GeoStatements statements;
  std::map<std::string, std::string> subset;
  while (const auto raw = lines.next()) {
    const std::string_view line = unpadded(*raw);
    const std::size_t equals = std::min(line.find('='), line.size());
    const std::string key(trimmed(line.substr(0, equals)));
    const std::string_view value = trimmed(line.substr(std::min(equals + 1, line.size())));
    if (key.starts_with("!subset_")) {
      subset[key.substr(8)] = value;
    } else if (key.starts_with('^') || key == "!dataset_table_begin") {
      for (const auto sample : pieces_of(subset["sample_id"], ",;\t")) {
        statements.add(subset["type"], std::string(sample), subset["description"]);
      }
      subset.clear();
    }
    if (key == "!dataset_table_begin") return statements;
    if (key == "^SERIES" || key == "^SAMPLE" || key == "^PLATFORM" || key == "^Annotation") {
      refuse(lines.place(),
             "this SOFT file is not a DataSet (GDS). For a series, download its \"Series Matrix "
             "File\" from GEO; give a platform's file with --annotation.");
    }
  }
  refuse(lines.place(), "the file is cut off before its table. Download it again.");
}

/// A characteristic is "name: value". One line may hold different ones for different samples.
void add_series_line(const Grid& grid, std::size_t row, const Names& samples,
                     GeoStatements& statements) {
  const std::string tag = grid.text(row, 0).substr(std::string_view("!Sample_").size());
  const std::string channel = tag.ends_with("_ch2") ? " ch2" : "";
  for (std::size_t s = 0; s < samples.size(); ++s) {
    const std::string cell = grid.text(row, s + 1);
    const std::size_t colon = cell.find(':');
    if (!tag.starts_with("characteristics")) {
      statements.add((tag.starts_with("source") ? "source name" : tag) + channel, samples[s], cell);
    } else if (colon == std::string::npos) {
      statements.add(fmt::format("characteristics (line {})", grid.line(row)), samples[s], cell);
    } else {
      const std::string_view text = cell;
      statements.add(std::string(trimmed(text.substr(0, colon))) + channel, samples[s],
                     trimmed(text.substr(colon + 1)));
    }
  }
}

Table read_series_head(LineReader& lines, Names& supplements) {
  Grid grid(lines.name());
  Names samples;
  Indices described;
  while (const auto line = lines.next()) {
    const auto is = [&](std::string_view tag) { return starts_with_tag(*line, tag); };
    if (is("!series_matrix_table_begin")) {
      GeoStatements statements;
      check_size(lines.name(), described.size() * samples.size(), kMaxSheetCells);
      for (const Index row : described) add_series_line(grid, row, samples, statements);
      return statements.table_of(lines.name(), std::move(samples));
    }
    const bool is_accessions = is("!Sample_geo_accession");
    const bool is_supplement = is("!Series_supplementary_file");
    const bool describes = is("!Sample_title") || is("!Sample_source_name") ||
                           is("!Sample_characteristics") || is("!Sample_description");
    if (!is_accessions && !is_supplement && !describes) continue;
    const auto row = static_cast<Index>(grid.rows());
    const std::size_t end = line->find_first_of("\t,;");
    read_row(*line, lines, {end == std::string_view::npos ? '\t' : (*line)[end]}, grid);
    if (describes) described.push_back(row);
    for (std::size_t c = 1; !describes && c < grid.extent(row); ++c) {
      const std::string text = grid.text(row, c);
      (is_accessions ? samples : supplements).push_back(text.substr(text.rfind('/') + 1));
    }
  }
  refuse(lines.place(), "the file is cut off before its table. Download it again.");
}

}  // namespace

bool is_soft(std::string_view head) { return starts_with_tag(head, "^"); }

Table read_soft(LineReader& lines, const InputOptions& options) {
  GeoStatements subsets = read_soft_subsets(lines);
  const Grid grid = read_geo_rows(lines, false, options);
  if (grid.rows() < 2) refuse(lines.name(), "the DataSet's table has no rows. Download it again.");
  // A "full" file has many columns of gene annotation after the samples, and may omit empty ones.
  std::size_t end = 2;
  while (grid.text(0, end).starts_with("GSM")) ++end;
  if (end == 2) end = grid.extent(0);
  Layout layout = fixed_layout(grid, 1, 2, end);
  Table table = extract_table(grid, layout, options, 1);
  annotate_by_accession(subsets.table_of(table.source, table.samples), table);
  table.format = "GEO DataSet";
  return table;
}

bool is_series_matrix(std::string_view head) {
  return starts_with_tag(head, "!Series_") || starts_with_tag(head, "!Sample_");
}

Table read_series_samples(LineReader& lines) {
  Names supplements;
  return read_series_head(lines, supplements);
}

Table read_series_matrix(LineReader& lines, const InputOptions& options) {
  Names supplements;
  const Table known = read_series_head(lines, supplements);
  const Grid grid = read_geo_rows(lines, true, options);
  if (grid.rows() < 2) {
    std::erase_if(supplements,
                  [](const auto& name) { return name.find('.') == std::string::npos; });
    refuse(lines.name(),
           "the series describes {} but has no data rows, as is usual for RNA-seq. Download the "
           "count table from the series' page at GEO{}, and give that, with this file as --labels.",
           counted(known.samples.size(), "sample"),
           supplements.empty()
               ? ""
               : fmt::format(" (its supplementary files: {})", listed(supplements, 4)));
  }
  Table table = extract_table(grid, fixed_layout(grid, 1, 1, grid.extent(0)), options);
  annotate_by_accession(known, table);
  table.format = "GEO series matrix";
  return table;
}

}  // namespace svmrce
