#include "study/predict/predict.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "support/fitted_model.hpp"
#include "support/planted.hpp"
#include "support/preparations.hpp"

namespace svmrce {
namespace {

using testing::Contains;
using testing::FloatNear;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pointwise;
using testing::ThrowsMessage;

Dataset cohort_cut(Dataset data, IndexSpan samples, IndexSpan features) {
  data.values = data.values.subset(samples, features);
  data.samples = gather(data.samples, samples);
  data.features = gather(data.features, features);
  return data;
}

Dataset cohort_without(const Dataset& data, const Names& unwanted) {
  Indices features = first_indices(data.features.size());
  std::erase_if(features, [&](Index f) { return std::ranges::count(unwanted, data.features[f]); });
  return cohort_cut(data, first_indices(data.samples.size()), features);
}

template <class Change>
Dataset cohort_changed(Dataset data, Change change) {
  for (std::size_t s = 0; s < data.values.rows(); ++s) {
    for (float& x : data.values.row(s)) x = change(x);
  }
  return data;
}

Names features_outside_panel(const Dataset& data, const Model& model) {
  Names outside = data.features;
  for (const ModelGene& gene : model.panel) std::erase(outside, model.genes[gene.gene]);
  return outside;
}

TEST(Predict, ReproducesTheFinalFitInABatchAndAlone) {
  for (const PrepareOptions& options : every_preparation()) {
    for (const bool gaps : {false, true}) {
      SCOPED_TRACE(preparation_name(options) + (gaps ? " with gaps" : ""));
      const Dataset data = untidy_dataset(options.merge, gaps);
      const auto [model, decisions] = fit_top_genes(data, options);
      EXPECT_EQ(predict_dataset(model, data).decisions, decisions);
      const Dataset one = cohort_cut(data, Indices{17}, first_indices(data.features.size()));
      EXPECT_EQ(predict_dataset(model, one).decisions, std::vector{decisions[17]});
    }
  }
}

TEST(Predict, TreatsANewSampleAsItDoesAHeldOutOne) {
  for (const PrepareOptions& options : every_preparation()) {
    if (options.impute == Impute::lls && options.normalize == Normalize::mad) continue;
    SCOPED_TRACE(preparation_name(options));
    Dataset data = untidy_dataset(options.merge, true);
    for (std::size_t f = 0; f < data.features.size(); f += 2) data.values(39, f) = NAN;
    const PreparedData prepared(data, options);
    const Split split{first_indices(39), {39}};
    const FilteredPart part = prepared.part(data.subjects.labels, split);
    const Indices panel = first_indices(12);
    const Classifier sum = LinearModel{std::vector<float>(12, 1), 0};
    const Model model = make_model(prepared, split.train, part, panel, sum);
    EXPECT_EQ(predict_dataset(model, data).decisions[39], decide(sum, part.test, panel)[0]);
  }
}

TEST(Predict, MatchesReorderedGenesAndIgnoresExtraOnes) {
  const Dataset data = cohort_changed(planted_dataset(), [](float x) { return std::exp2(x); });
  const auto [model, decisions] = fit_top_genes(data, {.transform = Transform::logcpm});
  Indices order = first_indices(200);
  Random(Seed(2)).shuffle(order);
  order.push_back(0);
  Dataset cohort = cohort_cut(data, first_indices(40), order);
  cohort.features.back() = "extra";
  const Prediction prediction = predict_dataset(model, cohort);
  EXPECT_EQ(prediction.decisions, decisions);
  EXPECT_THAT(prediction.notes, IsEmpty());
}

TEST(Predict, NeedsOnlyThePanelAndNamesWhatIsMissing) {
  const Dataset data = planted_dataset();
  const FittedModel fit = fit_top_genes(data);
  EXPECT_EQ(fit.model.features.size(), 12);
  const Dataset panel = cohort_without(data, features_outside_panel(data, fit.model));
  EXPECT_EQ(predict_dataset(fit.model, panel).decisions, fit.decisions);
  EXPECT_THAT([&] { predict_dataset(fit.model, cohort_without(data, {data.features[2]})); },
              ThrowsMessage<InputError>(HasSubstr("12 panel genes: " + data.features[2])));
}

TEST(Predict, RefusesThePanelAloneWhereItsPreparationNeedsMore) {
  Dataset data = cohort_changed(planted_dataset(), [](float x) { return std::exp2(x); });
  data.values(0, 0) = NAN;
  for (const PrepareOptions options :
       {PrepareOptions{.transform = Transform::logcpm}, PrepareOptions{.transform = Transform::clr},
        PrepareOptions{.normalize = Normalize::mad}, PrepareOptions{.impute = Impute::lls}}) {
    SCOPED_TRACE(preparation_name(options));
    const FittedModel fit = fit_top_genes(data, options, Learner::svm, 10);
    const Names outside = features_outside_panel(data, fit.model);
    EXPECT_THAT([&] { predict_dataset(fit.model, cohort_without(data, outside)); },
                ThrowsMessage<InputError>(HasSubstr("whole table")));
    EXPECT_THAT(predict_dataset(fit.model, cohort_without(data, {outside.back()})).decisions,
                Pointwise(FloatNear(0.25), fit.decisions));
  }
}

TEST(Predict, WeighsAbsentCountsByTheirShareOfTheTotal) {
  Dataset data = cohort_changed(planted_dataset(), [](float x) { return std::ceil(std::exp2(x)); });
  for (std::size_t s = 0; s < 40; ++s) {
    std::ranges::fill(data.values.row(s).subspan(100), 0);
    data.values(s, 99) = 100;
  }
  const FittedModel fit = fit_top_genes(data, {}, Learner::svm, 5);
  const Dataset expressed = cohort_cut(data, first_indices(40), first_indices(100));
  EXPECT_EQ(predict_dataset(fit.model, expressed).decisions, fit.decisions);
  EXPECT_THROW(predict_dataset(fit.model, cohort_without(data, {data.features[99]})), InputError);
}

TEST(Predict, MergesRepeatsThatTrainingDidNotHave) {
  Dataset data = planted_dataset();
  const Model model = fit_top_genes(data).model;
  Dataset repeated = data;
  repeated.features[199] = data.features[0];
  for (std::size_t s = 0; s < 40; ++s) {
    data.values(s, 0) = std::max(data.values(s, 0), data.values(s, 199));
  }
  EXPECT_EQ(predict_dataset(model, repeated).decisions, predict_dataset(model, data).decisions);
}

TEST(Predict, DoesNotGuessBetweenRepeatsThatTrainingKeptApart) {
  Dataset data = planted_dataset();
  data.features[199] = data.features[0];
  const FittedModel fit = fit_top_genes(data, {.merge = Merge::keep});
  EXPECT_EQ(predict_dataset(fit.model, data).decisions, fit.decisions);
  const Dataset one_row = cohort_cut(data, first_indices(40), first_indices(199));
  EXPECT_THROW(predict_dataset(fit.model, one_row), InputError);
}

TEST(Predict, PairsRepeatsInTheOrderOfTheTrainingFile) {
  Dataset data = planted_dataset();
  data.features[1] = data.features[0];
  data.file_columns = first_indices(200);
  std::swap(data.file_columns[0], data.file_columns[1]);
  const auto [model, decisions] = fit_top_genes(data, {.merge = Merge::keep});
  const Dataset file = cohort_cut(data, first_indices(40), data.file_columns);
  EXPECT_EQ(predict_dataset(model, file).decisions, decisions);
}

TEST(Predict, MatchesAnotherPlatformBySymbol) {
  Dataset data = planted_dataset();
  for (const std::string& gene : data.genes) data.symbols.push_back("symbol of " + gene);
  const auto [model, decisions] = fit_top_genes(data);
  for (std::string& probe : data.features) probe.insert(0, "other ");
  EXPECT_EQ(predict_dataset(model, data).decisions, decisions);
  data.features = std::exchange(data.symbols, {});
  const Prediction prediction = predict_dataset(model, data);
  EXPECT_EQ(prediction.decisions, decisions);
  EXPECT_THAT(prediction.notes, Contains(HasSubstr("matched as genes")));
}

TEST(Predict, MatchesRespelledIdentifiersOnlyOneToOne) {
  Dataset data = planted_dataset();
  data.features[0] = data.genes[0] = "1007-s_at";
  data.features[1] = data.genes[1] = "ENSG07.12";
  const FittedModel fit = fit_top_genes(data);
  data.features[0] = "X1007.s_at";
  data.features[1] = "ENSG07";
  EXPECT_EQ(predict_dataset(fit.model, data).decisions, fit.decisions);
  data.features[199] = "1007.s.at";
  EXPECT_THROW(predict_dataset(fit.model, data), InputError);
}

TEST(Predict, GivesNoDecisionForASampleWithoutValues) {
  Dataset data = planted_dataset();
  const auto [model, decisions] = fit_top_genes(data);
  std::ranges::fill(data.values.row(4), NAN);
  const Prediction prediction = predict_dataset(model, data);
  EXPECT_TRUE(std::isnan(prediction.decisions[4]));
  EXPECT_EQ(prediction.decisions[5], decisions[5]);
  EXPECT_THAT(prediction.notes, Contains(HasSubstr("no prediction: " + data.samples[4])));
}

TEST(Predict, WarnsOfAnotherScaleButNotOfAnotherMixOfClasses) {
  for (std::uint64_t seed = 1; seed <= 10; ++seed) {
    const Model model = fit_top_genes(planted_dataset({.seed = seed}), {}, Learner::svm, 30).model;
    const auto notes = [&](const Dataset& cohort) { return predict_dataset(model, cohort).notes; };
    const Dataset fresh = planted_dataset({.seed = seed + 100});
    EXPECT_THAT(notes(fresh), IsEmpty());
    EXPECT_THAT(notes(planted_dataset({.positives = 60, .negatives = 0, .seed = 50})), IsEmpty());
    const Dataset one = cohort_cut(fresh, Indices{0}, first_indices(200));
    EXPECT_THAT(notes(one), IsEmpty());

    const auto warning = Contains(HasSubstr("another scale"));
    EXPECT_THAT(notes(cohort_changed(fresh, [](float x) { return std::exp2(x); })), warning);
    EXPECT_THAT(notes(cohort_changed(one, [](float x) { return std::exp2(x); })), warning);
    EXPECT_THAT(notes(cohort_changed(fresh, [](float x) { return x - 2; })), warning);
    EXPECT_THAT(notes(cohort_changed(fresh, [](float x) { return x * 5; })), warning);
  }
}

TEST(Predict, StandardisingACohortUndoesAnotherScale) {
  const Dataset data = planted_dataset();
  const FittedModel fit = fit_top_genes(data);
  const Dataset linear = cohort_changed(data, [](float x) { return std::exp2(x / 2 + 9) - 1; });
  EXPECT_THAT(predict_dataset(fit.model, linear, {.standardize_cohort = true}).decisions,
              Pointwise(FloatNear(1e-4), fit.decisions));
  const Dataset few = cohort_cut(linear, first_indices(3), first_indices(200));
  EXPECT_THROW(predict_dataset(fit.model, few, {.standardize_cohort = true}), InputError);
}

TEST(Predict, AnEmptyPanelGivesTheIntercept) {
  const Dataset data = planted_dataset();
  const PreparedData prepared(data, {});
  const Split all{first_indices(40), {}};
  const Model model = make_model(prepared, all.train, prepared.part(data.subjects.labels, all), {},
                                 LinearModel{{}, -1});
  EXPECT_EQ(predict_dataset(model, data).decisions, std::vector<float>(40, -1));
}

}  // namespace
}  // namespace svmrce
