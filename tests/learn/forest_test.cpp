#include "learn/forest/forest.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <cmath>

#include "learn/forest/lane_forest.hpp"
#include "learn/forest/tree_grower.hpp"
#include "support/cohort.hpp"
#include "support/every_target.hpp"
#include "support/standardised.hpp"

namespace svmrce {
namespace {

double gini_after_cut(const TrainingCohort& cohort, IndexSpan draws, float threshold) {
  double counts[2][2] = {};
  for (const Index i : draws)
    ++counts[cohort.profiles(0, i) > threshold][cohort.subjects.labels[i]];
  double impurity = 0;
  for (const auto& [negatives, positives] : counts) {
    if (positives > 0) impurity += 2 * negatives * positives / (negatives + positives);
  }
  return impurity;
}

void expect_best_cuts(const TrainingCohort& cohort, const Tree& tree, Index node,
                      const Indices& draws) {
  const double uncut = gini_after_cut(cohort, draws, HUGE_VALF);
  double least = uncut;
  double balance = 0;
  for (const Index i : draws) {
    least = std::min(least, gini_after_cut(cohort, draws, cohort.profiles(0, i)));
    balance += (2.0 * cohort.subjects.labels[i] - 1) / draws.size();
  }
  const bool is_leaf = tree[node].gene == kNoIndex;
  RC_ASSERT(std::abs((is_leaf ? uncut : gini_after_cut(cohort, draws, tree[node].value)) - least) <
            1e-4);
  if (is_leaf) {
    RC_ASSERT(std::abs(tree[node].value - balance) < 1e-6);
    return;
  }
  Indices sides[2];
  for (const Index i : draws) sides[cohort.profiles(0, i) > tree[node].value].push_back(i);
  for (const Index side : {0, 1})
    expect_best_cuts(cohort, tree, tree[node].below + side, sides[side]);
}

RC_GTEST_PROP(Forest, EveryCutIsTheBestThatBruteForceFinds, (std::uint64_t seed)) {
  Random random{Seed(seed)};
  const std::size_t negatives = 2 + random.below(90);
  const std::size_t positives = 2 + random.below(60);
  TrainingCohort cohort = cohort_of(planted_dataset({positives, negatives, 1, 1, 1, seed}));
  for (float& value : cohort.profiles.row(0)) value = std::round(8 * value);

  BalancedBags bags(cohort.subjects.labels, first_indices(positives + negatives), Seed(seed));
  Indices draws;
  BalancedBags(bags).draw([&](Index sample) { draws.push_back(sample); });
  RC_ASSERT(draws.size() == 2 * std::min(positives, negatives));

  TreeGrower grower(cohort.examples(), first_indices(1));
  GeneLottery lottery(1, Seed(seed));
  expect_best_cuts(cohort, grower.grow(bags, lottery), 0, draws);
}

RC_GTEST_PROP(Forest, LanesGiveTheVotesOfTreesGrownOneAtATime, (std::uint64_t seed)) {
  Random random{Seed(seed)};
  const std::size_t genes = 1 + random.below(12);
  TrainingCohort cohort =
      cohort_of(planted_dataset({3 + random.below(30), 3 + random.below(50), genes, 2, 1, seed}));
  for (std::size_t g = 0; g < genes; g += 1 + seed % 2) {
    for (float& value : cohort.profiles.row(g)) value = std::round(value);
  }
  const std::vector<Split> folds = repeated_thirds(cohort.subjects, 1 + random.below(6));
  Matrix expected(cohort.subjects.size(), folds.size());
  decide_forest_trees(cohort.examples(), first_indices(genes), folds, 5, Seed(seed), expected);
  on_every_target([&] {
    Matrix found(expected.rows(), expected.columns());
    decide_forest_lanes({cohort.subjects.labels, folds, 5, Seed(seed)}, cohort.profiles,
                        first_indices(genes), found);
    for (std::size_t f = 0; f < folds.size(); ++f) {
      for (const Index i : folds[f].test) RC_ASSERT(std::abs(found(i, f) - expected(i, f)) < 1e-6);
    }
  });
}

TEST(Forest, LearnsAnInteractionThatNoLineSeparates) {
  const auto crossed = [](std::uint64_t seed) {
    TrainingCohort cohort = cohort_of(planted_dataset({150, 150, 2, 0, 0, seed}));
    for (std::size_t i = 0; i < 300; ++i) {
      cohort.subjects.labels[i] = cohort.profiles(0, i) * cohort.profiles(1, i) > 0;
    }
    return cohort;
  };
  const Indices genes = first_indices(2);
  const TrainingCohort fresh = crossed(2);
  const std::vector<float> decisions =
      decide(fit_forest(crossed(1).examples(), genes, 100, Seed(1)), fresh.profiles, genes);
  int right = 0;
  for (std::size_t i = 0; i < 300; ++i) right += (decisions[i] > 0) == fresh.subjects.labels[i];
  EXPECT_GT(right, 280);
}

}  // namespace
}  // namespace svmrce
