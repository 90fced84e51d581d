// How a batch of SVMs is judged, whichever descent found them: by the duality gap, which bounds how
// far the objective is above its minimum.

#include "learn/svm/lane_intercept-inl.hpp"

#if defined(SVMRCE_LANE_GAP_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMRCE_LANE_GAP_INL
#undef SVMRCE_LANE_GAP_INL
#else
#define SVMRCE_LANE_GAP_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {

/// One sample's part of the gap.
HWY_INLINE Batch gap_of(Batch shortfall, Batch alpha, Batch cost) {
  return (only(Batch::of(0) < shortfall, cost) - alpha) * shortfall;
}

/// Moves the `shortfalls` (1 minus each slot's margin) to the best intercept, and returns the
/// samples' part of the gap there. `kinks` is scratch.
HWY_INLINE Batch gap_at_best_intercept(const FoldPlan& plan, std::size_t first_fold,
                                       const Batches& alphas, Batches& shortfalls, Batches& kinks) {
  kinks.reserve(plan.costs.rows());
  const BatchRows<const float> costs{plan.costs.row(0).data() + first_fold, plan.costs.stride()};
  const BatchRows<const float> alpha_of = alphas.rows();
  const BatchRows<float> shortfall_of = shortfalls.rows();
  const BatchRows<float> kink_of = kinks.rows();
  for (std::size_t label = 0; label < 2; ++label) {
    for (const Index slot : plan.slots_of_class[label]) {
      const Batch kink = (label ? 1.0F : -1.0F) * shortfall_of[slot];
      kink_of.put(slot, choose(Batch::of(0) < costs[slot], kink, Batch::of(kNoKink)));
    }
  }
  const Batch shift = middle_shift(plan, first_fold, kinks);

  Batch gap = Batch::of(0);
  for (std::size_t label = 0; label < 2; ++label) {
    const Batch gain = (label ? 1.0F : -1.0F) * shift;
    for (const Index slot : plan.slots_of_class[label]) {
      const Batch shortfall = shortfall_of[slot] - gain;
      shortfall_of.put(slot, shortfall);
      gap = gap + gap_of(shortfall, alpha_of[slot], costs[slot]);
    }
  }
  return gap;
}

/// By how much the gap exceeds 0.14% of the dual objective. `imbalance` is the sum of y * alpha.
HWY_INLINE Batch excess_gap(Batch gap, Batch imbalance, Batch dual) {
  constexpr float kGapShare = 1.4e-3F;
  // An imbalance costs as much as the intercept is wrong, which is far below this.
  constexpr float kInterceptError = 0.03F;
  return gap + kInterceptError * abs(imbalance) - kGapShare * dual;
}

/// Writes a batch's decisions, and adds the folds that have an excess to `unsolved`.
HWY_INLINE void hand_over(const FoldPlan& plan, std::size_t first_fold, const Batches& shortfalls,
                          Batch excess, Matrix& decisions, Indices& unsolved) {
  HWY_ALIGN float lanes[kBatch];
  excess.put(lanes);
  for (std::size_t lane = 0; lane < std::min(kBatch, plan.costs.columns() - first_fold); ++lane) {
    if (!(lanes[lane] <= 0)) unsolved.push_back(first_fold + lane);  // NaN too.
  }
  const BatchRows<const float> of_slots = shortfalls.rows();
  const BatchRows<float> of_samples{&decisions(0, first_fold), decisions.stride()};
  for (std::size_t i = 0, samples = decisions.rows(); i < samples; ++i) {
    of_samples.put(i, plan.signs[i] * (Batch::of(1) - of_slots[plan.slot_of_sample[i]]));
  }
}

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
