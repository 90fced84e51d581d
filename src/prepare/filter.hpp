#pragma once

#include <vector>

#include "core/matrix.hpp"
#include "resample/splits.hpp"

namespace svmrce {

/// One split's samples on the genes that passed its filter, standardised on its training samples.
/// Rows are in order of falling |t|, then of gene; selectors know a gene by its row.
struct FilteredPart {
  Indices genes;         ///< The column of the values that each row came from.
  std::vector<float> t;  ///< Welch's t, positive minus negative; infinite with no variance within.
  std::vector<float> centre;
  std::vector<float> scale;
  Matrix train;  ///< Genes x training samples: mean 0, variance 1 (divisor n).
  Matrix test;   ///< Genes x held-out samples.
};

/// Welch's t of each column of `values` on the samples `train`; NaN where it is constant or NaN.
std::vector<float> welch_t(const Matrix& values, const Labels& labels, IndexSpan train);

/// The `keep` genes (0: all) of the largest |t|, largest first, without those whose t is NaN.
Indices strongest_genes(std::span<const float> t, std::size_t keep);

/// Keeps the `keep` genes (0: all) of `values` (samples x genes) with the largest Welch's |t| on
/// the training samples. Genes that are constant or NaN there are set aside.
FilteredPart filter_and_scale(const Matrix& values, const Labels& labels, const Split& split,
                              std::size_t keep);

}  // namespace svmrce
