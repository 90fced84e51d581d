#include <numbers>

#include "core/vectors-inl.hpp"

#if defined(SVMRCE_DECAY_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMRCE_DECAY_INL
#undef SVMRCE_DECAY_INL
#else
#define SVMRCE_DECAY_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {

/// exp(-x) for x >= 0, in half the steps of Highway's, which serves any x. It stops short of
/// subnormal numbers, on which arithmetic is slow.
HWY_INLINE Floats decay(Floats x) {
  constexpr hn::RebindToSigned<decltype(kFloats)> kBits;
  const Floats power = hn::Clamp(x, splat(0), splat(50)) * splat(-std::numbers::log2e_v<float>);
  // Adding this rounds to a whole number, and leaves it in the lowest bits.
  const Floats rounder = splat(0x1.8p23F);
  const Floats whole = power + rounder;
  const Floats rest = power - (whole - rounder);
  // The polynomial with the least relative error from 2^rest.
  const Floats square = rest * rest;
  const Floats high =
      hn::MulAdd(hn::MulAdd(rest, splat(0.00132647271F), splat(0.00967151286F)), square,
                 hn::MulAdd(rest, splat(0.0555073375F), splat(0.240222421F)));
  const Floats fraction = hn::MulAdd(high, square, hn::MulAdd(rest, splat(0.693146978F), splat(1)));
  return hn::BitCast(kFloats,
                     hn::BitCast(kBits, fraction) + hn::ShiftLeft<23>(hn::BitCast(kBits, whole)));
}

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
