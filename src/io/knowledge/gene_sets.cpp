#include <algorithm>
#include <map>
#include <utility>

#include "io/formats/formats.hpp"
#include "io/knowledge/gene_finder.hpp"
#include "io/knowledge/knowledge.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/limits.hpp"
#include "io/text/levels.hpp"
#include "io/text/numbers.hpp"

namespace svmrce {
namespace {

using NamedSets = std::map<std::string, std::set<std::string>>;

/// Unlike a table's, the lines of a GMT file differ in length.
bool is_gmt(const std::string& name, std::string_view head) {
  if (lowered(name).find(".gmt") != std::string::npos) return true;
  std::set<std::ptrdiff_t> widths;
  for (std::size_t start = 0; start < head.size();) {
    const std::string_view line = head.substr(start, head.find('\n', start) - start);
    if (const auto tabs = std::ranges::count(line, '\t'); tabs >= 2) widths.insert(tabs);
    start += line.size() + 1;
  }
  return widths.size() > 1;
}

/// Each line is a name, a description that may be empty, and the genes.
NamedSets read_gmt(LineReader& lines) {
  NamedSets sets;
  std::size_t members = 0;
  while (const auto line = lines.next()) {
    if (trimmed(*line).empty() || line->starts_with('#')) continue;
    const std::size_t name_end = line->find('\t');
    if (name_end == std::string_view::npos) {
      refuse(lines.place(), "GMT needs a name, a description and genes, separated by tabs.");
    }
    const auto unquoted = [](std::string_view cell) {
      return std::string(cell.size() > 1 && cell.front() == '"' && cell.back() == '"'
                             ? cell.substr(1, cell.size() - 2)
                             : cell);
    };
    auto& genes = sets[unquoted(trimmed(line->substr(0, name_end)))];
    const std::size_t first_gene = std::min(line->find('\t', name_end + 1), line->size());
    for (const auto gene : pieces_of(line->substr(first_gene), "\t")) {
      // Enrichr may add a weight, as in "TP53,1.0".
      const std::size_t comma = gene.rfind(',');
      const bool has_weight =
          comma != std::string_view::npos && parse_number(gene.substr(comma + 1));
      genes.insert(unquoted(has_weight ? gene.substr(0, comma) : gene));
      check_size(lines.name(), ++members, kMaxSheetCells);
    }
  }
  return sets;
}

NamedSets read_pairs(const Grid& grid, const GeneFinder& finder) {
  Indices rows = rows_of_names(grid);
  const Indices columns = finder.columns_by_matches(grid, rows);
  if (columns.size() < 2) {
    refuse(grid.source,
           "gene sets need GMT, or a table with a column of sets and a column of genes.");
  }
  const auto holds_genes = [&](Index column) {
    return std::ranges::any_of(
        rows, [&](Index row) { return !finder.find(grid.text(row, column)).empty(); });
  };
  if (columns.size() > 3 && holds_genes(columns[3])) {
    refuse(
        grid.source,
        "has genes in many columns. Save it as GMT, with a set on each line and tabs between its "
        "name, a description and its genes; or list pairs of set and gene.");
  }
  const auto heads = [&](Index column, std::string_view words) {
    return is_one_of(plain_key(grid.text(rows[0], column)), words);
  };
  const auto column_headed = [&](std::string_view words, Index except) {
    for (Index column = 0; column < columns.size(); ++column) {
      if (column != except && heads(column, words)) return column;
    }
    return kNoIndex;
  };
  constexpr std::string_view kGeneHeadings =
      "gene genes targetgene target targets symbol genesymbol targetsymbol genename member";
  constexpr std::string_view kSetHeadings =
      "mirna mir microrna maturemirnaid set geneset setname gsname pathway pathwayname term group "
      "groupname module tf source";

  Index genes = columns[0];
  if (!holds_genes(genes))
    genes = std::min<Index>(column_headed(kGeneHeadings, kNoIndex),
                            static_cast<Index>(columns.size() - 1));
  Index sets = column_headed(kSetHeadings, genes);
  // Regulators are genes too, so that both columns match: then the headings or the order decide.
  if (sets == kNoIndex && heads(genes, kSetHeadings) &&
      column_headed(kGeneHeadings, genes) != kNoIndex) {
    sets = std::exchange(genes, column_headed(kGeneHeadings, genes));
  }
  const bool has_header = sets != kNoIndex || heads(genes, kGeneHeadings) ||
                          names_lines(heading_kind(grid.text(rows[0], genes)));
  if (sets == kNoIndex) sets = genes == 0 ? 1 : 0;
  if (has_header) rows.erase(rows.begin());

  NamedSets named;
  for (const Index row : rows) {
    const std::string name = grid.text(row, sets);
    const std::string cell = grid.text(row, genes);
    if (means_missing(name) || means_missing(cell)) continue;
    for (const auto gene : pieces_of(cell, ",;")) named[name].emplace(gene);
  }
  return named;
}

NamedSets read_named_sets(InputFile& file, const std::string& encoding, const GeneFinder& finder) {
  if (file.kind() != InputFile::Kind::text) return read_pairs(read_names(file, encoding), finder);
  LineReader lines = file.lines(encoding);
  const std::string name = std::filesystem::path(file.name()).filename().string();
  return is_gmt(name, lines.ahead(50)) ? read_gmt(lines) : read_pairs(read_names(lines), finder);
}

}  // namespace

void add_gene_sets(InputFile& file, const std::string& encoding, Dataset& data) {
  const GeneFinder finder(data);
  const NamedSets named = read_named_sets(file, encoding, finder);
  if (named.empty()) refuse(file.name(), "holds no gene sets.");
  std::set<std::string> members;
  std::size_t pairs = 0;
  for (const auto& [name, names] : named) {
    members.insert(names.begin(), names.end());
    pairs += names.size();
    std::set<Index> genes;
    for (const auto& member : names) {
      const IndexSpan found = finder.find(member);
      genes.insert(found.begin(), found.end());
    }
    if (genes.empty()) continue;
    require_utf8(file.name(), name);
    data.knowledge.sets.push_back({name, Indices(genes.begin(), genes.end())});
  }
  const std::size_t found = finder.count_found(file.name(), members);
  data.notes.push_back(
      fmt::format("Gene sets: {} of {} matched the data, in {} of {} ({} in the file).",
                  fmt::group_digits(found), counted(members.size(), "gene"),
                  fmt::group_digits(data.knowledge.sets.size()), counted(named.size(), "set"),
                  counted(pairs, "pair")));
}

}  // namespace svmrce
