#include "io/genes/gene_order.hpp"

#include <algorithm>
#include <set>

#include "io/contents.hpp"
#include "io/genes/damaged_names.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// Sorts features by gene, then identifier, then content.
Indices sorted_features(const Table& table, const std::vector<std::string_view>& genes) {
  std::vector<std::uint64_t> contents;
  const auto content = [&](Index feature) {
    if (contents.empty()) contents = column_contents(table.values);
    return contents[feature];
  };
  const bool has_names = !are_place_names(table.features, "feature");
  Indices order = first_indices(genes.size());
  const auto precedes = [&](Index a, Index b) {
    if (has_names) {
      if (const int by_gene = genes[a].compare(genes[b]); by_gene != 0) return by_gene < 0;
      if (const int by_id = table.features[a].compare(table.features[b]); by_id != 0)
        return by_id < 0;
    }
    return content(a) < content(b);
  };
  if (!std::ranges::is_sorted(order, precedes)) std::ranges::stable_sort(order, precedes);
  return order;
}

/// Numbers the later bearers of a name, as in "TP53 (2)", avoiding every name in use.
void make_names_unique(Names& names) {
  std::set<std::string> used;
  std::string previous;
  for (std::size_t i = 0, number = 1; i < names.size(); ++i) {
    if (i == 0 || names[i] != previous) {
      previous = names[i];
      number = 1;
      if (!previous.empty()) continue;
    }
    if (used.empty()) used.insert(names.begin(), names.end());
    do {
      names[i] = previous.empty() ? fmt::format("unnamed ({})", number++)
                                  : fmt::format("{} ({})", previous, ++number);
    } while (!used.insert(names[i]).second);
  }
}

}  // namespace

Indices order_genes(const Table& table, Merge merge, Dataset& data) {
  const bool has_symbols = !table.symbols.empty();
  const bool by_symbol = has_symbols && table.symbols_are_genes && merge != Merge::keep;
  std::vector<std::string_view> genes(table.features.begin(), table.features.end());
  for (std::size_t f = 0; by_symbol && f < genes.size(); ++f) {
    if (!table.symbols[f].empty()) genes[f] = table.symbols[f];
  }
  Indices order = sorted_features(table, genes);

  Names kept_apart;
  data.genes.reserve(order.size());
  for (std::size_t i = 0; i < order.size(); ++i) {
    const std::string_view gene = genes[order[i]];
    const bool repeats =
        i > 0 && gene == genes[order[i - 1]] && !gene.empty() && !is_damaged_name(gene);
    if (repeats && merge == Merge::keep) kept_apart.emplace_back(gene);
    if (!repeats || merge == Merge::keep) {
      data.genes.emplace_back(gene);
      if (has_symbols) data.symbols.push_back(table.symbols[order[i]]);
    }
    data.gene_of_feature.push_back(static_cast<Index>(data.genes.size() - 1));
  }
  make_names_unique(data.genes);
  data.features = gather(table.features, order);

  kept_apart.erase(std::unique(kept_apart.begin(), kept_apart.end()), kept_apart.end());
  if (!kept_apart.empty()) {
    data.notes.push_back(fmt::format(
        "Repeated identifiers are kept apart by a number after the name: {}.", listed(kept_apart)));
  }
  if (const auto blank = static_cast<std::size_t>(std::ranges::count(genes, ""))) {
    data.notes.push_back(fmt::format("Kept {} without an identifier, as \"unnamed (1)\" and so on.",
                                     counted(blank, "feature")));
  }
  return order;
}

}  // namespace svmrce
