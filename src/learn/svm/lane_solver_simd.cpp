// Solves, in each lane,
//
//     minimise |w|^2 / 2 + sum of cost_i * max(0, 1 - y_i (w'x_i + b))
//
// where a sample that the lane's fold holds out has cost 0. No answer is accepted on the strength
// of the iteration alone: its duality gap is computed afresh, over all samples.

#include <memory>

#include "core/parallel.hpp"
#include "learn/svm/lane_solver.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learn/svm/lane_solver_simd.cpp"
#include <hwy/foreach_target.h>

#include "learn/svm/lane_audit-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {
namespace {

constexpr std::size_t kMostEpochs = 2000;
/// Most batches are done long before this. The others may be circling, which a changing order and
/// a slower anchor put an end to.
constexpr std::size_t kStubbornEpochs = 48;
constexpr std::size_t kEpochsBetweenWakings = 16;
/// Where the objective is flat, a small gap still leaves the decisions loose. So they must also
/// have come to rest: the last epoch's movement, kept up for as many epochs again, is below this.
constexpr float kMostDrift = 0.058F;

class LaneSolver {
 public:
  LaneOutcome solve(const FoldPlan& plan, const Matrix& profiles, IndexSpan genes,
                    Matrix& decisions, std::vector<float>* weights) {
    features_.assign(plan, profiles, genes);
    LaneOutcome outcome;
    for (std::size_t first = 0; first < plan.costs.columns(); first += kBatch) {
      const Batch excess = solve_batch(plan, first);
      hand_over(plan, first, audited_.shortfalls, excess, decisions, outcome.unsolved);
      outcome.multiply_adds += descent_.visits() * 2 * features_.count() * kBatch;
      if (weights && first == 0) {
        *weights = features_.gene_weights(descent_.weights().rows().values, kBatch);
      }
    }
    return outcome;
  }

 private:
  /// Returns by how much each lane's gap exceeds its bound.
  HWY_INLINE Batch solve_batch(const FoldPlan& plan, std::size_t first_fold) {
    descent_.start(plan, features_, first_fold);
    const LaneAudit audit(plan, features_, descent_);
    Random random(Seed(0));
    // A batch waits for its slowest fold, by when the others are well within the bound. Fewer folds
    // need a tighter one to be as exact.
    const float folds = std::min(kBatch, plan.costs.columns() - first_fold);
    const float most_drift = kMostDrift * folds / kLanes;
    for (std::size_t epochs = 1; epochs < kMostEpochs; ++epochs) {
      descent_.epoch();
      const Batch movement = descent_.measure_movement();
      if (!any_positive(movement - Batch::of(most_drift / epochs)) && audit.likely_to_pass()) {
        const Batch excess = audit.excess(first_fold, audited_);
        if (!any_positive(excess)) return excess;
        descent_.wake_all();
      } else if (epochs % kEpochsBetweenWakings == 0) {
        descent_.wake_all();
        throw_if_cancelled();
      } else if (epochs == 2 || (epochs > 2 && epochs % 2 == 1)) {
        descent_.set_aside(movement + Batch::of(0.01F));
      }
      if (epochs >= kStubbornEpochs) descent_.shuffle(random);
      descent_.move_anchor(epochs < kStubbornEpochs ? 1.25F : 1);
    }
    descent_.epoch();
    return audit.excess(first_fold, audited_);
  }

  LaneFeatures features_;
  LaneDescent descent_;
  LaneAudit::Storage audited_;
};

LaneOutcome solve_in_lanes(const FoldPlan& plan, const Matrix& profiles, IndexSpan genes,
                           Matrix& decisions, std::vector<float>* weights) {
  // Kept for its storage alone: a run solves some 50,000 problems of a few microseconds each.
  // It is on the heap, or GCC would look up the thread's storage inside the innermost loops.
  thread_local const auto solver = std::make_unique<LaneSolver>();
  return solver->solve(plan, profiles, genes, decisions, weights);
}

}  // namespace
}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmrce {

HWY_EXPORT(solve_in_lanes);
LaneOutcome solve_in_lanes(const FoldPlan& plan, const Matrix& profiles, IndexSpan genes,
                           Matrix& decisions, std::vector<float>* weights) {
  return HWY_DYNAMIC_DISPATCH(solve_in_lanes)(plan, profiles, genes, decisions, weights);
}

}  // namespace svmrce
#endif
