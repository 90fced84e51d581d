#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <limits>
#include <utility>

#include "prepare/row_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "prepare/row_kernels_simd.cpp"
#include <hwy/foreach_target.h>
// Only after foreach_target.h.
#include <hwy/contrib/math/math-inl.h>

#include "core/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {
namespace {

constexpr float kInfinity = std::numeric_limits<float>::infinity();

// A row's last values take the same path as the rest, so that a result never depends on a value's
// position. Lanes past the end are missing.
HWY_INLINE Floats load_at(std::span<const float> row, std::size_t at) {
  if (HWY_LIKELY(at + kWidth <= row.size())) return hn::LoadU(kFloats, &row[at]);
  std::array<float, kLanes> tail;
  tail.fill(NAN);
  std::ranges::copy(row.subspan(at), tail.begin());
  return hn::LoadU(kFloats, tail.data());
}

HWY_INLINE void store_at(Floats values, std::span<float> row, std::size_t at) {
  if (HWY_LIKELY(at + kWidth <= row.size())) {
    return hn::StoreU(values, kFloats, &row[at]);
  }
  std::array<float, kLanes> tail;
  hn::StoreU(values, kFloats, tail.data());
  std::copy_n(tail.begin(), row.size() - at, &row[at]);
}

/// The largest value that is at most `limit`, and the smallest above it.
std::pair<float, float> values_around(std::span<const float> row, float limit) {
  Floats below = splat(-kInfinity);
  Floats above = splat(kInfinity);
  for (std::size_t i = 0; i < row.size(); i += kWidth) {
    const Floats x = load_at(row, i);
    below = hn::Max(below, hn::IfThenElse(x <= splat(limit), x, splat(-kInfinity)));
    above = hn::Min(above, hn::IfThenElse(x > splat(limit), x, splat(kInfinity)));
  }
  return {hn::GetLane(hn::MaxOfLanes(kFloats, below)), hn::GetLane(hn::MinOfLanes(kFloats, above))};
}

/// Numbers the floats in rising order, with 0 for zero.
float float_numbered(std::int64_t number) {
  const auto size = std::bit_cast<float>(static_cast<std::uint32_t>(std::abs(number)));
  return number < 0 ? -size : size;
}

RowSummary summarise(std::span<const float> row) {
  // Few enough that a float sum keeps its precision.
  constexpr std::size_t kBlock = 16 * kLanes;
  const Floats zero = hn::Zero(kFloats);
  RowSummary summary;
  for (std::size_t block = 0; block < row.size(); block += kBlock) {
    Floats sum = zero;
    const std::size_t end = std::min(row.size(), block + kBlock);
    for (std::size_t i = block; i < end; i += kWidth) {
      const Floats x = load_at(row, i);
      sum = hn::Add(sum, hn::IfThenElseZero(hn::Gt(x, zero), x));
      summary.present += hn::CountTrue(kFloats, hn::Eq(x, x));
      summary.negative += hn::CountTrue(kFloats, hn::Lt(x, zero));
      summary.fractional += hn::CountTrue(kFloats, hn::Lt(hn::Floor(x), x));
    }
    summary.sum += hn::GetLane(hn::SumOfLanes(kFloats, sum));
  }
  return summary;
}

std::size_t count(std::span<const float> row, float limit) {
  std::size_t total = 0;
  for (std::size_t i = 0; i < row.size(); i += kWidth) {
    total += hn::CountTrue(kFloats, hn::Le(load_at(row, i), splat(limit)));
  }
  return total;
}

// Bisects the floats by counting: at most 32 passes with no branch and no copy.
float median(std::span<const float> row) {
  const std::size_t present = count(row, kInfinity);
  if (present == 0) return NAN;
  const std::size_t half = (present + 1) / 2;
  std::int64_t high = std::bit_cast<std::int32_t>(kInfinity);
  std::int64_t low = -high;
  while (low < high) {
    const std::int64_t middle = low + (high - low) / 2;
    const std::size_t below = count(row, float_numbered(middle));
    if (below >= half) high = middle;
    if (below <= half) low = middle + (below < half);
  }
  const auto [lower, upper] = values_around(row, float_numbered(high));
  return count(row, lower) > present / 2 ? lower : lower / 2 + upper / 2;
}

void take_log2(std::span<float> row, float factor) {
  for (std::size_t i = 0; i < row.size(); i += kWidth) {
    const Floats x = load_at(row, i);
    const Floats clipped = hn::IfThenElseZero(hn::Gt(x, hn::Zero(kFloats)), x);
    const Floats shifted = hn::MulAdd(clipped, splat(factor), splat(1));
    store_at(hn::IfThenElse(hn::Eq(x, x), hn::Log2(kFloats, shifted), x), row, i);
  }
}

void rescale(std::span<float> row, float centre, float factor) {
  for (std::size_t i = 0; i < row.size(); i += kWidth) {
    const Floats centred = hn::Sub(load_at(row, i), splat(centre));
    store_at(hn::Mul(centred, splat(factor)), row, i);
  }
}

void fill_missing(std::span<const float> row, std::span<const float> fill,
                  std::span<float> result) {
  for (std::size_t i = 0; i < row.size(); i += kWidth) {
    const Floats x = load_at(row, i);
    const Floats other = load_at(fill, i);
    store_at(hn::IfThenElse(hn::And(hn::Eq(x, x), hn::Eq(other, other)), x, other), result, i);
  }
}

}  // namespace
}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmrce {

HWY_EXPORT(summarise);
HWY_EXPORT(count);
HWY_EXPORT(median);
HWY_EXPORT(take_log2);
HWY_EXPORT(rescale);
HWY_EXPORT(fill_missing);

RowSummary summarise_row(std::span<const float> row) {
  return HWY_DYNAMIC_DISPATCH(summarise)(row);
}

std::size_t count_at_most(std::span<const float> row, float limit) {
  return HWY_DYNAMIC_DISPATCH(count)(row, limit);
}

float row_median(std::span<const float> row) { return HWY_DYNAMIC_DISPATCH(median)(row); }

void log2_row(std::span<float> row, float factor) { HWY_DYNAMIC_DISPATCH(take_log2)(row, factor); }

void rescale_row(std::span<float> row, float centre, float factor) {
  HWY_DYNAMIC_DISPATCH(rescale)(row, centre, factor);
}

void fill_row(std::span<const float> row, std::span<const float> fill, std::span<float> result) {
  HWY_DYNAMIC_DISPATCH(fill_missing)(row, fill, result);
}

}  // namespace svmrce
#endif
