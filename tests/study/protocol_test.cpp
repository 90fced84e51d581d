#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>

#include "app/analysis.hpp"
#include "core/error.hpp"
#include "study/choice.hpp"
#include "support/planted.hpp"

namespace svmrce {
namespace {

// A small filter and schedule keep these many studies quick; the protocol is the same.
OptionValues quick(OptionValues options) {
  options.insert(
      {{"filter", "40"}, {"clusters", "8,4,2,1"}, {"panel", "10"}, {"inner-repeats", "2"}});
  return options;
}

Command command_for(const OptionValues& options) {
  return options.contains("search") ? Command::tune : Command::run;
}

Results study_of(Dataset data, const OptionValues& options) {
  const Command command = command_for(options);
  return analyse(std::move(data), command, {}, make_settings(command, quick(options)),
                 [](const Progress&) {})
      .results;
}

double headline_of(const Results& results, Metric metric) {
  return results.headline().performance[metric].mean;
}

const std::vector<OptionValues> kWaysToChoose{
    {},
    {{"method", "ec"}},
    {{"method", "consensus"}},
    {{"panel", "auto"}},
    {{"combine", "true"}},
    {{"search", "true"}},
    {{"objective", "sensitivity@specificity=0.9"}},
    {{"undersample", "true"}, {"inner-test-fraction", "0.2"}},
};

class EveryChoice : public testing::TestWithParam<OptionValues> {};
INSTANTIATE_TEST_SUITE_P(Protocol, EveryChoice, testing::ValuesIn(kWaysToChoose));

TEST_P(EveryChoice, GivesChanceOnNoise) {
  OptionValues options = GetParam();
  options["folds"] = "3";
  double auc = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Planted noise{
        .positives = 30, .negatives = 30, .genes = 2000, .planted = 0, .seed = seed};
    auc += headline_of(study_of(planted_dataset(noise), options), Metric::auc) / 20;
  }
  EXPECT_NEAR(auc, 0.5, 0.08);
}

TEST_P(EveryChoice, LearnsNothingFromHeldOutSamples) {
  Dataset data = planted_dataset({.positives = 14, .negatives = 34, .effect = 0.8});
  data.fixed_test = {0, 1, 2, 45, 46, 47};
  data.values(5, 0) = data.values(1, 3) = NAN;
  Dataset changed = data;
  // One held-out sample stays as it is: its decision shows the scaling and the classifier.
  for (const Index sample : {1, 2, 45, 46, 47}) {
    for (float& value : changed.values.row(sample)) value *= 1000;
    changed.subjects.labels[sample] ^= 1;
  }
  changed.values(2, 1) = NAN;

  OptionValues options = GetParam();
  options["transform"] = "none";
  const SplitResult before = study_of(data, options).splits.front();
  const SplitResult after = study_of(changed, options).splits.front();
  for (std::size_t p = 0; p < before.procedures.size(); ++p) {
    const ProcedureResult& a = before.procedures[p];
    const ProcedureResult& b = after.procedures[p];
    EXPECT_EQ(a.ranking, b.ranking);
    EXPECT_EQ(a.panel_size, b.panel_size);
    EXPECT_EQ(a.weights, b.weights);
    EXPECT_EQ(a.threshold, b.threshold);
    EXPECT_EQ(a.decisions.front(), b.decisions.front());
    EXPECT_NE(a.decisions.back(), b.decisions.back());
  }
}

// 20 patients with three near-identical samples of noise each.
Dataset replicated_noise(std::uint64_t seed) {
  Dataset data = planted_dataset({.positives = 30, .negatives = 30, .planted = 0, .seed = seed});
  for (Index sample = 0; sample < 60; ++sample) {
    data.subjects.patients[sample] = sample / 3;
    for (std::size_t gene = 0; gene < 200 && sample % 3 > 0; ++gene) {
      data.values(sample, gene) =
          data.values(sample / 3 * 3, gene) + data.values(sample, gene) / 20;
    }
  }
  return data;
}

TEST(Protocol, ReplicatesLeakInNeitherLoop) {
  double auc = 0;
  double inner_score = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    const Results results = study_of(replicated_noise(seed), {{"folds", "5"}, {"filter", "none"}});
    auc += headline_of(results, Metric::auc) / 20;
    // Unfiltered noise scores at chance, unless inner folds split patients.
    const std::vector<Group>& groups = results.headline().panel.levels.front().groups;
    for (const Group& group : groups) inner_score += group.score / groups.size() / 20;
  }
  EXPECT_NEAR(auc, 0.5, 0.1);
  EXPECT_NEAR(inner_score, 0.5, 0.06);
}

bool has_note(const Results& results, std::string_view words) {
  return std::ranges::any_of(results.notes,
                             [&](const std::string& n) { return n.find(words) != n.npos; });
}

TEST(Protocol, UnmarkedReplicatesAreSplitAsIfTheyWereMarked) {
  Dataset data = replicated_noise(1);
  const Results marked = study_of(data, {{"iterations", "5"}});
  data.subjects.patients = first_indices(60);
  const Results unmarked = study_of(data, {{"iterations", "5"}});
  EXPECT_FALSE(has_note(marked, "near-identical"));
  EXPECT_TRUE(has_note(unmarked, "They count as one patient"));
  for (std::size_t i = 0; i < 5; ++i) {
    EXPECT_EQ(unmarked.splits[i].test, marked.splits[i].test);
    EXPECT_EQ(unmarked.splits[i].procedures[0].decisions, marked.splits[i].procedures[0].decisions);
  }
  data.fixed_test = {0, 59};
  EXPECT_TRUE(has_note(study_of(data, {}), "the estimate is too high"));
}

TEST(Protocol, ClassesThatAreFarApartAreNoReplicates) {
  const Planted small_class{.positives = 6, .negatives = 90, .planted = 200, .effect = 7};
  EXPECT_FALSE(
      has_note(study_of(planted_dataset(small_class), {{"iterations", "1"}}), "near-identical"));
  const Planted two_points{.planted = 200, .effect = 50};
  EXPECT_TRUE(has_note(study_of(planted_dataset(two_points), {{"iterations", "1"}}),
                       "cannot keep them together"));
}

TEST(Protocol, WildSamplesMakeNoReplicatesOfTheRest) {
  Dataset data = planted_dataset({.positives = 30, .negatives = 30});
  for (Index sample = 0; sample < 60; sample += 5) {
    for (float& value : data.values.row(sample)) value *= 1000;
  }
  const Results results = study_of(data, {{"iterations", "1"}, {"transform", "none"}});
  EXPECT_EQ(results.dataset().subjects.patients, data.subjects.patients);
}

TEST(Protocol, WeightsMoveHeldOutResultsTheirWay) {
  double lean = 0;
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    // Half the markers are high in some cases only, and half low in some controls only.
    Dataset data = planted_dataset(
        {.positives = 40, .negatives = 40, .genes = 40, .planted = 0, .seed = seed});
    for (std::size_t gene = 0; gene < 10; ++gene) {
      for (std::size_t sample = 0; sample < 24; ++sample) {
        data.values(sample, gene) += 4;
        data.values(40 + sample, 10 + gene) -= 4;
      }
    }
    for (const auto& [weights, sign] : {std::pair{"R5", 1}, std::pair{"R6", -1}}) {
      const Results results =
          study_of(data, {{"weights", weights}, {"folds", "4"}, {"panel", "5"}});
      lean +=
          sign *
          (headline_of(results, Metric::sensitivity) - headline_of(results, Metric::specificity)) /
          10;
    }
  }
  EXPECT_GT(lean, 0.2);
}

TEST(Protocol, ARequiredSpecificityIsReachedOnHeldOutSamples) {
  double specificity = 0;
  double unconstrained = 0;
  for (std::uint64_t seed = 1; seed <= 8; ++seed) {
    const Dataset data =
        planted_dataset({.positives = 50, .negatives = 50, .effect = 0.6, .seed = seed});
    OptionValues options{{"folds", "5"}};
    unconstrained += headline_of(study_of(data, options), Metric::specificity) / 8;
    options.insert({{"search", "true"}, {"objective", "sensitivity@specificity=0.9"}});
    specificity += headline_of(study_of(data, options), Metric::specificity) / 8;
  }
  EXPECT_NEAR(specificity, 0.9, 0.05);
  EXPECT_LT(unconstrained, 0.8);
}

TEST(Protocol, PermutationPValuesAreUniformOnNoiseAndSmallOnSignal) {
  const OptionValues options{{"folds", "3"}, {"permutations", "19"}};
  std::vector<double> p_values;
  for (std::uint64_t seed = 1; seed <= 40; ++seed) {
    p_values.push_back(
        study_of(planted_dataset({.planted = 0, .seed = seed}), options).permutation->p);
  }
  std::ranges::sort(p_values);
  // Kolmogorov and Smirnov's bound at the 1% level.
  for (std::size_t i = 0; i < 40; ++i) EXPECT_NEAR(p_values[i], (i + 1) / 40.0, 0.26);
  EXPECT_DOUBLE_EQ(study_of(planted_dataset(), options).permutation->p, 0.05);
}

TEST(Protocol, AutomaticPanelsAreSmallWhenFewGenesSuffice) {
  const Results results =
      study_of(planted_dataset({.effect = 4}), {{"panel", "auto"}, {"folds", "4"}});
  EXPECT_LE(results.headline().panel_genes, 3);
  EXPECT_GT(headline_of(results, Metric::auc), 0.95);
}

TEST(Protocol, ConstantGenesGiveAnEmptyPanelThatNamesTheLargerClass) {
  Dataset data = planted_dataset({.positives = 10, .negatives = 30, .genes = 5});
  data.values = Matrix(40, 5);
  const Results results = study_of(data, {{"iterations", "3"}});
  EXPECT_TRUE(results.headline().panel.genes.empty());
  EXPECT_DOUBLE_EQ(headline_of(results, Metric::accuracy), 0.75);
}

TEST(Protocol, FourPatientsOfAClassAreEnoughAndThreeAreNot) {
  EXPECT_EQ(study_of(planted_dataset({.positives = 4}), {{"folds", "10"}}).splits.size(), 4U);
  EXPECT_THROW(study_of(planted_dataset({.positives = 3}), {}), InputError);
  EXPECT_THROW(study_of(planted_dataset({.positives = 5}), {{"panel", "auto"}}), InputError);
}

}  // namespace
}  // namespace svmrce
