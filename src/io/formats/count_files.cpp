#include "io/formats/count_files.hpp"

#include <algorithm>

#include "io/formats/delimited.hpp"
#include "io/labels/match_ids.hpp"
#include "io/layout/layout.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/limits.hpp"
#include "io/named_files.hpp"
#include "io/text/numbers.hpp"

namespace svmrce {
namespace {

void note_strandedness(const Grid& grid, Index first_row, Index unstranded, Notes& notes) {
  double forward = 0, reverse = 0;
  for (Index row = first_row; row < grid.rows(); ++row) {
    if (grid.text(row, 0).starts_with("N_")) continue;
    forward += grid.value(row, unstranded + 1);
    reverse += grid.value(row, unstranded + 2);
  }
  std::string note = "Of STAR's three columns of counts, the unstranded one was read.";
  if (forward > 4 * reverse || reverse > 4 * forward) {
    note += fmt::format(" The library looks stranded: --strand {} reads that column.",
                        forward > reverse ? "forward" : "reverse");
  }
  notes.push_back(std::move(note));
}

/// Where each of `table`'s genes stands in `other`.
Indices align_genes(const Table& table, const Table& other, const std::string& first_file) {
  Indices places = first_indices(other.features.size());
  if (other.features == table.features) return places;
  const auto by_name = [](const Names& names) {
    Indices order = first_indices(names.size());
    std::ranges::stable_sort(order, {}, [&](Index i) -> const std::string& { return names[i]; });
    return order;
  };
  const Indices ours = by_name(table.features);
  const Indices theirs = by_name(other.features);
  if (gather(table.features, ours) != gather(other.features, theirs)) {
    refuse(other.source,
           "its {} are not the {} of {}. One file is cut off, or they were counted against "
           "different annotations.",
           counted(theirs.size(), "gene"), counted(ours.size(), "gene"), first_file);
  }
  for (std::size_t i = 0; i < ours.size(); ++i) places[ours[i]] = theirs[i];
  return places;
}

/// One sample's table, and where the counts stand in its file.
struct CountFile {
  Table table;
  std::size_t width;
  std::size_t column;
};

CountFile read_counts(LineReader& lines, const InputOptions& options) {
  const bool from_star = is_star(lines.ahead(8));
  while (lines.ahead(1).starts_with('#')) lines.next();
  Grid grid(lines.name(), options);
  read_delimited(lines, options.decimal, grid);
  if (grid.rows() < 2) refuse(lines.name(), "holds no counts.");

  // The Genomic Data Commons adds a header, and columns on either side of STAR's three.
  const auto width = static_cast<Index>(grid.extent(0));
  const Index first_row = grid.value(0, width - 1) == kWord;
  Index column = from_star ? 1 : width - 1;
  while (from_star && first_row == 1 && column < width && grid.text(0, column) != "unstranded")
    ++column;
  const Index unstranded = column;
  if (from_star) column += static_cast<Index>(options.strand);
  if (column == 0 || column >= width) refuse(grid.place(0), "a gene and its count are needed.");

  Layout layout = fixed_layout(grid, first_row, column, column + 1);
  layout.rows.names = kNoIndex;
  const bool has_symbols = unstranded == 2 || (from_star && unstranded > 2);
  Table table = extract_table(grid, std::move(layout), options, has_symbols ? 1 : kNoIndex);
  table.samples = {without_file_endings(lines.name())};
  table.format = from_star ? "STAR gene counts" : width == 7 ? "featureCounts" : "HTSeq counts";
  if (from_star && options.strand == Strand::unstranded)
    note_strandedness(grid, first_row, unstranded, table.notes);
  return {std::move(table), width, column};
}

/// Nearly every file of a folder is the first but for its counts, and needs no table of its own.
/// False if this one differs in more.
bool read_counts_like(const CountFile& first, LineReader lines, std::span<float> counts) {
  const Names& genes = first.table.features;
  std::size_t gene = 0;
  while (const auto line = lines.next()) {
    std::size_t name_end = line->size(), start = 0, end = line->size(), tabs = 0;
    for (std::size_t at = 0; at < line->size(); ++at) {
      if ((*line)[at] != '\t') continue;
      if (++tabs == 1) name_end = at;
      if (tabs == first.column) start = at + 1;
      if (tabs == first.column + 1) end = at;
    }
    const std::string_view name = line->substr(0, name_end);
    if (gene < genes.size() && name == genes[gene]) {
      const auto count = parse_count(line->substr(start, end - start));
      if (!count || tabs + 1 != first.width) return false;
      counts[gene++] = static_cast<float>(*count);
    } else if (!name.starts_with('#') && !names_total(name) &&
               heading_kind(name) != Heading::gene_id) {
      return false;
    }
  }
  return gene == genes.size();
}

}  // namespace

Table read_count_file(LineReader& lines, const InputOptions& options) {
  return read_counts(lines, options).table;
}

Table read_count_files(const std::filesystem::path& folder,
                       const std::vector<std::filesystem::path>& files,
                       const InputOptions& options) {
  const auto open = [&](std::size_t sample) {
    return open_input(files[sample], options).lines(options.encoding);
  };
  LineReader lines = open(0);
  const CountFile first = read_counts(lines, options);
  Table table = first.table;
  check_shape(folder.string(), files.size(), table.features.size());
  table.source = folder.string();
  table.values = Matrix(files.size(), table.features.size());
  table.samples.clear();
  for (std::size_t sample = 0; sample < files.size(); ++sample) {
    table.samples.push_back(without_file_endings(files[sample].string()));
    if (read_counts_like(first, open(sample), table.values.row(sample))) continue;
    lines = open(sample);
    const Table one = read_count_file(lines, options);
    const Indices places = align_genes(table, one, files[0].filename().string());
    for (std::size_t gene = 0; gene < places.size(); ++gene)
      table.values(sample, gene) = one.values(0, places[gene]);
  }
  return table;
}

}  // namespace svmrce
