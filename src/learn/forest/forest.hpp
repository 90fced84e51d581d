#pragma once

#include "learn/learner.hpp"

namespace svmrce {

// The balanced random forest of Chen, Liaw and Breiman (2004).

ForestModel fit_forest(Examples examples, IndexSpan genes, std::size_t trees, Seed seed);

std::unique_ptr<FoldTrainer> make_forest_fold_trainer(Examples examples,
                                                      std::span<const Split> folds,
                                                      std::size_t trees, Seed seed);

/// The held-out votes of each fold's forest, grown a tree at a time.
void decide_forest_trees(Examples examples, IndexSpan genes, std::span<const Split> folds,
                         std::size_t trees, Seed seed, Matrix& decisions);

/// Halfway, unless that rounds to `high`.
inline float threshold_between(float low, float high) {
  const float halfway = (low + high) / 2;
  return halfway < high ? halfway : low;
}

/// The vote of the leaf that a column of `profiles` reaches.
inline float vote_of(const Tree& tree, const Matrix& profiles, IndexSpan genes,
                     std::size_t sample) {
  const TreeNode* node = tree.data();
  while (node->gene != kNoIndex) {
    node = &tree[node->below + (profiles(genes[node->gene], sample) > node->value)];
  }
  return node->value;
}

}  // namespace svmrce
