#include "prepare/transform.hpp"

#include <gtest/gtest.h>

#include <cmath>

#include "support/planted.hpp"
#include "support/preparations.hpp"

namespace svmrce {
namespace {

template <class Draw>
Matrix drawn_table(std::size_t features, Draw draw) {
  Random random(Seed(3));
  Matrix values(9, features);
  for (std::size_t s = 0; s < values.rows(); ++s) {
    for (float& x : values.row(s)) x = static_cast<float>(draw(random));
  }
  return values;
}

Matrix drawn_counts(std::size_t features) {
  return drawn_table(features, [](Random& random) { return random.below(500); });
}

TEST(ChooseTransform, TakesCountsAsCountsFromAHundredFeatures) {
  EXPECT_EQ(choose_transform(drawn_counts(99)), Transform::log2);
  Matrix counts = drawn_counts(100);
  counts(2, 99) = NAN;
  EXPECT_EQ(choose_transform(counts), Transform::logcpm);
  for (const float no_count : {-1.0F, 0.5F}) {
    counts(2, 99) = no_count;
    EXPECT_EQ(choose_transform(counts), Transform::log2);
  }
}

TEST(ChooseTransform, LeavesGenotypesButNotSparseCounts) {
  Matrix values = drawn_table(200, [](Random& random) { return random.below(3); });
  EXPECT_EQ(choose_transform(values), Transform::none);
  values(4, 7) = 12;
  EXPECT_EQ(choose_transform(values), Transform::logcpm);
}

TEST(ChooseTransform, KnowsProportionsAndPercentages) {
  for (const float total : {1.0F, 100.0F}) {
    Matrix values = drawn_counts(150);
    for (std::size_t s = 0; s < values.rows(); ++s) {
      const float sum = std::accumulate(values.row(s).begin(), values.row(s).end(), 0.0F);
      for (float& x : values.row(s)) x *= total / sum;
    }
    EXPECT_EQ(choose_transform(values), Transform::logcpm);
  }
}

TEST(ChooseTransform, LeavesBetaValuesThatSumToAboutAHundredByChance) {
  EXPECT_EQ(choose_transform(drawn_table(200, [](Random& random) { return random.uniform(); })),
            Transform::none);
}

TEST(ChooseTransform, FollowsMostSamples) {
  Matrix values = drawn_table(300, [](Random& random) { return 8 + standard_normal(random); });
  for (std::size_t s = 0; s < 5; ++s) {
    EXPECT_EQ(choose_transform(values), Transform::none) << s << " of 9 are linear";
    for (float& x : values.row(s)) x = std::exp2(x);
  }
  EXPECT_EQ(choose_transform(values), Transform::log2);
}

TEST(ApplyTransform, Log2AgreesWithTheStandardLibrary) {
  Matrix values =
      drawn_table(203, [](Random& random) { return std::exp2(40 * random.uniform() - 10) - 0.5; });
  const Matrix before = values;
  apply_transform(Transform::log2, values);
  for (std::size_t s = 0; s < values.rows(); ++s) {
    for (std::size_t f = 0; f < values.columns(); ++f) {
      const double expected = std::log2(std::max(0.0F, before(s, f)) + 1.0);
      ASSERT_NEAR(values(s, f), expected, 5e-7 * (1 + expected));
    }
  }
}

TEST(ApplyTransform, KeepsMissingValuesZerosAndEmptySamples) {
  const Matrix counts = matrix_of_rows({{1, NAN, 0, 3}, {0, 0, 0, 0}});
  const double low = std::log2(250001), high = std::log2(750001);
  Matrix values = counts;
  apply_transform(Transform::logcpm, values);
  EXPECT_FLOAT_EQ(values(0, 0), low);
  EXPECT_TRUE(std::isnan(values(0, 1)));
  EXPECT_EQ(values(0, 2), 0);
  EXPECT_EQ(values(1, 3), 0);

  values = counts;
  apply_transform(Transform::clr, values);
  EXPECT_NEAR(values(0, 3), high - (low + high) / 3, 1e-5);
  EXPECT_TRUE(std::isnan(values(0, 1)));
  EXPECT_EQ(values.row(0).data()[4], 0) << "the padding of a row stays zero";
}

}  // namespace
}  // namespace svmrce
