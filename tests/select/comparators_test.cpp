#include "select/comparators.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>
#include <set>

#include "core/order.hpp"
#include "learn/svm/costs.hpp"
#include "select/comparators/information_gain.hpp"
#include "select/comparators/irelief.hpp"
#include "select/comparators/kernel_mix.hpp"
#include "support/cohort.hpp"
#include "support/every_target.hpp"

namespace svmrce {
namespace {

using testing::DoubleNear;
using testing::ElementsAreArray;
using testing::Pointwise;

Selection compared_on(const TrainingCohort& cohort, Method method, std::size_t depth) {
  SelectOptions options;
  options.method = method;
  options.depth = depth;
  return select_genes(cohort.training(), options, Seed(1));
}

KernelMix kernel_mix_of(const TrainingCohort& cohort) {
  const Labels& labels = cohort.subjects.labels;
  return {cohort.profiles, labels, sample_costs(labels, first_indices(labels.size()), 1, {})};
}

TEST(InformationGain, IsWekas) {
  on_every_target([] {
    const TrainingCohort cohort = oracle_cohort();
    EXPECT_THAT(information_gains(cohort.profiles, cohort.subjects.labels),
                Pointwise(DoubleNear(1e-6), oracle_answer("ig")));
  });
}

TEST(InformationGain, SaysWhenZerosFillThePanelAndOrdersThemByIdentifier) {
  const TrainingCohort cohort = cohort_of(planted_dataset({20, 20, 40, 3, 4}));
  EXPECT_THAT(compared_on(cohort, Method::ig, 3).notes, testing::IsEmpty());
  const Selection selection = compared_on(cohort, Method::ig, 30);
  EXPECT_THAT(selection.notes, testing::ElementsAre(testing::HasSubstr("arbitrary")));
  EXPECT_TRUE(
      std::ranges::is_sorted(gather(cohort.dataset_genes, IndexSpan(selection.ranking).last(25))));
}

TEST(Mrmr, RanksAsMrmrSelectionDoes) {
  EXPECT_THAT(compared_on(oracle_cohort(), Method::mrmr, 40).ranking,
              ElementsAreArray(oracle_answer("mrmr")));
}

std::vector<double> relief_weights(std::vector<double> margins) {
  for (double& margin : margins) margin = std::max(margin, 0.0);
  const double length =
      std::sqrt(std::inner_product(margins.begin(), margins.end(), margins.begin(), 0.0));
  for (double& margin : margins) margin /= length;
  return margins;
}

std::vector<double> settled_relief_weights(const TrainingCohort& cohort) {
  const std::vector<float> margins = irelief_margins(cohort.profiles, cohort.subjects.labels);
  return relief_weights({margins.begin(), margins.end()});
}

/// One round, straight from the definition.
std::vector<double> next_relief_weights(const TrainingCohort& cohort,
                                        const std::vector<double>& weights) {
  const Labels& labels = cohort.subjects.labels;
  std::vector<double> margins(weights.size());
  for (std::size_t a = 0; a < labels.size(); ++a) {
    const auto gap = [&](std::size_t g, std::size_t b) {
      return std::abs(cohort.profiles(g, a) - cohort.profiles(g, b));
    };
    std::vector<double> nearness(labels.size());
    double hits = 0;
    double misses = 0;
    for (std::size_t b = 0; b < labels.size(); ++b) {
      double distance = 0;
      for (std::size_t g = 0; g < weights.size(); ++g) distance += weights[g] * gap(g, b);
      (labels[a] == labels[b] ? hits : misses) += nearness[b] = a == b ? 0 : std::exp(-distance);
    }
    for (std::size_t b = 0; b < labels.size(); ++b) {
      const double factor = hits / (hits + misses) / (labels[a] == labels[b] ? -hits : misses);
      for (std::size_t g = 0; g < weights.size(); ++g)
        margins[g] += factor * nearness[b] * gap(g, b);
    }
  }
  return relief_weights(margins);
}

TEST(IRelief, WeighsAsMlpyDoes) {
  on_every_target([] {
    EXPECT_THAT(settled_relief_weights(oracle_cohort()),
                Pointwise(DoubleNear(1e-3), oracle_answer("imrelief")));
  });
}

TEST(IRelief, ReachesAFixedPointWhereFullStepsSwing) {
  const TrainingCohort cohort = cohort_of(planted_dataset({10, 10, 500, 500, 0.8}));
  const std::vector<double> settled = settled_relief_weights(cohort);
  EXPECT_THAT(next_relief_weights(cohort, settled), Pointwise(DoubleNear(1e-3), settled));

  std::vector<double> swinging(500, 1.0 / 500);
  for (int round = 0; round < 30; ++round) swinging = next_relief_weights(cohort, swinging);
  EXPECT_THAT(swinging, testing::Not(Pointwise(DoubleNear(1e-2), settled)));
}

TEST(SlimPls, RanksAsWithTheGenesDeflatedToo) {
  EXPECT_THAT(compared_on(oracle_cohort(), Method::slimpls, 50).ranking,
              ElementsAreArray(oracle_answer("slimpls")));
}

TEST(Osfs, KeepsWhatRegressionOnEverySubsetKeeps) {
  EXPECT_THAT(compared_on(oracle_cohort(), Method::osfs, 50).ranking,
              ElementsAreArray(oracle_answer("osfs")));
}

TEST(Osfs, KeepsIndependentCausesAndOneOfTwoCopies) {
  Dataset data = planted_dataset({200, 200, 8, 7, 0.8});
  for (std::size_t s = 0; s < 400; ++s) data.values(s, 7) = data.values(s, 2);
  const TrainingCohort cohort = cohort_of(data);
  EXPECT_THAT(gather(cohort.dataset_genes, compared_on(cohort, Method::osfs, 50).ranking),
              testing::UnorderedElementsAre(0, 1, 3, 4, 5, 6, 7));
}

TEST(Smkl, ObjectiveIsTheLeastOverMixesOfAllThreeKernels) {
  on_every_target([] {
    const TrainingCohort cohort = oracle_cohort();
    KernelMix mix = kernel_mix_of(cohort);
    Index gene = 0;
    for (const double expected : oracle_answer("mkl of each gene")) {
      EXPECT_NEAR(mix.fit(gene++, {}, HUGE_VAL).objective, expected, 0.011 * expected);
    }
    gene = 0;
    MixFit fit;
    for (const double expected : oracle_answer("mkl of first genes")) {
      fit = mix.fit(gene, fit, HUGE_VAL);
      EXPECT_NEAR(fit.objective, expected, 0.011 * expected);
      mix.accept(gene++);
    }
  });
}

// Otherwise SMO sees a wrong curvature between two close samples, and never ends.
TEST(Smkl, TheDiagonalRoundsAsTheRowsDo) {
  on_every_target([] {
    const TrainingCohort cohort = oracle_cohort();
    CandidateKernels kernels(cohort.profiles);
    Matrix scratch(1, cohort.subjects.size());
    for (Index gene = 0; gene < 5; kernels.accept(gene++)) {
      kernels.set_candidate(gene);
      for (const float share : {0.0F, 0.37F, 1.0F}) {
        const AlignedFloats diagonal = kernels.diagonal(share);
        for (std::size_t i = 0; i < cohort.subjects.size(); ++i) {
          ASSERT_EQ(kernels.row(i, share, scratch.row(0))[i], diagonal[i]);
        }
      }
    }
  });
}

TEST(Smkl, CutsShortNoGeneThatWouldHaveWon) {
  const TrainingCohort cohort = oracle_cohort();
  KernelMix mix = kernel_mix_of(cohort);
  Indices left = first_indices(60);
  const Indices ranking = compared_on(cohort, Method::smkl, 12).ranking;
  ASSERT_EQ(ranking.size(), 12);
  for (const Index chosen : ranking) {
    const double objective = mix.fit(chosen, {}, HUGE_VAL).objective;
    std::erase(left, chosen);
    for (const Index gene : left)
      EXPECT_LE(objective, 1.011 * mix.fit(gene, {}, HUGE_VAL).objective);
    mix.accept(chosen);
  }
}

constexpr std::array kComparators = {Method::ig,      Method::mrmr, Method::imrelief,
                                     Method::slimpls, Method::osfs, Method::smkl};

TEST(Comparators, PutAPlantedGeneFirst) {
  const TrainingCohort cohort = cohort_of(planted_dataset());
  for (const Method method : kComparators) {
    const Indices ranking = compared_on(cohort, method, 10).ranking;
    EXPECT_THAT(gather(cohort.dataset_genes, top(ranking, 1)),
                testing::ElementsAre(testing::Lt(10)))
        << name_of(method);
  }
}

RC_GTEST_PROP(Comparators, RankDistinctGenesWhoseTopIgnoresTheDepth, (std::uint64_t seed)) {
  Random random{Seed(seed)};
  const std::size_t genes = 1 + random.below(60);
  Dataset data = planted_dataset(
      {2 + random.below(15), 2 + random.below(15), genes, 3, 3 * random.uniform(), seed});
  for (std::size_t s = 0; s < data.subjects.size(); ++s) {
    if (seed % 2 == 0) data.values(s, 0) = data.subjects.labels[s];
    if (seed % 3 == 0) data.values(s, genes - 1) = data.values(s, 0);
  }
  const TrainingCohort cohort = cohort_of(data);
  const std::size_t depth = 1 + random.below(30);
  for (const Method method : kComparators) {
    const Indices deep = compared_on(cohort, method, 100).ranking;
    RC_ASSERT(std::ranges::equal(top(compared_on(cohort, method, depth).ranking, depth),
                                 top(deep, depth)));
    RC_ASSERT(std::set(deep.begin(), deep.end()).size() == deep.size());
    if (method != Method::osfs) RC_ASSERT(deep.at(0) < genes);
  }
}

}  // namespace
}  // namespace svmrce
