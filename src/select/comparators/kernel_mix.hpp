#pragma once

#include <cmath>
#include <span>
#include <vector>

#include "select/comparators/candidate_kernels.hpp"

namespace svmrce {

/// An SVM on the best mix of a Gaussian and a quadratic kernel.
struct MixFit {
  double objective = HUGE_VAL;   ///< Lower is better.
  double quadratic_share = 0.5;  ///< The rest of the mix is Gaussian.
  std::vector<float> coefficients;
};

/// The objective of multiple kernel learning for a growing list of genes and one candidate.
class KernelMix {
 public:
  KernelMix(const Matrix& profiles, const Labels& labels, std::vector<float> costs);

  /// Adds the gene to the list.
  void accept(Index gene) { kernels_.accept(gene); }

  /// Fits the list and `candidate`, starting from an earlier fit or an empty one. It gives up, with
  /// an infinite objective, once it is sure that the objective is not below `to_beat`.
  MixFit fit(Index candidate, const MixFit& start, double to_beat);

 private:
  /// For fixed coefficients the dual objective is a straight line in the quadratic share, and it
  /// lies below the true objective at every share.
  struct Line {
    double alphas = 0;
    double gaussian = 0;  ///< c'Kc / 2.
    double quadratic = 0;

    double slope() const { return gaussian - quadratic; }
    double at(double share) const { return alphas - gaussian + share * slope(); }
    double lowest() const { return at(slope() < 0 ? 1 : 0); }
  };

  /// Shrinks coefficients that were fitted before the candidate made the kernels larger.
  Line adapt(std::vector<float>& coefficients);
  Line line_of(std::span<const float> coefficients);

  const Labels& labels_;
  std::vector<float> costs_;
  CandidateKernels kernels_;
  bool needs_gaussian_ = false;  ///< For this candidate.
};

}  // namespace svmrce
