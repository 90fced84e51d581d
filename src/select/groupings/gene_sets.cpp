#include <algorithm>

#include "core/error.hpp"
#include "select/groupings.hpp"
#include "select/groupings/rows.hpp"

namespace svmrce {

Grouping gene_set_grouping(const TrainingSet& training) {
  const KnownRows rows(training);
  std::vector<Group> sets;
  for (Index set = 0; set < training.knowledge.sets.size(); ++set) {
    Indices genes = rows.of(training.knowledge.sets[set].genes);
    if (!genes.empty()) sets.push_back({std::move(genes), set});
  }
  if (sets.empty()) {
    throw InputError(
        "None of the genes that passed the filter is in a gene set. Keep more genes with --filter "
        "(or all, with --filter none), or give sets that cover more of them.");
  }

  return {[sets = std::move(sets), &training](IndexSpan genes, std::size_t, Seed) {
    const std::vector<bool> survives = membership(genes, training.genes());
    std::vector<Group> groups = sets;
    for (Group& group : groups) std::erase_if(group.genes, [&](Index g) { return !survives[g]; });
    std::erase_if(groups, [](const Group& group) { return group.genes.empty(); });
    return groups;
  }};
}

}  // namespace svmrce
