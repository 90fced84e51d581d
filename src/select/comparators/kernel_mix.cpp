// SimpleMKL's objective (Rakotomamonjy et al. 2008), with c = y * alpha:
//
//     min over kernel weights d   max over feasible alpha   sum alpha - sum_m d_m c'K_m c / 2.
//
// Of the linear, Gaussian and quadratic kernels, the linear one never gets weight, because
// (u.v + 1)^2 holds 2 u.v and more. What is left is convex in one number, and every SVM fit gives
// a tangent to it; the tangents on either side of the minimum bound it from below.

#include "select/comparators/kernel_mix.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

#include "learn/svm/smo.hpp"

namespace svmrce {
namespace {

constexpr double kMixGap = 0.01;
constexpr std::size_t kMostMixFits = 30;
/// How far past the objective to beat a fit goes before it is cut short. The line must clear that
/// objective at every share, which at the all-quadratic end it mostly does as soon as it does
/// there.
constexpr double kHeadroomInside = 1.05;
constexpr double kHeadroomAtEnd = 1.001;

struct MixedKernel : Kernel {
  MixedKernel(CandidateKernels& both, float quadratic_share)
      : kernels(both), share(quadratic_share), diagonals(both.diagonal(share)) {}

  float diagonal(std::size_t i) const override { return diagonals[i]; }
  const float* row(std::size_t i, std::span<float> scratch) const override {
    return kernels.row(i, share, scratch);
  }

  CandidateKernels& kernels;
  float share;
  AlignedFloats diagonals;
};

}  // namespace

KernelMix::KernelMix(const Matrix& profiles, const Labels& labels, std::vector<float> costs)
    : labels_(labels), costs_(std::move(costs)), kernels_(profiles) {}

KernelMix::Line KernelMix::line_of(std::span<const float> coefficients) {
  double alphas = 0;
  double squares = 0;
  for (const float coefficient : coefficients) {
    alphas += std::abs(coefficient);
    squares += coefficient * coefficient;
  }
  // On a long list the quadratic kernel outweighs the most that the Gaussian could be. A line
  // drawn with that most is still below the objective, and exact where it is lowest.
  const double quadratic = kernels_.half_square(coefficients, 1);
  const double most_gaussian = kernels_.gaussian_ceiling() * squares / 2;
  needs_gaussian_ |= most_gaussian >= quadratic;
  return {alphas, needs_gaussian_ ? kernels_.half_square(coefficients, 0) : most_gaussian,
          quadratic};
}

KernelMix::Line KernelMix::adapt(std::vector<float>& coefficients) {
  if (coefficients.empty()) return {};
  const Line line = line_of(coefficients);
  const double squares = 2 * std::max(line.gaussian, line.quadratic);
  if (squares <= line.alphas) return line;
  const double scale = line.alphas / squares;
  for (float& coefficient : coefficients) coefficient *= scale;
  return {scale * line.alphas, scale * scale * line.gaussian, scale * scale * line.quadratic};
}

MixFit KernelMix::fit(Index candidate, const MixFit& start, double to_beat) {
  kernels_.set_candidate(candidate);
  needs_gaussian_ = start.quadratic_share < 1;
  MixFit trial = start;
  Line line = adapt(trial.coefficients);
  double bound = line.lowest();
  std::optional<Line> falling;
  std::optional<Line> rising;
  MixFit best;
  for (std::size_t fits = 0; fits < kMostMixFits && bound < to_beat; ++fits) {
    double& share = trial.quadratic_share;
    const double enough = to_beat * (share == 1 ? kHeadroomAtEnd : kHeadroomInside);
    trial.coefficients = raise_dual(MixedKernel(kernels_, share), labels_, costs_,
                                    trial.coefficients, enough - line.at(share));
    line = line_of(trial.coefficients);
    trial.objective = line.at(share);
    if (trial.objective < std::min(best.objective, to_beat)) best = trial;

    (line.slope() < 0 ? falling : rising) = line;
    share = line.slope() < 0 ? 1 : 0;
    if (falling && rising) {
      const double crossing =
          (falling->at(0) - rising->at(0)) / (rising->slope() - falling->slope());
      share = std::clamp(crossing, 0.0, 1.0);
    }
    bound = line.at(share);
    if (bound >= (1 - kMixGap) * best.objective) break;
  }
  return best;
}

}  // namespace svmrce
