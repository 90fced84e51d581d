// Finds the duality gap of a `LaneDescent`.

#include "learn/svm/lane_descent-inl.hpp"

#if defined(SVMRCE_LANE_AUDIT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMRCE_LANE_AUDIT_INL
#undef SVMRCE_LANE_AUDIT_INL
#else
#define SVMRCE_LANE_AUDIT_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {

class LaneAudit {
 public:
  LaneAudit(const FoldPlan& plan, const LaneFeatures& features, const LaneDescent& descent)
      : plan_(plan), features_(features), descent_(descent) {}

  /// Whether `excess` is worth its time, going by what the last epoch saw.
  HWY_INLINE bool likely_to_pass() const {
    const auto sum_of_feature = [&](std::size_t f) HWY_ATTR {
      return descent_.weights()[f] - descent_.anchor()[f];
    };
    return !any_positive(excess_of(1.2F * descent_.seen_gap(), sum_of_feature));
  }

  struct Storage {
    Batches shortfalls;  ///< 1 minus each slot's margin, with the best intercept for the weights.
    Batches kinks;
    Batches sums;  ///< Of alpha * z, for each feature.
  };

  /// By how much the gap exceeds its bound, from the weights and the alphas alone.
  HWY_NOINLINE Batch excess(std::size_t first_fold, Storage& storage) const {
    multiply(storage);
    const Batch gap = gap_at_best_intercept(plan_, first_fold, descent_.alphas(),
                                            storage.shortfalls, storage.kinks);
    return excess_of(gap, [&](std::size_t f) HWY_ATTR { return storage.sums[f]; });
  }

 private:
  /// Multiplies the features by the weights, and by the alphas.
  HWY_INLINE void multiply(Storage& storage) const {
    constexpr std::size_t kBlock = FoldPlan::kSlotBlock;
    const std::size_t count = features_.count();
    storage.shortfalls.reserve(plan_.costs.rows());
    storage.sums.clear(count);
    const BatchRows<float> sums = storage.sums.rows();
    for (std::size_t slot = 0; slot < plan_.slot_of_sample.size(); slot += kBlock) {
      const float* rows[kBlock];
      Batch shortfalls[kBlock];
      Batch alphas[kBlock];
#pragma GCC unroll 4
      for (std::size_t s = 0; s < kBlock; ++s) {
        rows[s] = features_.rows()[slot + s];
        shortfalls[s] = Batch::of(1);
        alphas[s] = descent_.alphas()[slot + s];
      }
      const BatchRows<const float> weights = descent_.weights().rows();
      for (std::size_t f = 0; f < count; ++f) {
        const Batch weight = weights[f];
        Batch sum = sums[f];
#pragma GCC unroll 4
        for (std::size_t s = 0; s < kBlock; ++s) {
          const Batch feature = Batch::of(rows[s][f]);
          shortfalls[s] = minus_product(shortfalls[s], weight, feature);
          sum = plus_product(sum, alphas[s], feature);
        }
        sums.put(f, sum);
      }
#pragma GCC unroll 4
      for (std::size_t s = 0; s < kBlock; ++s) storage.shortfalls.put(slot + s, shortfalls[s]);
    }
  }

  /// Adds to the samples' part of the gap the part that is due to the anchor still moving.
  template <class SumOfFeature>
  HWY_INLINE Batch excess_of(Batch gap, SumOfFeature sum_of_feature) const {
    Batch dual = Batch::of(0);
    for (std::size_t slot = 0; slot < plan_.slot_of_sample.size(); slot += 2) {
      dual = dual + (descent_.alphas()[slot] + descent_.alphas()[slot + 1]);
    }
    const auto dual_weight = [&](std::size_t f) HWY_ATTR {
      return (1 / features_.axis(f).root_of_rate) * sum_of_feature(f);
    };
    for (std::size_t f = LaneFeatures::kMain; f < features_.count(); ++f) {
      const Batch weight = dual_weight(f);
      const Batch lag = features_.axis(f).root_of_rate * descent_.weights()[f] - weight;
      dual = minus_product(dual, 0.5F * weight, weight);
      gap = plus_product(gap, 0.5F * lag, lag);
    }
    return excess_gap(gap, dual_weight(LaneFeatures::kConstant), dual);
  }

  const FoldPlan& plan_;
  const LaneFeatures& features_;
  const LaneDescent& descent_;
};

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
