// What every learner must do, and the answers of scikit-learn for those it has.

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/order.hpp"
#include "learn/learner.hpp"
#include "learn/sample_order.hpp"
#include "support/cohort.hpp"
#include "support/every_target.hpp"

namespace svmrce {
namespace {

using testing::FloatNear;
using testing::Pointwise;

Classifier fitted_to(const TrainingCohort& cohort, IndexSpan genes, const LearnerOptions& options) {
  return make_trainer(cohort.examples(), options, Seed(1))->fit(genes);
}

std::vector<float> own_decisions(const TrainingCohort& cohort, std::size_t genes,
                                 LearnerOptions options) {
  const Indices rows = first_indices(genes);
  return decide(fitted_to(cohort, rows, options), cohort.profiles, rows);
}

/// Folds x samples.
Matrix decisions_in_folds(const TrainingCohort& cohort, IndexSpan genes,
                          const std::vector<Split>& folds, const LearnerOptions& options) {
  Matrix decisions(cohort.subjects.size(), folds.size());
  make_fold_trainer(cohort.examples(), folds, options, Seed(1))->decide(genes, decisions);
  return decisions.transposed();
}

TEST(Learners, DecideAsScikitLearnDoes) {
  on_every_target([] {
    const TrainingCohort cohort = oracle_cohort();
    for (const Learner learner : {Learner::rbf, Learner::logistic, Learner::lda}) {
      for (const std::size_t genes : {1, 6, 60}) {
        const std::string key = std::string(name_of(learner)) + " " + std::to_string(genes);
        EXPECT_THAT(own_decisions(cohort, genes, {learner}),
                    Pointwise(FloatNear(5e-3), oracle_answer(key)))
            << key;
      }
    }
    EXPECT_THAT(own_decisions(cohort, 6, {Learner::logistic, 1000, true}),
                Pointwise(FloatNear(5e-3), oracle_answer("logistic plain")));
  });
}

TEST(Learners, FoldsMatchFitsToTheirTrainingSamples) {
  const TrainingCohort cohort = oracle_cohort();
  std::vector<Split> folds;  // More than one vector holds.
  for (int f = 0; f < 19; ++f) folds.push_back(random_split(cohort.subjects, 0.3, Seed(f)));
  on_every_target([&] {
    for (const Learner learner : {Learner::rbf, Learner::logistic, Learner::lda}) {
      for (const Indices& genes : {Indices{7, 2, 30}, first_indices(40)}) {
        const Matrix decisions = decisions_in_folds(cohort, genes, folds, {learner});
        for (std::size_t f = 0; f < folds.size(); ++f) {
          const Matrix profiles = cohort.profiles.subset(first_indices(60), folds[f].train);
          const Subjects subjects = cohort.subjects.subset(folds[f].train);
          const Classifier model =
              make_trainer({profiles, subjects}, {learner}, Seed(1))->fit(genes);
          const std::vector<float> expected = decide(model, cohort.profiles, genes);
          for (const Index i : folds[f].test) {
            ASSERT_NEAR(decisions(f, i), expected[i], 1e-2) << name_of(learner);
          }
        }
      }
    }
  });
}

class EachLearner : public testing::TestWithParam<Learner> {};

TEST_P(EachLearner, IgnoresTheOtherHeldOutSamplesAndAllHeldOutClasses) {
  TrainingCohort cohort = oracle_cohort();
  const std::vector<Split> folds = {random_split(cohort.subjects, 0.3, Seed(2))};
  const Indices genes = first_indices(8);
  const Index watched = folds[0].test.front();
  const float before = decisions_in_folds(cohort, genes, folds, {GetParam()})(0, watched);
  for (const Index i : folds[0].test) {
    cohort.subjects.labels[i] ^= 1;
    if (i == watched) continue;
    for (const Index g : genes) cohort.profiles(g, i) *= -3;
  }
  // The SVMs' lanes may take another path to the optimum, and stop just short of it.
  const std::map<Learner, float> slack = {
      {Learner::svm, 0.03}, {Learner::vote, 0.03}, {Learner::rbf, 0.01}};
  EXPECT_NEAR(decisions_in_folds(cohort, genes, folds, {GetParam()})(0, watched), before,
              slack.contains(GetParam()) ? slack.at(GetParam()) : 0);
}

TEST_P(EachLearner, ServesARareClassAsWellAsACommonOne) {
  const TrainingCohort cohort = cohort_of(planted_dataset({60, 420, 4, 4, 1}));
  const std::vector<Split> folds = k_folds(cohort.subjects, 3, Seed(1));
  const Matrix decisions = decisions_in_folds(cohort, first_indices(4), folds, {GetParam()});
  std::array<double, 2> right{};
  for (std::size_t f = 0; f < folds.size(); ++f) {
    for (const Index i : folds[f].test) {
      const int label = cohort.subjects.labels[i];
      right[label] += (decisions(f, i) > 0) == label;
    }
  }
  // The best possible is 0.84 for both.
  EXPECT_NEAR(right[0] / 420, 0.84, 0.12);
  EXPECT_NEAR(right[1] / 60, 0.84, 0.12);
}

TEST_P(EachLearner, WeighsThePlantedGenesMost) {
  const TrainingCohort cohort = cohort_of(planted_dataset({50, 50, 12, 3, 1.8}));
  const auto weights = gene_weights(fitted_to(cohort, first_indices(12), {GetParam()}), 12);
  EXPECT_THAT(gather(cohort.dataset_genes, top(best_first(weights), 3)),
              testing::UnorderedElementsAre(0, 1, 2));
}

TEST_P(EachLearner, DecidesASampleAloneAsInABatch) {
  const TrainingCohort cohort = oracle_cohort();
  const Indices genes = {9, 3, 17, 40};
  const Classifier model = fitted_to(cohort, genes, {GetParam()});
  EXPECT_EQ(decide(model, cohort.profiles.subset(genes, Indices{21}), first_indices(4))[0],
            decide(model, cohort.profiles, genes)[21]);
}

TEST_P(EachLearner, CopesWithTinyClassesAndWithGenesThatRepeatOrNeverVary) {
  for (const std::size_t positives : {1, 2, 3}) {
    TrainingCohort cohort = cohort_of(planted_dataset({3, 3, 9}));
    for (std::size_t i = 0; i < 6; ++i) {
      cohort.subjects.labels[i] = i < positives;
      cohort.profiles(0, i) = 0;
      for (std::size_t g = 1; g < 9; ++g) cohort.profiles(g, i) = i < positives ? 1 : -1;
    }
    for (const float decision : own_decisions(cohort, 1, {GetParam()})) {
      EXPECT_LE(std::abs(decision), 1);
    }
    for (const std::size_t genes : {2, 9}) {
      const std::vector<float> decisions = own_decisions(cohort, genes, {GetParam()});
      EXPECT_GT(decisions.front(), 0) << positives << " positives, " << genes << " genes";
      EXPECT_LT(decisions.back(), 0) << positives << " positives, " << genes << " genes";
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Learners, EachLearner,
                         testing::Values(Learner::svm, Learner::rbf, Learner::logistic,
                                         Learner::lda, Learner::forest, Learner::vote),
                         [](const auto& test) { return std::string(name_of(test.param)); });

RC_GTEST_PROP(Logistic, EndsWhereTheGradientVanishes, (std::uint64_t seed)) {
  Random random{Seed(seed)};
  const std::size_t genes = 1 + random.below(50);
  const TrainingCohort cohort = cohort_of(planted_dataset(
      {2 + random.below(30), 2 + random.below(30), genes, 3, 4 * random.uniform(), seed}));
  const double cost = std::pow(10, 7 * random.uniform() - 3);
  const Indices rows = first_indices(genes);
  const Classifier model = fitted_to(cohort, rows, {Learner::logistic, cost, true});
  const std::vector<float> odds = decide(model, cohort.profiles, rows);
  for (const Index g : rows) {
    double gradient = gene_weights(model, genes)[g];
    double size = 0;
    for (std::size_t i = 0; i < odds.size(); ++i) {
      const double error = cost * (1 / (1 + std::exp(-1.0 * odds[i])) - cohort.subjects.labels[i]);
      gradient += error * cohort.profiles(g, i);
      size += std::abs(error);
    }
    RC_ASSERT(std::abs(gradient) < 2e-3 * size);
  }
}

TEST(Rbf, WeightsAreTheMeanSlopeOfTheDecision) {
  const Indices genes = first_indices(3);
  const Classifier model = fitted_to(oracle_cohort(), genes, {Learner::rbf});
  const auto mean_decision = [&](Index gene, float shift) {
    Matrix points = std::get<KernelModel>(model).vectors.transposed();
    for (float& value : points.row(gene)) value += shift;
    const std::vector<float> decisions = decide(model, points, genes);
    return std::accumulate(decisions.begin(), decisions.end(), 0.0) / decisions.size();
  };
  for (const Index g : genes) {
    EXPECT_NEAR(gene_weights(model, 3)[g],
                (mean_decision(g, 0.01F) - mean_decision(g, -0.01F)) / 0.02, 1e-3);
  }
}

TEST(Vote, IsUnsureOnNoiseThatItsVotersFitPerfectly) {
  const TrainingCohort cohort = cohort_of(planted_dataset({30, 30, 300, 0}));
  const auto vote = std::get<VoteModel>(fitted_to(cohort, first_indices(300), {Learner::vote}));
  const TrainingCohort fresh = cohort_of(planted_dataset({30, 30, 300, 0, 0, 2}));
  EXPECT_THAT(decide(vote, fresh.profiles, first_indices(300)), testing::Each(FloatNear(0, 0.5)));
}

RC_GTEST_PROP(SampleOrder, IsAStableSort, (std::uint64_t seed)) {
  Random random{Seed(seed)};
  Matrix values(1, 1 + random.below(1000));
  for (float& value : values.row(0)) value = random.below(50) - 25.0F;
  Indices expected = first_indices(values.columns());
  std::ranges::stable_sort(expected, {}, [&](Index i) { return values(0, i); });
  Indices order(values.columns());
  order_samples(values.row(0), order);
  RC_ASSERT(order == expected);
}

}  // namespace
}  // namespace svmrce
