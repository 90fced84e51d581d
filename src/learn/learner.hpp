#pragma once

#include <functional>
#include <memory>
#include <span>

#include "core/dataset.hpp"
#include "core/random.hpp"
#include "learn/classifier.hpp"
#include "learn/options.hpp"
#include "resample/splits.hpp"

namespace svmrce {

/// What a learner learns from. Both must outlive it.
struct Examples {
  const Matrix& profiles;  ///< Genes x samples, each gene standardised.
  const Subjects& subjects;
};

/// Fits a learner to all the samples, on one list of genes after another. It may carry work over
/// between calls, which pays when each list is part of the one before; so one thread uses it.
class Trainer {
 public:
  virtual ~Trainer() = default;
  /// `genes` are rows of the profiles, in any order; at least one.
  virtual Classifier fit(IndexSpan genes) = 0;
};

/// Fits a learner to every fold of a cross-validation. Threads may share it.
class FoldTrainer {
 public:
  virtual ~FoldTrainer() = default;
  /// Sets `decisions(sample, fold)` wherever the fold holds the sample out; other cells may hold
  /// any finite number. The result depends on `genes` alone, not on earlier calls.
  virtual void decide(IndexSpan genes, Matrix& decisions) const = 0;
};

/// One whose `decide` is `function`.
std::unique_ptr<FoldTrainer> fold_trainer_of(std::function<void(IndexSpan, Matrix&)> function);

std::unique_ptr<Trainer> make_trainer(Examples examples, const LearnerOptions& options, Seed seed);

/// `folds` must outlive the result.
std::unique_ptr<FoldTrainer> make_fold_trainer(Examples examples, std::span<const Split> folds,
                                               const LearnerOptions& options, Seed seed);

}  // namespace svmrce
