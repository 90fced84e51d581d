#include <algorithm>

#include "core/order.hpp"
#include "io/formats/formats.hpp"
#include "io/knowledge/gene_finder.hpp"
#include "io/knowledge/knowledge.hpp"
#include "io/limits.hpp"
#include "io/text/levels.hpp"

namespace svmrce {
namespace {

/// A SIF line is a node, a kind of interaction, and any number of other nodes.
bool is_sif(const Grid& grid, const GeneFinder& finder) {
  if (lowered(std::filesystem::path(grid.source).filename().string()).find(".sif") !=
      std::string::npos)
    return true;
  Names kinds;
  for (std::size_t row = 0; row < std::min<std::size_t>(grid.rows(), 1000); ++row) {
    if (grid.extent(row) < 3 || grid.value(row, 1) != kWord) continue;
    kinds.push_back(grid.text(row, 1));
    if (!finder.find(kinds.back()).empty()) return false;
  }
  return !kinds.empty() && levels_of(kinds).size() <= std::min<std::size_t>(20, kinds.size() / 2);
}

bool heads_nodes(const std::string& heading) {
  return has_word(heading,
                  "gene genea geneb protein proteina proteinb node source target from to symbol "
                  "symbola symbolb interactor id");
}

/// Calls `visit` with the two names of each edge.
template <class Visit>
void for_each_edge(const Grid& grid, const GeneFinder& finder, const Visit& visit) {
  if (is_sif(grid, finder)) {
    for (std::size_t row = 0; row < grid.rows(); ++row) {
      const std::string from = grid.text(row, 0);
      if (from.starts_with('#')) continue;
      if (grid.extent(row) == 2)
        refuse(grid.place(row), "SIF needs a node, a kind of interaction and another node.");
      for (std::size_t c = 2; c < grid.extent(row); ++c) visit(from, grid.text(row, c));
    }
    return;
  }
  const Indices rows = rows_of_names(grid);
  const Indices columns = finder.columns_by_matches(grid, rows);
  if (columns.size() < 2)
    refuse(grid.source, "a network needs SIF, or a table with two columns of genes.");
  for (const Index row : rows) {
    const std::string from = grid.text(row, columns[0]);
    const bool is_header = row == rows[0] && finder.find(from).empty() && heads_nodes(from);
    if (!is_header) visit(from, grid.text(row, columns[1]));
  }
}

}  // namespace

void add_network(InputFile& file, const std::string& encoding, Dataset& data) {
  const GeneFinder finder(data);
  const Grid grid = read_names(file, encoding);
  auto& neighbours = data.knowledge.neighbours;
  neighbours.assign(data.genes.size(), {});
  std::set<std::string> nodes;
  std::size_t listed_edges = 0, links = 0;
  for_each_edge(grid, finder, [&](const std::string& from, const std::string& to) {
    if (from.empty() || to.empty()) return;
    ++listed_edges;
    nodes.insert(from);
    nodes.insert(to);
    if (from == to) return;
    for (const Index a : finder.find(from)) {
      for (const Index b : finder.find(to)) {
        if (a == b) continue;
        check_size(file.name(), ++links, kMaxSheetCells);
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
      }
    }
  });
  if (listed_edges == 0)
    refuse(file.name(), "holds no edges. A network needs SIF, or two columns of genes.");
  const std::size_t found = finder.count_found(file.name(), nodes);

  std::size_t ends = 0;
  for (Indices& genes : neighbours) {
    std::ranges::sort(genes);
    genes.erase(std::unique(genes.begin(), genes.end()), genes.end());
    ends += genes.size();
  }
  if (ends == 0)
    refuse(file.name(), "none of its edges joins two genes of the data. Give a larger network.");
  data.notes.push_back(
      fmt::format("Network: {} of {} matched the data, joined by {} ({} in the file).",
                  fmt::group_digits(found), counted(nodes.size(), "gene"),
                  counted(ends / 2.0, "edge"), fmt::group_digits(listed_edges)));
}

}  // namespace svmrce
