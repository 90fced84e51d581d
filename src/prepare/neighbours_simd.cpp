#include <cmath>

#include "core/order.hpp"
#include "core/parallel.hpp"
#include "prepare/neighbours.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "prepare/neighbours_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {
namespace {

// A tile's products fill the registers.
constexpr std::size_t kTileTargets = 4;
constexpr std::size_t kTileVectors = 3;
constexpr std::size_t kTileCandidates = kTileVectors * kWidth;
constexpr std::size_t kTaskTargets = 64 * kTileTargets;

/// Sets `unit` to the present values at sum 0 and length 1, and 0 for the others, which it returns.
Indices to_unit_profile(std::span<const float> profile, float* unit, std::size_t stride) {
  Indices missing;
  double sum = 0;
  for (Index s = 0; s < profile.size(); ++s) {
    if (std::isnan(profile[s])) {
      missing.push_back(s);
    } else {
      sum += profile[s];
    }
  }
  const double mean = sum / (profile.size() - missing.size());
  double squares = 0;
  for (const float x : profile) squares += std::isnan(x) ? 0 : (x - mean) * (x - mean);
  const double factor = squares > 0 ? 1 / std::sqrt(squares) : 0;
  for (std::size_t s = 0; s < profile.size(); ++s) {
    unit[s * stride] =
        std::isnan(profile[s]) ? 0 : static_cast<float>((profile[s] - mean) * factor);
  }
  return missing;
}

void insert(Index feature, float score, Neighbours& nearest) {
  auto& [scores, features] = nearest;
  std::size_t at = Neighbours::kMost - 1;
  for (; at > 0 && scores[at - 1] < score; --at) {
    scores[at] = scores[at - 1];
    features[at] = features[at - 1];
  }
  scores[at] = score;
  features[at] = feature;
}

struct Target {
  Index feature;
  Indices missing;
  float per_sample;  ///< 1 over the number of samples that have it.
  Neighbours& nearest;
};

/// Offers a tile's candidates, given their `products` with the target.
HWY_INLINE void offer_tile(const float* products, const float* tile, const Index* candidates,
                           const Target& target) {
  // A candidate's sum and squares over the samples in use are 0 and 1, less those of `missing`.
  Floats sums[kTileVectors];
  Floats spreads[kTileVectors];
#pragma GCC unroll 3
  for (std::size_t v = 0; v < kTileVectors; ++v) {
    sums[v] = splat(0);
    spreads[v] = splat(1);
  }
  for (const Index s : target.missing) {
#pragma GCC unroll 3
    for (std::size_t v = 0; v < kTileVectors; ++v) {
      const Floats x = load(tile + s * kTileCandidates + v * kWidth);
      sums[v] = sums[v] + x;
      spreads[v] = hn::NegMulAdd(x, x, spreads[v]);
    }
  }
  constexpr float kFlat = 1e-4F;
  HWY_ALIGN float scores[kTileCandidates];
  Floats best = splat(0);
#pragma GCC unroll 3
  for (std::size_t v = 0; v < kTileVectors; ++v) {
    const Floats spread = hn::NegMulAdd(sums[v] * sums[v], splat(target.per_sample), spreads[v]);
    const Floats product = load(products + v * kWidth);
    const Floats score = hn::IfThenElseZero(spread > splat(kFlat), product * product / spread);
    store(score, scores + v * kWidth);
    best = hn::Max(best, score);
  }
  if (HWY_LIKELY(hn::AllFalse(kFloats, best > splat(target.nearest.scores.back())))) return;
  // Past the last candidate, scores are 0.
  for (std::size_t c = 0; c < kTileCandidates; ++c) {
    if (scores[c] > target.nearest.scores.back() && candidates[c] != target.feature) {
      insert(candidates[c], scores[c], target.nearest);
    }
  }
}

/// Both tiles hold, for one sample after another, the values of their features.
HWY_NOINLINE void multiply_tiles(const float* targets, const float* candidates, std::size_t samples,
                                 float* products) {
  Floats sums[kTileTargets * kTileVectors];
#pragma GCC unroll 12
  for (Floats& sum : sums) sum = splat(0);
  for (std::size_t s = 0; s < samples;
       ++s, targets += kTileTargets, candidates += kTileCandidates) {
#pragma GCC unroll 12
    for (std::size_t i = 0; i < std::size(sums); ++i) {
      sums[i] = hn::MulAdd(splat(targets[i / kTileVectors]),
                           load(candidates + i % kTileVectors * kWidth), sums[i]);
    }
  }
#pragma GCC unroll 12
  for (std::size_t i = 0; i < std::size(sums); ++i) store(sums[i], products + i * kWidth);
}

/// One tile of candidates stays in cache while every target passes it.
void search(const Matrix& profiles, IndexSpan features, const AlignedFloats& candidate_tiles,
            IndexSpan candidates, Neighbours* nearest) {
  const std::size_t samples = profiles.columns();
  AlignedFloats target_tiles(hwy::RoundUpTo(features.size(), kTileTargets) * samples);
  std::vector<Target> targets;
  for (std::size_t t = 0; t < features.size(); ++t) {
    float* column = &target_tiles[(t - t % kTileTargets) * samples + t % kTileTargets];
    Indices missing = to_unit_profile(profiles.row(features[t]), column, kTileTargets);
    const float per_sample = 1.0F / (samples - missing.size());
    targets.push_back({features[t], std::move(missing), per_sample, nearest[t]});
  }
  HWY_ALIGN float products[kTileTargets * kTileCandidates];
  for (std::size_t first = 0; first < candidates.size(); first += kTileCandidates) {
    throw_if_cancelled();
    const float* tile = &candidate_tiles[first * samples];
    for (std::size_t t = 0; t < targets.size(); ++t) {
      if (t % kTileTargets == 0)
        multiply_tiles(&target_tiles[t * samples], tile, samples, products);
      offer_tile(products + t % kTileTargets * kTileCandidates, tile, &candidates[first],
                 targets[t]);
    }
  }
}

std::vector<Neighbours> nearest_features(const Matrix& profiles, IndexSpan targets,
                                         IndexSpan complete) {
  const std::size_t samples = profiles.columns();
  AlignedFloats tiles(hwy::RoundUpTo(complete.size(), kTileCandidates) * samples);
  for (std::size_t c = 0; c < complete.size(); ++c) {
    float* column = &tiles[(c - c % kTileCandidates) * samples + c % kTileCandidates];
    to_unit_profile(profiles.row(complete[c]), column, kTileCandidates);
  }
  std::vector<Neighbours> nearest(targets.size());
  parallel_for(hwy::DivCeil(targets.size(), kTaskTargets), [&](std::size_t task) HWY_ATTR {
    const std::size_t first = task * kTaskTargets;
    search(profiles, top(targets.subspan(first), kTaskTargets), tiles, complete, &nearest[first]);
  });
  return nearest;
}

}  // namespace
}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmrce {

HWY_EXPORT(nearest_features);
std::vector<Neighbours> nearest_features(const Matrix& profiles, IndexSpan targets,
                                         IndexSpan complete) {
  return HWY_DYNAMIC_DISPATCH(nearest_features)(profiles, targets, complete);
}

}  // namespace svmrce
#endif
