#pragma once

#include <span>
#include <vector>

#include "core/matrix.hpp"

namespace svmrce {

struct DualSolution {
  /// y * alpha for each sample. The decision for x is the sum of coefficient * K(sample, x), plus
  /// the intercept.
  std::vector<float> coefficients;
  /// That sum without the intercept, for every sample, held out or not.
  std::vector<float> outputs;
  float intercept = 0;  ///< The middle of its optimal interval.
};

/// Fills the column `fold` of `decisions` (samples x folds).
inline void set_decisions(const DualSolution& dual, std::size_t fold, Matrix& decisions) {
  for (std::size_t i = 0; i < decisions.rows(); ++i) {
    decisions(i, fold) = dual.outputs[i] + dual.intercept;
  }
}

/// The kernel values of all pairs of samples, a row at a time.
class Kernel {
 public:
  virtual ~Kernel() = default;
  virtual float diagonal(std::size_t sample) const = 0;
  /// Laid out as a row of a `Matrix`; `scratch` is one that it may fill and return.
  virtual const float* row(std::size_t sample, std::span<float> scratch) const = 0;
};

/// Solves the SVM on `kernel`, in double. A sample of cost 0 is held out.
/// `start` is empty, or coefficients that sum to 0 and lie within the costs.
DualSolution solve_dual(const Kernel& kernel, const Labels& labels, std::span<const float> costs,
                        std::span<const float> start = {});

/// The same, on the kernel values `gram` (samples x samples).
DualSolution solve_dual(const Matrix& gram, const Labels& labels, std::span<const float> costs,
                        std::span<const float> start = {});

/// Only the coefficients, and only until the dual objective has risen by `enough` from `start`:
/// a quick way to show that the optimum lies above a bound.
std::vector<float> raise_dual(const Kernel& kernel, const Labels& labels,
                              std::span<const float> costs, std::span<const float> start,
                              double enough);

}  // namespace svmrce
