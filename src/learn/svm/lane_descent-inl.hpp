// Dual coordinate descent (Hsieh et al. 2008) inside a proximal-point loop, for a batch of folds.
//
// With z a sample's row of `LaneFeatures`, the weights are W = anchor + sum of alpha * z. An epoch
// moves each alpha, within 0 and its cost, to where its margin z'W is 1. Then the anchor moves to
// (1 - rate) W, and to W itself for the constant. Where both stand still, the SVM's conditions of
// optimality hold: w = sum of alpha y x, and sum of alpha y = 0.

#include "learn/svm/lane_features-inl.hpp"
#include "learn/svm/lane_gap-inl.hpp"

#if defined(SVMRCE_LANE_DESCENT_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMRCE_LANE_DESCENT_INL
#undef SVMRCE_LANE_DESCENT_INL
#else
#define SVMRCE_LANE_DESCENT_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {

class LaneDescent {
 public:
  /// Starts on the folds from `first_fold`. The plan and the features must stay as they are.
  void start(const FoldPlan& plan, const LaneFeatures& features, std::size_t first_fold) {
    features_ = &features;
    costs_ = {plan.costs.row(0).data() + first_fold, plan.costs.stride()};
    samples_ = plan.slot_of_sample.size();
    single_fold_ = plan.costs.columns() == 1;
    visits_ = 0;
    alphas_.clear(plan.costs.rows());
    for (Batches* batches : {&seen_shortfalls_, &seen_alphas_}) batches->reserve(plan.costs.rows());
    for (Batches* batches : {&weights_, &anchor_, &last_weights_}) batches->clear(features.count());
    wake_all();
  }

  /// Takes back the samples that were set aside.
  void wake_all() {
    active_.resize(samples_ + 1);
    std::iota(active_.begin(), active_.end(), Index{0});
    active_count_ = samples_;
  }

  void shuffle(Random& random) {
    std::span active(active_.data(), active_count_);
    random.shuffle(active);
  }

  /// Visits each active sample once.
  HWY_INLINE void epoch() {
    single_fold_ ? sweep_first_lane() : sweep_lanes();
    visits_ += active_count_;
  }

  /// Sets aside the samples that, in every fold, press on a bound from further than `reach`.
  HWY_INLINE void set_aside(Batch reach) {
    Index* const active = active_.data();
    std::size_t kept = 0;
    for (const Index slot : IndexSpan(active, active_count_)) {
      const Batch may_rise = min(reach + seen_shortfalls_[slot], costs_[slot] - seen_alphas_[slot]);
      const Batch may_fall = min(reach - seen_shortfalls_[slot], seen_alphas_[slot]);
      active[kept] = slot;
      kept += any_positive(max(may_rise, may_fall));
    }
    active_count_ = kept;
  }

  /// An estimate of the samples' part of the duality gap, from what the last epoch found.
  HWY_INLINE Batch seen_gap() const {
    Batch gap = Batch::of(0);
    for (const Index slot : IndexSpan(active_.data(), active_count_)) {
      gap = gap + gap_of(seen_shortfalls_[slot], seen_alphas_[slot], costs_[slot]);
    }
    return gap;
  }

  /// How far the decisions moved since the last call, as a root mean square.
  HWY_INLINE Batch measure_movement() {
    Batch square = Batch::of(0);
    for (std::size_t f = 0; f < features_->count(); ++f) {
      const Batch change = weights_[f] - last_weights_[f];
      square = plus_product(square, features_->axis(f).mean_square * change, change);
      last_weights_.put(f, weights_[f]);
    }
    return sqrt(square);
  }

  HWY_INLINE void move_anchor(float pace) {
    const BatchRows<float> weights = weights_.rows();
    const BatchRows<float> anchor = anchor_.rows();
    for (std::size_t f = 0, count = features_->count(); f < count; ++f) {
      const float kept = f == LaneFeatures::kConstant ? 1 : 1 - features_->axis(f).rate;
      const Batch weight = weights[f];
      const Batch shift = pace * (kept * weight - anchor[f]);
      anchor.put(f, anchor[f] + shift);
      weights.put(f, weight + shift);
    }
  }

  std::size_t visits() const { return visits_; }
  const Batches& weights() const { return weights_; }
  /// The weights less the anchor are the sum of alpha * z, but for rounding.
  const Batches& anchor() const { return anchor_; }
  const Batches& alphas() const { return alphas_; }

 private:
  /// Takes the samples in pairs. One pass over the weights adds the last pair's steps and
  /// finds this pair's margins; the second's is then corrected for the step of the first.
  HWY_NOINLINE void sweep_lanes() {
    // Vector stores may alias anything, so members would be read again after each.
    const LaneFeatures::Rows features = features_->rows();
    const std::size_t count = features_->count();
    const BatchRows<const float> costs = costs_;
    const BatchRows<float> alphas = alphas_.rows();
    const BatchRows<float> weights = weights_.rows();
    const BatchRows<float> seen_shortfalls = seen_shortfalls_.rows();
    const BatchRows<float> seen_alphas = seen_alphas_.rows();

    const auto visit = [&](std::size_t slot, Batch shortfall) HWY_ATTR {
      const Batch alpha = alphas[slot];
      const Batch wanted = features.inverse_squares[slot] * shortfall;
      const Batch step = max(min(wanted, costs[slot] - alpha), Batch::of(0) - alpha);
      alphas.put(slot, alpha + step);
      seen_shortfalls.put(slot, shortfall);
      seen_alphas.put(slot, alpha);
      return step;
    };
    Batch steps[2] = {Batch::of(0), Batch::of(0)};
    const float* stepped[2] = {features[0], features[0]};
    const auto updated = [&](std::size_t f) HWY_ATTR {
      Batch weight = plus_product(weights[f], steps[0], Batch::of(stepped[0][f]));
      weight = plus_product(weight, steps[1], Batch::of(stepped[1][f]));
      weights.put(f, weight);
      return weight;
    };

    active_[active_count_] = samples_;  // An odd sample pairs with a spare slot, of cost 0.
    for (const Index *pair = active_.data(), *end = pair + active_count_; pair < end; pair += 2) {
      const std::size_t slots[2] = {pair[0], pair[1]};
      const float* rows[2] = {features[slots[0]], features[slots[1]]};
      Batch left[2] = {Batch::of(1), Batch::of(1)};
      Batch overlap = Batch::of(0);
      for (std::size_t f = 0; f < count; ++f) {
        const Batch weight = updated(f);
        left[0] = minus_product(left[0], weight, Batch::of(rows[0][f]));
        left[1] = minus_product(left[1], weight, Batch::of(rows[1][f]));
        overlap = plus_product(overlap, Batch::of(rows[0][f]), Batch::of(rows[1][f]));
      }
      steps[0] = visit(slots[0], left[0]);
      steps[1] = visit(slots[1], minus_product(left[1], steps[0], overlap));
      stepped[0] = rows[0];
      stepped[1] = rows[1];
    }
    for (std::size_t f = 0; f < count; ++f) updated(f);
  }

  /// The same for a single fold, which would leave the other lanes idle: vectors span the features.
  HWY_NOINLINE void sweep_first_lane() {
    const LaneFeatures::Rows features = features_->rows();
    const std::size_t count = features_->count();
    const auto first_lane = [](auto rows, std::size_t row) -> auto& {
      return rows.values[row * rows.stride];
    };
    lone_weights_.assign(features.stride, 0);
    for (std::size_t f = 0; f < count; ++f) lone_weights_[f] = first_lane(weights_.rows(), f);
    for (const Index slot : IndexSpan(active_.data(), active_count_)) {
      float& alpha = first_lane(alphas_.rows(), slot);
      const float shortfall = 1 - hn::GetLane(dot(features[slot], lone_weights_.data(), count));
      seen_shortfalls_.put(slot, Batch::of(shortfall));
      seen_alphas_.put(slot, alphas_[slot]);
      const float moved = std::clamp(alpha + features.inverse_squares[slot] * shortfall, 0.0F,
                                     first_lane(costs_, slot));
      if (moved != alpha) add_multiple(moved - alpha, features[slot], lone_weights_);
      alpha = moved;
    }
    for (std::size_t f = 0; f < count; ++f) first_lane(weights_.rows(), f) = lone_weights_[f];
  }

  const LaneFeatures* features_ = nullptr;
  BatchRows<const float> costs_{};
  std::size_t samples_ = 0;
  bool single_fold_ = false;
  Batches alphas_;
  /// What the last visit to each slot found: 1 minus its margin, and its alpha.
  Batches seen_shortfalls_;
  Batches seen_alphas_;
  Batches weights_;
  Batches anchor_;
  Batches last_weights_;
  AlignedFloats lone_weights_;
  Indices active_;
  std::size_t active_count_ = 0;
  std::size_t visits_ = 0;
};

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
