#include "core/vectors-inl.hpp"

#if defined(SVMRCE_SHORT_LANES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMRCE_SHORT_LANES_INL
#undef SVMRCE_SHORT_LANES_INL
#else
#define SVMRCE_SHORT_LANES_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {

inline constexpr hn::CappedTag<std::int16_t, kLanes> kShorts;
inline constexpr std::size_t kShortWidth = hn::MaxLanes(kShorts);
using Shorts = hn::Vec<decltype(kShorts)>;

HWY_INLINE Shorts shorts_of(int value) { return hn::Set(kShorts, value); }

/// A small number in each lane.
struct alignas(kShortWidth * sizeof(std::int16_t)) ShortLanes {
  std::int16_t lane[kShortWidth] = {};

  HWY_INLINE Shorts get() const { return hn::Load(kShorts, lane); }
  HWY_INLINE void set(Shorts values) { hn::Store(values, kShorts, lane); }

  /// A vector of floats may hold only half of the lanes.
  HWY_INLINE Floats part(std::size_t half) const {
    return hn::ConvertTo(kFloats, hn::PromoteTo(kPartInts, hn::Load(kPart, lane + half * kWidth)));
  }
  HWY_INLINE void set_part(std::size_t half, Floats values) {
    hn::Store(hn::DemoteTo(kPart, hn::NearestInt(values)), kPart, lane + half * kWidth);
  }

 private:
  static constexpr hn::Rebind<std::int16_t, decltype(kFloats)> kPart{};
  static constexpr hn::RebindToSigned<decltype(kFloats)> kPartInts{};
};

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
