// Tells per-sample count files from whatever else lies in their folder.

#include <algorithm>
#include <set>

#include "io/formats/count_files.hpp"
#include "io/formats/delimited.hpp"
#include "io/labels/match_ids.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/named_files.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// What the first lines of a file show.
struct CountSigns {
  bool is_sure = false;
  /// Empty unless the rows are a name and a number, in whatever spelling.
  std::string gene = {};
};

/// HTSeq may put a symbol between the name and the count, featureCounts five columns.
CountSigns signs_of_counts(std::string_view head, bool is_named_so) {
  if (is_star(head) || (is_named_so && std::ranges::count(head, '\n') < 3)) return {true};
  LineReader lines(memory_source("", head));
  while (lines.ahead(1).starts_with('#')) lines.next();
  Grid grid("");
  const Dialect dialect = resaved_dialect(lines, DecimalMark::point, grid);
  read_rows(lines, dialect, grid);
  if (grid.rows() < 3) return {};
  const std::size_t width = grid.extent(1);
  const bool is_feature_counts =
      width == 7 && grid.text(0, 0) == "Geneid" && grid.text(0, 1) == "Chr";
  if (heading_kind(grid.text(0, width - 1)) == Heading::gene_detail) return {};
  for (std::size_t c = 0; c < width; ++c) {
    if (describes_samples(heading_kind(grid.text(0, c)))) return {};
  }
  bool is_plain = dialect.separator == '\t';
  for (std::size_t row = 1; row < grid.rows(); ++row) {
    const std::size_t cells = grid.extent(row);
    const std::string count = grid.text(row, cells - 1);
    const bool fits = is_feature_counts
                          ? cells == 7
                          : cells == 2 || (cells == 3 && !is_digit(grid.text(row, 1)[0]));
    if (!fits || !is_digit(count[0])) return {};
    is_plain &= all_digits(count);
  }
  return {is_plain || is_named_so, grid.text(1, 0)};
}

CountSigns signs_of_counts(const std::filesystem::path& path, const InputOptions& options) {
  if (path.extension() == ".summary" || are_same_file(path, options.labels, options)) return {};
  const bool is_named_so = names_count_file(path.filename().string());
  try {
    InputFile file = open_input(path, options);
    if (file.kind() != InputFile::Kind::text) return {};
    LineReader lines = file.lines(options.encoding);
    return signs_of_counts(lines.ahead(8), is_named_so);
  } catch (const InputError&) {
    // A damaged file that is named as counts must be refused later, not passed over.
    return {is_named_so};
  }
}

}  // namespace

bool is_star(std::string_view head) {
  const auto cells =
      pieces_of(head.substr(0, std::min<std::size_t>(head.find('\n'), 200)), "\t,;\"");
  if (cells.size() == 4 && cells[0] == "N_unmapped") return true;
  return head.substr(0, 1000).find("\tunstranded\tstranded_first\t") != std::string_view::npos;
}

std::vector<std::filesystem::path> count_files_in(const std::filesystem::path& folder,
                                                  const InputOptions& options) {
  const auto all = visible_files_in(folder, options);
  std::vector<CountSigns> signs;
  std::set<std::string> genes;
  for (const auto& path : all) {
    signs.push_back(signs_of_counts(path, options));
    if (signs.back().is_sure && !signs.back().gene.empty()) genes.insert(signs.back().gene);
  }
  // A file that a spreadsheet has saved again is known by its genes.
  std::vector<std::filesystem::path> files;
  for (std::size_t i = 0; i < all.size(); ++i) {
    if (signs[i].is_sure || genes.contains(signs[i].gene)) files.push_back(all[i]);
  }
  return files;
}

}  // namespace svmrce
