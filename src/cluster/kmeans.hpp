#pragma once

#include <vector>

#include "core/matrix.hpp"
#include "core/random.hpp"

namespace svmrce {

/// k-means of the rows `genes` of `profiles` (standardised) on 1 - Pearson's r: random genes as
/// centres, one start, at most 10 rounds. Returns the cluster of each gene, below `k`; some
/// clusters may be empty. `k` is at most the number of genes.
Indices kmeans(const Matrix& profiles, IndexSpan genes, std::size_t k, Seed seed);

struct KmeansRun {
  std::size_t k;
  Seed seed;
};

/// The same for each of several runs, which share the preparation of the genes.
std::vector<Indices> kmeans_runs(const Matrix& profiles, IndexSpan genes,
                                 std::span<const KmeansRun> runs);

}  // namespace svmrce
