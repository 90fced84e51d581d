#include "learn/learner.hpp"

#include "learn/forest/forest.hpp"
#include "learn/lda/lda.hpp"
#include "learn/logistic/logistic.hpp"
#include "learn/rbf/rbf.hpp"
#include "learn/svm/linear_svm.hpp"
#include "learn/vote/vote.hpp"

namespace svmrce {
namespace {

/// For a learner that keeps nothing between calls.
std::unique_ptr<Trainer> trainer_of(std::function<Classifier(IndexSpan)> function) {
  struct FunctionTrainer : Trainer {
    Classifier fit(IndexSpan genes) override { return function(genes); }
    std::function<Classifier(IndexSpan)> function;
  };
  auto trainer = std::make_unique<FunctionTrainer>();
  trainer->function = std::move(function);
  return trainer;
}

}  // namespace

std::unique_ptr<FoldTrainer> fold_trainer_of(std::function<void(IndexSpan, Matrix&)> function) {
  struct FunctionFoldTrainer : FoldTrainer {
    void decide(IndexSpan genes, Matrix& decisions) const override { function(genes, decisions); }
    std::function<void(IndexSpan, Matrix&)> function;
  };
  auto trainer = std::make_unique<FunctionFoldTrainer>();
  trainer->function = std::move(function);
  return trainer;
}

std::unique_ptr<Trainer> make_trainer(Examples examples, const LearnerOptions& options, Seed seed) {
  switch (options.learner) {
    case Learner::svm:
      break;
    case Learner::rbf:
      return trainer_of([=](IndexSpan genes) { return fit_rbf(examples, genes, options); });
    case Learner::logistic:
      return trainer_of([=](IndexSpan genes) { return fit_logistic(examples, genes, options); });
    case Learner::lda:
      return trainer_of([=](IndexSpan genes) { return fit_lda(examples, genes); });
    case Learner::forest:
      return trainer_of(
          [=](IndexSpan genes) { return fit_forest(examples, genes, options.trees, seed); });
    case Learner::vote:
      return make_vote_trainer(examples, options, seed);
  }
  return make_svm_trainer(examples, options);
}

std::unique_ptr<FoldTrainer> make_fold_trainer(Examples examples, std::span<const Split> folds,
                                               const LearnerOptions& options, Seed seed) {
  switch (options.learner) {
    case Learner::svm:
      break;
    case Learner::rbf:
      return make_rbf_fold_trainer(examples, folds, options);
    case Learner::logistic:
      return make_logistic_fold_trainer(examples, folds, options);
    case Learner::lda:
      return fold_trainer_of([=](IndexSpan genes, Matrix& decisions) {
        decide_lda_folds(examples, genes, folds, decisions);
      });
    case Learner::forest:
      return make_forest_fold_trainer(examples, folds, options.trees, seed);
    case Learner::vote:
      return make_vote_fold_trainer(examples, folds, options, seed);
  }
  return make_svm_fold_trainer(examples, folds, options);
}

}  // namespace svmrce
