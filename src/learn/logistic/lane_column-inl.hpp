#include <algorithm>

#include "core/vectors-inl.hpp"

#if defined(SVMRCE_LANE_COLUMN_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMRCE_LANE_COLUMN_INL
#undef SVMRCE_LANE_COLUMN_INL
#else
#define SVMRCE_LANE_COLUMN_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {

using LaneMask = hn::Mask<decltype(kFloats)>;

/// A list of numbers for each lane; at first, zeros.
class LaneColumn {
 public:
  explicit LaneColumn(std::size_t size) : values_(size * kWidth) {}
  Floats operator[](std::size_t i) const { return load(&values_[i * kWidth]); }
  float& at(std::size_t i, std::size_t lane) { return values_[i * kWidth + lane]; }
  void set(std::size_t i, Floats value) { store(value, &values_[i * kWidth]); }
  void add(std::size_t i, Floats factor, Floats value) {
    set(i, hn::MulAdd(factor, value, (*this)[i]));
  }
  void clear() { std::ranges::fill(values_, 0.0F); }

 private:
  AlignedFloats values_;
};

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
