#include "learn/rbf/kernel_descent.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "learn/rbf/rbf.hpp"
#include "learn/svm/costs.hpp"
#include "learn/svm/products.hpp"
#include "learn/svm/smo.hpp"
#include "support/cohort.hpp"
#include "support/every_target.hpp"
#include "support/standardised.hpp"

namespace svmrce {
namespace {

TEST(Gaussian, IsTheStandardLibrarysExponential) {
  on_every_target([] {
    AlignedFloats squares(padded(1000));
    for (std::size_t i = 0; i < 1000; ++i) squares[i] = 0.0473F * i;
    Matrix row(1, 1000);
    make_gaussian_row(1, squares, 0, row.row(0));
    EXPECT_EQ(row(0, 0), 1);
    for (std::size_t i = 0; i < 1000; ++i) {
      ASSERT_NEAR(row(0, i) / std::exp(-1.0 * squares[i]), 1, 3e-7 + 1e-7 * squares[i]);
    }
  });
}

// SMO is itself checked against LIBSVM and scikit-learn.
RC_GTEST_PROP(KernelDescent, SolvesEveryFoldAsSmoDoes, (std::uint64_t seed)) {
  Random random{Seed(seed)};
  const std::size_t genes = 1 + random.below(12);
  const TrainingCohort cohort = cohort_of(planted_dataset(
      {6 + random.below(25), 6 + random.below(50), genes, 2, 2 * random.uniform(), seed}));
  const Labels& labels = cohort.subjects.labels;
  const std::vector<Split> folds = repeated_thirds(cohort.subjects, 1 + random.below(6));
  Matrix gram(labels.size(), labels.size());
  add_to_gram(cohort.profiles, first_indices(genes), 1, gram);
  make_gaussian(1.0F / genes, gram);
  Matrix expected(labels.size(), folds.size());
  for (std::size_t f = 0; f < folds.size(); ++f) {
    set_decisions(solve_dual(gram, labels, sample_costs(labels, folds[f].train, 1, {})), f,
                  expected);
  }
  on_every_target([&] {
    Matrix found(labels.size(), folds.size());
    make_rbf_fold_trainer(cohort.examples(), folds, {})->decide(first_indices(genes), found);
    double error = 0;
    for (std::size_t i = 0; i < labels.size(); ++i) {
      for (std::size_t f = 0; f < folds.size(); ++f)
        error += std::abs(found(i, f) - expected(i, f));
    }
    RC_ASSERT(error / (labels.size() * folds.size()) < 5e-3);
  });
}

TEST(KernelDescent, OwnsUpToFoldsThatItCannotSolve) {
  const TrainingCohort cohort = cohort_of(planted_dataset({30, 30, 1, 0}));
  const std::vector<Split> folds = repeated_thirds(cohort.subjects, 1);
  Matrix gram(60, 60);
  add_to_gram(cohort.profiles, first_indices(1), 1, gram);
  make_gaussian(1, gram);
  Matrix decisions(60, folds.size());
  EXPECT_EQ(descend_on_kernel({cohort.subjects.labels, folds, {}}, gram, decisions), Indices{});
  const FoldPlan plan(cohort.subjects.labels, folds, {Learner::rbf, 1e6});
  EXPECT_EQ(descend_on_kernel(plan, gram, decisions), first_indices(3));
}

}  // namespace
}  // namespace svmrce
