// One column to a lane. Nothing is sorted: a bisection counts the values below a probe until half
// of them are.

#include <cmath>
#include <limits>

#include "prepare/column_medians.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "prepare/column_medians_simd.cpp"
#include <hwy/aligned_allocator.h>
#include <hwy/foreach_target.h>

#include "core/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {
namespace {

constexpr hn::RebindToSigned<decltype(kFloats)> kKeys;
using Keys = hn::Vec<decltype(kKeys)>;
constexpr std::int32_t kLastKey = std::numeric_limits<std::int32_t>::max();

HWY_INLINE Keys keys_of(std::int32_t key) { return hn::Set(kKeys, key); }

/// Turns the bits of floats into integers of the same order, and back.
HWY_INLINE Keys in_order(Keys bits) {
  return bits ^ (hn::BroadcastSignBit(bits) & keys_of(kLastKey));
}

HWY_INLINE Keys count_at_most(const std::int32_t* keys, std::size_t rows, Keys limit) {
  Keys count = keys_of(rows);
#pragma GCC unroll 8
  for (std::size_t r = 0; r < rows; ++r) {
    count = count + hn::VecFromMask(kKeys, hn::Load(kKeys, keys + r * kWidth) > limit);
  }
  return count;
}

/// The keys of the `present` values lie from `low` to `high`.
HWY_INLINE Floats median_of(const std::int32_t* keys, std::size_t rows, Keys present, Keys low,
                            Keys high) {
  const Keys half = hn::ShiftRight<1>(present + keys_of(1));
  while (!hn::AllFalse(kKeys, low < high)) {
    const Keys middle = (low & high) + hn::ShiftRight<1>(low ^ high);
    const Keys count = count_at_most(keys, rows, middle);
    high = hn::IfThenElse(count < half, high, middle);
    low = hn::IfThenElse(count > half, low, middle - hn::VecFromMask(kKeys, count < half));
  }
  Keys lower = keys_of(-kLastKey);
  Keys upper = keys_of(kLastKey);
  for (std::size_t r = 0; r < rows; ++r) {
    const Keys key = hn::Load(kKeys, keys + r * kWidth);
    lower = hn::IfThenElse(key > high, lower, hn::Max(lower, key));
    upper = hn::IfThenElse(key > high, hn::Min(upper, key), upper);
  }
  upper =
      hn::IfThenElse(count_at_most(keys, rows, high) > hn::ShiftRight<1>(present), lower, upper);
  return splat(0.5F) * hn::BitCast(kFloats, in_order(lower)) +
         splat(0.5F) * hn::BitCast(kFloats, in_order(upper));
}

ColumnMedians column_medians(const Matrix& values, IndexSpan rows) {
  ColumnMedians result{std::vector<float>(values.stride()), Indices(values.stride())};
  const auto keys = hwy::AllocateAligned<std::int32_t>(rows.size() * kWidth);
  for (std::size_t first = 0; first < values.columns(); first += kWidth) {
    Keys present = keys_of(0);
    Keys low = keys_of(kLastKey);
    Keys high = keys_of(-kLastKey);
    std::int32_t* cells = keys.get();
    for (const Index row : rows) {
      const Floats x = load(values.row(row).data() + first);
      const auto is_present = hn::RebindMask(kKeys, hn::Eq(x, x));
      const Keys key =
          hn::IfThenElse(is_present, in_order(hn::BitCast(kKeys, x)), keys_of(kLastKey));
      present = present - hn::VecFromMask(kKeys, is_present);
      low = hn::Min(low, key);
      high = hn::IfThenElse(is_present, hn::Max(high, key), high);
      hn::Store(key, kKeys, cells);
      cells += kWidth;
    }
    const Floats medians = median_of(keys.get(), rows.size(), present, hn::Min(low, high), high);
    const auto is_empty = hn::RebindMask(kFloats, present == keys_of(0));
    hn::StoreU(hn::IfThenElse(is_empty, splat(NAN), medians), kFloats, &result.medians[first]);
    constexpr hn::RebindToUnsigned<decltype(kKeys)> kCounts;
    hn::StoreU(hn::BitCast(kCounts, keys_of(rows.size()) - present), kCounts,
               &result.missing[first]);
  }
  result.medians.resize(values.columns());
  result.missing.resize(values.columns());
  return result;
}

}  // namespace
}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmrce {

HWY_EXPORT(column_medians);
ColumnMedians column_medians(const Matrix& values, IndexSpan rows) {
  return HWY_DYNAMIC_DISPATCH(column_medians)(values, rows);
}

}  // namespace svmrce
#endif
