#pragma once

#include <span>
#include <vector>

#include "core/matrix.hpp"

namespace svmrce {

/// The kernels exp(-|u - v|^2 / 2) and (u.v + 1)^2 over a growing list of genes and one candidate.
/// A mix of them has `share` of the second. A fit needs only the rows of its support vectors, so
/// rows are made when they are asked for.
class CandidateKernels {
 public:
  explicit CandidateKernels(const Matrix& profiles) : profiles_(profiles) {}

  /// Adds the gene to the list.
  void accept(Index gene);
  void set_candidate(Index gene);

  /// `scratch` is a row of a `Matrix` that it may fill and return.
  const float* row(std::size_t sample, float share, std::span<float> scratch);
  /// It rounds as the rows do, or SMO could overshoot between two close samples for ever.
  AlignedFloats diagonal(float share) const;
  /// c'Kc / 2.
  double half_square(std::span<const float> coefficients, float share);

  /// No eigenvalue of the Gaussian kernel exceeds this, whichever gene is the candidate.
  double gaussian_ceiling() const { return gaussian_ceiling_; }

 private:
  static constexpr float kGamma = 0.5;

  std::size_t samples() const { return profiles_.columns(); }
  const float* gaussian_row(std::size_t sample);

  const Matrix& profiles_;
  Matrix products_{samples(), samples()};  ///< Of the samples, over the list.
  Matrix gaussian_ = products_;
  std::vector<bool> has_gaussian_ = std::vector<bool>(samples());
  const float* candidate_ = nullptr;
  /// Each sample's squared length over the list, and over the list and the candidate.
  AlignedFloats list_squares_ = AlignedFloats(profiles_.stride());
  AlignedFloats squares_ = list_squares_;
  double gaussian_ceiling_ = samples();
};

}  // namespace svmrce
