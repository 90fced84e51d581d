#include "study/predict/scale.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "prepare/row_kernels.hpp"

namespace svmrce {
namespace {

/// In training standard deviations, for the median panel gene.
struct CohortDeparture {
  float shift = 0;         ///< Of its mean, from where any mix of the two classes would put it.
  float median_shift = 0;  ///< The same of its median, which a few odd samples do not move.
  float spread = 0;
};

CohortDeparture departure_of(const Model& model, const Matrix& profiles) {
  std::vector<float> shifts, median_shifts, spreads;
  for (std::size_t g = 0; g < profiles.rows(); ++g) {
    const auto [mean, sd] = spread_of(profiles.row(g));
    const auto [low, high] =
        std::minmax(model.panel[g].negative_mean, model.panel[g].positive_mean);
    shifts.push_back(static_cast<float>(std::max({0.0, low - mean, mean - high})));
    const float median = row_median(profiles.row(g));
    median_shifts.push_back(std::max({0.0F, low - median, median - high}));
    spreads.push_back(static_cast<float>(sd));
  }
  return {row_median(shifts), row_median(median_shifts), row_median(spreads)};
}

/// Values that were centred or logged in training are now all positive.
bool lost_negative_values(const Model& model, const Matrix& profiles) {
  for (std::size_t g = 0; g < profiles.rows(); ++g) {
    if (std::ranges::any_of(profiles.row(g),
                            [&](float x) { return model.panel[g].below_zero(x); })) {
      return false;
    }
  }
  constexpr double kChance = 0.001;
  return std::pow(1 - model.below_zero, profiles.columns()) < kChance;
}

}  // namespace

ProfileSpread spread_of(std::span<const float> profile) {
  const double mean = std::accumulate(profile.begin(), profile.end(), 0.0) / profile.size();
  double squares = 0;
  for (const float x : profile) squares += (x - mean) * (x - mean);
  return {mean, std::sqrt(squares / profile.size())};
}

ScaleFinding compare_scale(const Model& model, const Matrix& profiles) {
  if (model.panel.empty()) return {};
  const auto [shift, median_shift, spread] = departure_of(model, profiles);
  const double samples = profiles.columns();
  // Beyond chance for this many samples, and enough to move decisions.
  const double chance = 2.5 / std::sqrt(samples);
  const bool is_flat = samples >= 10 && spread < 0.1;
  const bool lost_negatives = lost_negative_values(model, profiles);
  ScaleFinding finding{"", median_shift > 0.3 + chance || is_flat || lost_negatives,
                       median_shift > 1 + chance};
  if (shift > 0.3 + chance) {
    finding.sign =
        fmt::format("panel genes lie {:.1f} standard deviations from the training values", shift);
  } else if (spread > 2 + chance || is_flat) {
    finding.sign = fmt::format("panel genes vary {:.2g} times as much as in training", spread);
  } else if (lost_negatives) {
    finding.sign = "the panel had negative values in training, and has none here";
  }
  return finding;
}

bool forms_two_groups(const Model& model, const Matrix& profiles,
                      std::span<const float> decisions) {
  // Along the line through the classes' means, since a forest's decisions bunch in any cohort.
  std::vector<float> places(decisions.size());
  std::array<double, 2> sums{}, counts{};
  for (std::size_t s = 0; s < places.size(); ++s) {
    for (std::size_t g = 0; g < profiles.rows(); ++g) {
      places[s] += profiles(g, s) * (model.panel[g].positive_mean - model.panel[g].negative_mean);
    }
    sums[decisions[s] > model.threshold] += places[s];
    ++counts[decisions[s] > model.threshold];
  }
  if (std::min(counts[0], counts[1]) < 3) return false;
  const double samples = places.size();
  const double gap = (sums[1] / counts[1] - sums[0] / counts[0]) / spread_of(places).sd;
  const double explained = gap * gap * counts[0] * counts[1] / (samples * samples);
  // Halving a normal distribution explains 0.64 of its variance, and a flat one 0.75.
  return explained > std::max(0.75, 0.64 + 0.75 / std::sqrt(samples));
}

}  // namespace svmrce
