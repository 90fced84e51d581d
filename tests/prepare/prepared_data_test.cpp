#include "prepare/prepared_data.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "core/error.hpp"
#include "support/planted.hpp"
#include "support/preparations.hpp"

namespace svmrce {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

Split every_fifth_held_out() {
  Split split;
  for (Index s = 0; s < 40; ++s) (s % 5 == 0 ? split.test : split.train).push_back(s);
  return split;
}

FilteredPart part_of_untidy(const Dataset& data, const PrepareOptions& options) {
  return PreparedData(data, options).part(data.subjects.labels, every_fifth_held_out());
}

TEST(PreparedData, HeldOutValuesChangeNoBitOfWhatIsLearned) {
  for (const PrepareOptions& options : every_preparation()) {
    for (const bool gaps : {false, true}) {
      SCOPED_TRACE(preparation_name(options) + (gaps ? " with gaps" : ""));
      Dataset data = untidy_dataset(options.merge, gaps);
      const FilteredPart before = part_of_untidy(data, options);
      Random random(Seed(9));
      for (const Index s : every_fifth_held_out().test) {
        if (s == 0) continue;
        for (float& x : data.values.row(s)) x = random.below(3) == 0 ? NAN : random.below(100000);
      }
      const FilteredPart after = part_of_untidy(data, options);
      EXPECT_EQ(after.genes, before.genes);
      EXPECT_EQ(after.centre, before.centre);
      EXPECT_EQ(after.scale, before.scale);
      EXPECT_TRUE(after.train == before.train);
      for (std::size_t g = 0; g < after.genes.size(); ++g) {
        ASSERT_EQ(after.test(g, 0), before.test(g, 0)) << "nor do they change one another";
        for (const float x : after.test.row(g)) ASSERT_TRUE(std::isfinite(x));
      }
    }
  }
}

TEST(PreparedData, FillingAFewGenesAtATimeEqualsFillingTheTable) {
  for (const Merge merge : {Merge::max, Merge::mean, Merge::keep}) {
    const PreparedData data(untidy_dataset(merge, true), {.merge = merge, .filter = 25});
    const Labels& labels = data.dataset().subjects.labels;
    const Split split = every_fifth_held_out();
    const FilteredPart whole = filter_and_scale(
        gene_values(data.fit(split.train, {}), data.dataset().values), labels, split, 25);
    const FilteredPart found = data.part(labels, split);
    EXPECT_EQ(found.genes, whole.genes);
    EXPECT_EQ(found.t, whole.t);
    EXPECT_TRUE(found.train == whole.train);
    EXPECT_TRUE(found.test == whole.test);
  }
}

Dataset repeated_tp53() {
  Dataset data;
  data.values = matrix_of_rows({{1, 4, 7}, {5, 3, 8}, {2, 2, 9}});
  data.samples = {"a", "b", "c"};
  data.features = {"TP53", "TP53", "TP53.1"};
  data.gene_of_feature = {0, 0, 1};
  data.genes = {"TP53", "TP53.1"};
  return data;
}

std::vector<float> expression_of(const PreparedData& data, Index gene) {
  const Matrix values = data.expression(Indices{gene});
  return {values.row(0).begin(), values.row(0).end()};
}

TEST(PreparedData, MergesRepeatedIdentifiers) {
  const PreparedData by_max(repeated_tp53(), {});
  EXPECT_THAT(expression_of(by_max, 0), ElementsAre(4, 5, 2));
  EXPECT_THAT(expression_of(by_max, 1), ElementsAre(7, 8, 9));
  EXPECT_THAT(expression_of({repeated_tp53(), {.merge = Merge::mean}}, 0), ElementsAre(2.5, 4, 2));
}

TEST(PreparedData, MergesOnlyTheFeaturesThatAreKept) {
  Dataset data = repeated_tp53();
  data.values(0, 0) = NAN;
  EXPECT_THAT(expression_of({data, {}}, 0), ElementsAre(4, 3, 2));
}

TEST(Normalise, CentresOnTheMedianAndScalesByTheMad) {
  const Preparation preparation{
      {.normalize = Normalize::mad}, first_indices(6), {{0, 0, 0, 0, 0, NAN}, {}}};
  const Matrix genes =
      gene_values(preparation,
                  matrix_of_rows({{1, 2, 4, 7, 100, 500}, {0, 0, 0, 0, 5, 9}, {3, 3, 3, 3, 3, 3}}));
  EXPECT_FLOAT_EQ(genes(0, 4), 96 / (3 * 1.4826));
  EXPECT_TRUE(std::isnan(genes(0, 5))) << "a dropped gene does not count";
  EXPECT_FLOAT_EQ(genes(1, 4), 5 / 1.2533) << "with a MAD of 0, the mean deviation scales";
  EXPECT_EQ(genes(2, 4), 0);
}

TEST(PreparedData, CountsWhatItImputesAndDrops) {
  Dataset data = planted_dataset({.genes = 3000});
  for (std::size_t f = 0; f < 1200; ++f) data.values(3, f) = NAN;
  for (std::size_t s = 0; s < 40; ++s) data.values(s, 2999) = NAN;
  const PreparedData prepared(data, {});
  EXPECT_EQ(expression_of(prepared, 1200)[3], data.values(3, 1200));
  EXPECT_TRUE(std::isfinite(expression_of(prepared, 0)[3]));
  EXPECT_TRUE(std::isnan(expression_of(prepared, 2999)[0]));
  EXPECT_THAT(prepared.dataset().notes, Contains(testing::AllOf(HasSubstr("dropped: 1 of 3000"),
                                                                HasSubstr("samples: 1200"))));
}

TEST(PreparedData, RefusesATableWithNoUsableFeature) {
  Dataset data = repeated_tp53();
  for (float& x : data.values.row(0)) x = NAN;
  EXPECT_THROW(PreparedData(data, {}), InputError);
}

}  // namespace
}  // namespace svmrce
