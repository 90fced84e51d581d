#pragma once

#include "learn/learner.hpp"

namespace svmrce {

// The SVM on the kernel exp(-|u - v|^2 / genes).

KernelModel fit_rbf(Examples examples, IndexSpan genes, const LearnerOptions& options);

std::unique_ptr<FoldTrainer> make_rbf_fold_trainer(Examples examples, std::span<const Split> folds,
                                                   const LearnerOptions& options);

/// Turns the samples' dot products into exp(-gamma * |u - v|^2).
void make_gaussian(float gamma, Matrix& gram);

/// The same for one row of a `Matrix`; `squares` are the samples' products with themselves.
void make_gaussian_row(float gamma, const AlignedFloats& squares, std::size_t sample,
                       std::span<float> row);

}  // namespace svmrce
