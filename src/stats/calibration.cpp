#include "stats/calibration.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace svmrce {
namespace {

// Cross-entropy against Platt's targets, which are short of 0 and 1 so that separable decisions
// have a finite optimum (Platt 1999).
class PlattLoss {
 public:
  PlattLoss(const Labels& labels, std::span<const float> decisions, double repeats)
      : labels_(labels), decisions_(decisions) {
    const double positives = std::ranges::count(labels, 1) / repeats;
    const double negatives = labels.size() / repeats - positives;
    targets_ = {1 / (negatives + 2), (positives + 1) / (positives + 2)};
    mean_target_ = (negatives * targets_[0] + positives * targets_[1]) / (negatives + positives);
  }

  struct Point {
    Calibration calibration;
    double loss;
    Calibration newton_step;
  };

  /// The optimum without a slope.
  Calibration base_rate() const { return {0, std::log(mean_target_ / (1 - mean_target_))}; }

  Point at(const Calibration& c, bool free_slope) const {
    constexpr double kRidge = 1e-9;
    double g_slope = 0, g_intercept = 0, h_slope = kRidge, h_cross = 0, h_intercept = kRidge;
    double loss = 0;
    double product = 1;  // Of terms whose logarithms the loss still lacks.
    for (std::size_t i = 0; i < labels_.size(); ++i) {
      const double z = c.slope * decisions_[i] + c.intercept;
      const double ratio = std::exp(-std::abs(z));
      const double likelier = 1 / (1 + ratio);
      loss += (z + std::abs(z)) / 2 - targets_[labels_[i]] * z;
      product *= 1 + ratio;
      if (product > 1e100) loss += std::log(std::exchange(product, 1));
      const double x = free_slope ? decisions_[i] : 0;
      const double residual = 0.5 + std::copysign(likelier - 0.5, z) - targets_[labels_[i]];
      const double curvature = ratio * likelier * likelier;
      g_slope += residual * x;
      g_intercept += residual;
      h_slope += curvature * x * x;
      h_cross += curvature * x;
      h_intercept += curvature;
    }
    const double determinant = h_slope * h_intercept - h_cross * h_cross;
    return {c,
            loss + std::log(product),
            {(h_cross * g_intercept - h_intercept * g_slope) / determinant,
             (h_cross * g_slope - h_slope * g_intercept) / determinant}};
  }

  // Newton's method, halving steps that overshoot.
  Point minimised(Point best, bool free_slope) const {
    // The error left by a step is about the square of its length.
    constexpr double kLastStep = 1e-3;
    for (int round = 0; round < 200; ++round) {
      Calibration& step = best.newton_step;
      const Calibration trial{best.calibration.slope + step.slope,
                              best.calibration.intercept + step.intercept};
      if (std::abs(step.slope) <= kLastStep * std::abs(trial.slope) &&
          std::abs(step.intercept) <= kLastStep) {
        best.calibration = trial;
        break;
      }
      if (const Point next = at(trial, free_slope); next.loss < best.loss) {
        best = next;
      } else {
        step = {step.slope / 2, step.intercept / 2};
        if (std::abs(step.slope) + std::abs(step.intercept) < 1e-9) break;
      }
    }
    return best;
  }

 private:
  const Labels& labels_;
  std::span<const float> decisions_;
  std::array<double, 2> targets_{};
  double mean_target_;
};

}  // namespace

double Calibration::probability(double decision) const {
  return 1 / (1 + std::exp(-(slope * decision + intercept)));
}

Calibration calibrate(const Labels& labels, std::span<const float> decisions, double repeats) {
  const PlattLoss loss(labels, decisions, repeats);
  const PlattLoss::Point base = loss.at(loss.base_rate(), true);
  // The loss is convex, so the first step tells on which side of 0 the best slope is.
  if (!(base.newton_step.slope > 0)) return base.calibration;
  const PlattLoss::Point fitted = loss.minimised(base, true);

  // The slope keeps the share of its deviance that exceeds Akaike's price of one parameter.
  constexpr double kPrice = 2;
  const double deviance = 2 * (base.loss - fitted.loss) / repeats;
  if (deviance <= kPrice) return base.calibration;
  Calibration shrunken = fitted.calibration;
  shrunken.slope *= 1 - kPrice / deviance;
  return loss.minimised(loss.at(shrunken, false), false).calibration;
}

}  // namespace svmrce
