#include "learn/forest/lane_forest.hpp"

#include "learn/forest/draws.hpp"

namespace svmrce {

ForestPlan::ForestPlan(const Labels& labels, std::span<const Split> all_folds,
                       std::size_t tree_count, Seed forest_seed)
    : folds(all_folds),
      trees(tree_count),
      seed(forest_seed),
      negatives(std::ranges::count(labels, 0)),
      bags(folds.size()) {
  std::array<std::size_t, 2> next_slot = {0, negatives};
  for (const auto label : labels) slots.push_back(next_slot[label]++);
  for (std::size_t f = 0; f < folds.size(); ++f) {
    BalancedBags source(labels, folds[f].train, seed / f);
    for (std::size_t t = 0; t < trees; ++t) {
      source.draw([&](Index sample) { bags[f].push_back(slots[sample]); });
    }
  }
}

}  // namespace svmrce
