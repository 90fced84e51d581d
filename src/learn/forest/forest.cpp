#include "learn/forest/forest.hpp"

#include <numeric>

#include "core/parallel.hpp"
#include "learn/forest/lane_forest.hpp"
#include "learn/forest/tree_grower.hpp"

namespace svmrce {

ForestModel fit_forest(Examples examples, IndexSpan genes, std::size_t trees, Seed seed) {
  TreeGrower grower(examples, genes);
  const Labels& labels = examples.subjects.labels;
  BalancedBags bags(labels, first_indices(labels.size()), seed);
  GeneLottery lottery(genes.size(), seed / "genes");
  ForestModel forest;
  for (std::size_t t = 0; t < trees; ++t) forest.trees.push_back(grower.grow(bags, lottery));
  forest.importance = grower.impurity_falls();
  const double total = std::accumulate(forest.importance.begin(), forest.importance.end(), 0.0);
  if (total > 0) {
    for (float& importance : forest.importance) importance /= total;
  }
  return forest;
}

std::unique_ptr<FoldTrainer> make_forest_fold_trainer(Examples examples,
                                                      std::span<const Split> folds,
                                                      std::size_t trees, Seed seed) {
  // In lanes every node passes over all samples, however few it holds, and all bags are stored.
  constexpr std::size_t kMostInLanes = 2000;
  constexpr std::size_t kMostStoredDraws = std::size_t{1} << 26;
  const Labels& labels = examples.subjects.labels;
  if (labels.size() > kMostInLanes || labels.size() * folds.size() * trees > kMostStoredDraws) {
    return fold_trainer_of([=](IndexSpan genes, Matrix& decisions) {
      decide_forest_trees(examples, genes, folds, trees, seed, decisions);
    });
  }
  return fold_trainer_of([examples, plan = ForestPlan(labels, folds, trees, seed)](
                             IndexSpan genes, Matrix& decisions) {
    decide_forest_lanes(plan, examples.profiles, genes, decisions);
  });
}

void decide_forest_trees(Examples examples, IndexSpan genes, std::span<const Split> folds,
                         std::size_t trees, Seed seed, Matrix& decisions) {
  TreeGrower grower(examples, genes);
  for (std::size_t f = 0; f < folds.size(); ++f) {
    throw_if_cancelled();
    const Indices& test = folds[f].test;
    BalancedBags bags(examples.subjects.labels, folds[f].train, seed / f);
    GeneLottery lottery(genes.size(), seed / "genes");
    std::vector<float> votes(test.size());
    for (std::size_t t = 0; t < trees; ++t) {
      const Tree& tree = grower.grow(bags, lottery);
      for (std::size_t i = 0; i < test.size(); ++i) {
        votes[i] += vote_of(tree, examples.profiles, genes, test[i]);
      }
    }
    for (std::size_t i = 0; i < test.size(); ++i) decisions(test[i], f) = votes[i] / trees;
  }
}

}  // namespace svmrce
