#include "io/formats/count_files.hpp"

#include <algorithm>

#include "io/formats/delimited.hpp"
#include "io/labels/match_ids.hpp"
#include "io/layout/layout.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/limits.hpp"
#include "io/named_files.hpp"

namespace svmrce {
namespace {

/// Rows of a name and a count. HTSeq may put a symbol between them, featureCounts five columns.
bool has_one_count_column(std::string_view head) {
  auto lines = pieces_of(head, "\n");
  std::erase_if(lines, [](auto line) { return line.starts_with('#'); });
  if (lines.size() < 3) return false;
  const bool is_feature_counts = lines[0].starts_with("Geneid\tChr\t");
  const bool is_sheet = std::ranges::any_of(
      pieces_of(lines[0], "\t"), [](auto cell) { return describes_samples(heading_kind(cell)); });
  return !is_sheet && std::all_of(lines.begin() + 1, lines.end(), [&](auto line) {
    const auto cells = pieces_of(line, "\t");
    const bool fits = is_feature_counts
                          ? cells.size() == 7
                          : cells.size() == 2 || (cells.size() == 3 && !is_digit(cells[1][0]));
    return fits && all_digits(cells.back());
  });
}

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

}  // namespace

bool is_star(std::string_view head) {
  if (head.starts_with("N_unmapped\t"))
    return pieces_of(head.substr(0, head.find('\n')), "\t").size() == 4;
  return head.find("\tunstranded\tstranded_first\t") != std::string_view::npos;
}

std::vector<std::filesystem::path> count_files_in(const std::filesystem::path& folder,
                                                  const InputOptions& options) {
  auto files = visible_files_in(folder, options);
  std::erase_if(files, [&](const std::filesystem::path& path) {
    if (path.extension() == ".summary" || are_same_file(path, options.labels, options)) return true;
    try {
      InputFile file = open_input(path, options);
      if (file.kind() != InputFile::Kind::text) return true;
      LineReader lines = file.lines(options.encoding);
      const std::string_view head = lines.ahead(8);
      const bool is_stub =
          std::ranges::count(head, '\n') < 3 && names_count_file(path.filename().string());
      return !is_stub && !is_star(head) && !has_one_count_column(head);
    } catch (const InputError&) {
      // A damaged file that is named as counts must be refused later, not passed over.
      return !names_count_file(path.filename().string());
    }
  });
  return files;
}

Table read_count_file(LineReader& lines, const InputOptions& options) {
  const bool from_star = is_star(lines.ahead(8));
  while (lines.ahead(1).starts_with('#')) lines.next();
  Grid grid(lines.name(), options);
  read_rows(lines, {}, grid);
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
  return table;
}

Table read_count_files(const std::filesystem::path& folder,
                       const std::vector<std::filesystem::path>& files,
                       const InputOptions& options) {
  Table table;
  for (std::size_t sample = 0; sample < files.size(); ++sample) {
    LineReader lines = open_input(files[sample], options).lines(options.encoding);
    const Table one = read_count_file(lines, options);
    if (sample == 0) {
      check_shape(folder.string(), files.size(), one.features.size());
      table = one;
      table.values = Matrix(files.size(), one.features.size());
      table.samples.clear();
    }
    const Indices places = align_genes(table, one, files[0].filename().string());
    for (std::size_t gene = 0; gene < places.size(); ++gene)
      table.values(sample, gene) = one.values(0, places[gene]);
    table.samples.push_back(one.samples.front());
  }
  table.source = folder.string();
  return table;
}

}  // namespace svmrce
