// Dual coordinate descent on a kernel, one fold to a lane. With c = y * alpha it solves
//
//     minimise c'Kc / 2 - y'c   subject to   sum c = 0,   0 <= y_i c_i <= cost_i
//
// by the method of multipliers: the sum is penalised, and its multiplier is the intercept. Where
// the sum is 0, centring the kernel changes nothing; but it takes away the direction that all
// samples share, along which the descent would crawl.

#include "core/parallel.hpp"
#include "learn/rbf/kernel_descent.hpp"
#include "learn/svm/products.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learn/rbf/kernel_descent_simd.cpp"
#include <hwy/foreach_target.h>

#include "learn/svm/lane_gap-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {
namespace {

constexpr std::size_t kMostEpochs = 200;
constexpr float kSumPenalty = 0.06F;
/// The gap is checked once no step of an epoch would move its sample's decision by more.
constexpr float kSettledMove = 0.002F;
/// A step waits while its move is below this share of the last epoch's largest.
constexpr float kLeastMoveShare = 0.25F;

class KernelDescent {
 public:
  KernelDescent(const FoldPlan& plan, const Matrix& gram)
      : plan_(plan), gram_(gram), means_(weights_of(gram, order_, {plan.balance.data(), size()})) {
    for (std::size_t i = 0; i < size(); ++i) grand_mean_ += means_[i] * plan.balance[i];
    for (std::size_t i = 0; i < size(); ++i) {
      curvatures_.push_back(gram(i, i) - 2 * means_[i] + grand_mean_ + kSumPenalty);
    }
    shortfalls_.clear(size());
  }

  /// Returns by how much each lane's gap exceeds its bound.
  HWY_INLINE Batch solve(std::size_t first_fold) {
    first_fold_ = first_fold;
    alphas_.clear(size());
    outputs_.clear(size());
    sum_ = weighted_sum_ = multiplier_ = Batch::of(0);
    Random random(Seed(0));
    // A batch waits for its slowest fold. Fewer folds need a tighter bound to be as exact.
    const float settled =
        kSettledMove * std::min(kBatch, plan_.costs.columns() - first_fold) / kLanes;
    float moved = 0;
    for (std::size_t epochs = 0; epochs < kMostEpochs; ++epochs) {
      throw_if_cancelled();
      random.shuffle(order_);
      moved = epoch(kLeastMoveShare * moved);
      if (moved <= settled) {
        if (const Batch excess = audit(); !any_positive(excess)) return excess;
      }
      multiplier_ = multiplier_ + kSumPenalty * sum_;
    }
    return Batch::of(1);
  }

  /// 1 minus each slot's margin, as of the last audit.
  const Batches& shortfalls() const { return shortfalls_; }

 private:
  /// Steps are added to the outputs so many at a time, which saves passes over them.
  static constexpr std::size_t kPending = 4;

  std::size_t size() const { return gram_.rows(); }
  HWY_INLINE Batch cost_of(Index slot) const {
    return Batch::at(plan_.costs.row(slot).data() + first_fold_);
  }
  /// `output` is the sample's row of the plain kernel times c.
  HWY_INLINE Batch shortfall_of(Index i, Batch output) const {
    const Batch offset =
        (grand_mean_ + kSumPenalty - means_[i]) * sum_ + (multiplier_ - weighted_sum_);
    return Batch::of(1) - plan_.signs[i] * (output + offset);
  }

  /// Visits each sample once. Returns the largest move, made or not.
  HWY_NOINLINE float epoch(float least_move) {
    Batch steps[kPending];
    const float* rows[kPending];
    std::fill_n(rows, kPending, gram_.row(0).data());
    std::size_t pending = 0;
    Batch moved = Batch::of(0);
    for (const Index i : order_) {
      Batch output = outputs_[i];
      for (std::size_t p = 0; p < pending; ++p)
        output = plus_product(output, steps[p], Batch::of(rows[p][i]));
      const Index slot = plan_.slot_of_sample[i];
      const Batch alpha = alphas_[slot];
      const Batch wanted = (1 / curvatures_[i]) * shortfall_of(i, output);
      const Batch step = max(min(wanted, cost_of(slot) - alpha), Batch::of(0) - alpha);
      const Batch move = curvatures_[i] * abs(step);
      moved = max(moved, move);
      if (!any_positive(move - Batch::of(least_move))) continue;
      alphas_.put(slot, alpha + step);
      steps[pending] = plan_.signs[i] * step;
      sum_ = sum_ + steps[pending];
      weighted_sum_ = plus_product(weighted_sum_, steps[pending], Batch::of(means_[i]));
      rows[pending] = gram_.row(i).data();
      if (++pending == kPending) {
        add_steps(steps, rows);
        pending = 0;
      }
    }
    std::fill(steps + pending, steps + kPending, Batch::of(0));
    add_steps(steps, rows);
    moved = max(moved, kSumPenalty * abs(sum_));
    return hn::GetLane(hn::MaxOfLanes(kFloats, hn::Max(moved.low, moved.high)));
  }

  HWY_INLINE void add_steps(const Batch* steps, const float* const* rows) {
    // Vector stores may alias anything, so the arrays would be read again after each.
    const Batch a = steps[0], b = steps[1], c = steps[2], d = steps[3];
    const float *of_a = rows[0], *of_b = rows[1], *of_c = rows[2], *of_d = rows[3];
    const BatchRows<float> outputs = outputs_.rows();
    for (std::size_t i = 0, end = size(); i < end; ++i) {
      Batch output = plus_product(outputs[i], a, Batch::of(of_a[i]));
      output = plus_product(output, b, Batch::of(of_b[i]));
      output = plus_product(output, c, Batch::of(of_c[i]));
      outputs.put(i, plus_product(output, d, Batch::of(of_d[i])));
    }
  }

  HWY_NOINLINE Batch audit() {
    Batch dual = Batch::of(0);
    for (Index i = 0; i < size(); ++i) {
      const Index slot = plan_.slot_of_sample[i];
      shortfalls_.put(slot, shortfall_of(i, outputs_[i]));
      dual = plus_product(dual, 0.5F * alphas_[slot], Batch::of(1) + shortfalls_[slot]);
    }
    const Batch gap = gap_at_best_intercept(plan_, first_fold_, alphas_, shortfalls_, kinks_);
    return excess_gap(gap, sum_, dual);
  }

  const FoldPlan& plan_;
  const Matrix& gram_;
  Indices order_ = first_indices(size());
  std::vector<float> means_;  ///< Of each row of the kernel, with each class counting for half.
  float grand_mean_ = 0;
  std::vector<float> curvatures_;
  std::size_t first_fold_ = 0;
  Batches alphas_, shortfalls_, kinks_;  ///< By slot.
  Batches outputs_;                      ///< By sample.
  Batch sum_, weighted_sum_;             ///< Of c, and of c times `means_`.
  Batch multiplier_;
};

Indices descend_on_kernel(const FoldPlan& plan, const Matrix& gram, Matrix& decisions) {
  KernelDescent descent(plan, gram);
  Indices unsolved;
  for (std::size_t first = 0; first < plan.costs.columns(); first += kBatch) {
    const Batch excess = descent.solve(first);
    hand_over(plan, first, descent.shortfalls(), excess, decisions, unsolved);
  }
  return unsolved;
}

}  // namespace
}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmrce {

HWY_EXPORT(descend_on_kernel);
Indices descend_on_kernel(const FoldPlan& plan, const Matrix& gram, Matrix& decisions) {
  return HWY_DYNAMIC_DISPATCH(descend_on_kernel)(plan, gram, decisions);
}

}  // namespace svmrce
#endif
