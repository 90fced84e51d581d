// What every *_simd.cpp starts from. Like all *-inl.hpp, it is read once for each instruction set.

#include <hwy/highway.h>

#include "core/matrix.hpp"

#if defined(SVMRCE_VECTORS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMRCE_VECTORS_INL
#undef SVMRCE_VECTORS_INL
#else
#define SVMRCE_VECTORS_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {

namespace hn = hwy::HWY_NAMESPACE;

inline constexpr hn::CappedTag<float, kLanes> kFloats;
inline constexpr std::size_t kWidth = hn::MaxLanes(kFloats);
using Floats = hn::Vec<decltype(kFloats)>;

inline constexpr hn::CappedTag<double, kLanes> kDoubles;
inline constexpr std::size_t kDoubleWidth = hn::MaxLanes(kDoubles);
using Doubles = hn::Vec<decltype(kDoubles)>;

HWY_INLINE Floats splat(float value) { return hn::Set(kFloats, value); }
HWY_INLINE Floats load(const float* aligned) { return hn::Load(kFloats, aligned); }
HWY_INLINE void store(Floats vector, float* aligned) { hn::Store(vector, kFloats, aligned); }

HWY_INLINE Doubles load(const double* values) { return hn::LoadU(kDoubles, values); }
HWY_INLINE void store(Doubles vector, double* values) { hn::StoreU(vector, kDoubles, values); }
HWY_INLINE Doubles widen(const float* values) {
  return hn::PromoteTo(kDoubles, hn::LoadU(hn::Rebind<float, decltype(kDoubles)>(), values));
}

/// The dot product, in every lane. Both rows are aligned, and one ends in zeros.
HWY_INLINE Floats dot(const float* a, const float* b, std::size_t count) {
  Floats sum = load(a) * load(b);
  std::size_t i = kWidth;
  // Each addition to the sum waits for the one before, so four products go in at a time.
  for (; i + 3 * kWidth < count; i += 4 * kWidth) {
    Floats four = load(a + i) * load(b + i);
#pragma GCC unroll 3
    for (std::size_t k = i + kWidth; k < i + 4 * kWidth; k += kWidth) {
      four = hn::MulAdd(load(a + k), load(b + k), four);
    }
    sum = sum + four;
  }
  for (; i < count; i += kWidth) sum = hn::MulAdd(load(a + i), load(b + i), sum);
  return hn::SumOfLanes(kFloats, sum);
}

/// Adds `factor` times one aligned, padded row to another.
HWY_INLINE void add_multiple(float factor, const float* row, std::span<float> sums) {
  for (std::size_t i = 0; i < sums.size(); i += kWidth) {
    store(hn::MulAdd(splat(factor), load(row + i), load(&sums[i])), &sums[i]);
  }
}

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
