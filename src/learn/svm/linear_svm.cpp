#include "learn/svm/linear_svm.hpp"

#include <optional>

#include "learn/svm/costs.hpp"
#include "learn/svm/lane_solver.hpp"
#include "learn/svm/products.hpp"
#include "learn/svm/running_gram.hpp"
#include "learn/svm/smo.hpp"

namespace svmrce {
namespace {

/// Solves what the lanes could not. Kernel values are computed as needed, whatever the samples.
DualSolution solve_without_gram(Examples examples, IndexSpan genes, IndexSpan train,
                                const LearnerOptions& options) {
  struct Computed : Kernel {
    Computed(const Matrix& values, IndexSpan rows) : profiles(values), genes(rows) {}
    float diagonal(std::size_t i) const override {
      float square = 0;
      for (const Index gene : genes) square += profiles(gene, i) * profiles(gene, i);
      return square;
    }
    const float* row(std::size_t i, std::span<float> scratch) const override {
      gram_row(profiles, genes, i, scratch);
      return scratch.data();
    }
    const Matrix& profiles;
    IndexSpan genes;
  };
  const Labels& labels = examples.subjects.labels;
  return solve_dual(Computed(examples.profiles, genes), labels,
                    sample_costs(labels, train, genes.size(), options));
}

class SvmTrainer : public Trainer {
 public:
  SvmTrainer(Examples examples, const LearnerOptions& options)
      : examples_(examples), options_(options), gram_(examples.profiles) {}

  Classifier fit(IndexSpan genes) override {
    // SMO takes about samples squared, and the lanes samples times genes.
    constexpr std::size_t kMostForGram = 512;
    const bool gram_pays = all_.train.size() <= std::min(kMostForGram, 128 + 8 * genes.size());
    return gram_pays ? fit_on_gram(genes) : fit_in_lane(genes);
  }

 private:
  LinearModel model_of(const DualSolution& dual, IndexSpan genes) const {
    return {weights_of(examples_.profiles, genes, dual.coefficients), dual.intercept};
  }

  /// Starts from the last solution, scaled to the new costs.
  LinearModel fit_on_gram(IndexSpan genes) {
    const Labels& labels = examples_.subjects.labels;
    const float factor = cost_factor(genes.size(), options_);
    for (float& coefficient : last_.coefficients) coefficient *= factor / last_factor_;
    last_factor_ = factor;
    last_ =
        solve_dual(gram_.of(genes), labels,
                   sample_costs(labels, all_.train, genes.size(), options_), last_.coefficients);
    return model_of(last_, genes);
  }

  LinearModel fit_in_lane(IndexSpan genes) {
    if (!plan_) plan_.emplace(examples_.subjects.labels, std::span(&all_, 1), options_);
    Matrix decisions(all_.train.size(), 1);
    LinearModel model;
    if (!solve_in_lanes(*plan_, examples_.profiles, genes, decisions, &model.weights)
             .unsolved.empty()) {
      return model_of(solve_without_gram(examples_, genes, all_.train, options_), genes);
    }
    double intercept = decisions(0, 0);
    for (std::size_t g = 0; g < genes.size(); ++g) {
      intercept -= model.weights[g] * examples_.profiles(genes[g], 0);
    }
    model.intercept = intercept;
    return model;
  }

  Examples examples_;
  LearnerOptions options_;
  Split all_{first_indices(examples_.subjects.size()), {}};
  RunningGram gram_;
  DualSolution last_;
  float last_factor_ = 1;
  std::optional<FoldPlan> plan_;
};

}  // namespace

std::unique_ptr<Trainer> make_svm_trainer(Examples examples, const LearnerOptions& options) {
  return std::make_unique<SvmTrainer>(examples, options);
}

std::unique_ptr<FoldTrainer> make_svm_fold_trainer(Examples examples, std::span<const Split> folds,
                                                   const LearnerOptions& options) {
  return fold_trainer_of([=, plan = FoldPlan(examples.subjects.labels, folds, options)](
                             IndexSpan genes, Matrix& decisions) {
    for (const Index f : solve_in_lanes(plan, examples.profiles, genes, decisions).unsolved) {
      const DualSolution dual = solve_without_gram(examples, genes, folds[f].train, options);
      set_decisions(dual, f, decisions);
    }
  });
}

}  // namespace svmrce
