#pragma once

#include <cstdint>

#include "learn/learner.hpp"

namespace svmrce {

/// The samples that every fold's trees draw, which are the same for any genes.
struct ForestPlan {
  ForestPlan(const Labels& labels, std::span<const Split> folds, std::size_t trees, Seed seed);

  std::span<const Split> folds;
  std::size_t trees;
  Seed seed;
  Indices slots;  ///< Numbers the samples, the negatives first.
  std::size_t negatives;
  std::vector<std::vector<std::uint16_t>> bags;  ///< Per fold, the slots of one tree after another.
};

/// Gives the votes of `decide_forest_trees`, but grows the forests of many folds at once.
void decide_forest_lanes(const ForestPlan& plan, const Matrix& profiles, IndexSpan genes,
                         Matrix& decisions);

}  // namespace svmrce
