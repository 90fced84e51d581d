#pragma once

#include "learn/svm/fold_plan.hpp"

namespace svmrce {

/// Fits the SVM on the kernel values `gram` (samples x samples, at most 1) to each fold of the
/// plan, and sets `decisions` (samples x folds). Returns the folds whose duality gap stayed too
/// large, which the caller must solve in another way.
[[nodiscard]] Indices descend_on_kernel(const FoldPlan& plan, const Matrix& gram,
                                        Matrix& decisions);

}  // namespace svmrce
