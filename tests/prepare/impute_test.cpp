#include "prepare/impute.hpp"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cmath>
#include <fstream>

#include "prepare/column_medians.hpp"
#include "prepare/row_kernels.hpp"
#include "support/planted.hpp"
#include "support/preparations.hpp"

namespace svmrce {
namespace {

std::vector<float> preparation_fixture(const std::string& name) {
  std::ifstream file(SVMRCE_FIXTURES "/prepare/" + name);
  std::vector<float> numbers;
  for (std::string word; file >> word;) numbers.push_back(std::stof(word));
  return numbers;
}

bool is_median_by_sorting(float median, std::span<const float> values) {
  std::vector<float> sorted(values.begin(), values.end());
  std::erase_if(sorted, [](float x) { return std::isnan(x); });
  if (sorted.empty()) return std::isnan(median);
  std::ranges::sort(sorted);
  return median == (sorted[(sorted.size() - 1) / 2] + sorted[sorted.size() / 2]) / 2;
}

TEST(Medians, OfRowsAndColumnsAgreeWithSorting) {
  EXPECT_TRUE(rc::check([](std::uint64_t seed) {
    Random random{Seed(seed)};
    const std::size_t rows = 1 + random.below(140);
    Matrix values(rows, 1 + random.below(35));
    const bool ties = random.below(2) == 0;
    for (std::size_t r = 0; r < rows; ++r) {
      for (float& x : values.row(r)) {
        x = ties ? random.below(4) - 1.0F : static_cast<float>(standard_normal(random));
        if (random.below(4) == 0) x = NAN;
      }
      RC_ASSERT(is_median_by_sorting(row_median(values.row(r)), values.row(r)));
    }
    const auto [medians, missing] = column_medians(values, first_indices(rows));
    const Matrix columns = values.transposed();
    for (std::size_t c = 0; c < columns.rows(); ++c) {
      RC_ASSERT(is_median_by_sorting(medians[c], columns.row(c)));
      RC_ASSERT(missing[c] ==
                std::ranges::count_if(columns.row(c), [](float x) { return std::isnan(x); }));
    }
  }));
}

TEST(Impute, DropsAtAFifthMissingAndFillsWithTheTrainingMedian) {
  const Matrix values =
      matrix_of_rows({{1, NAN}, {2, 2}, {3, 3}, {4, 4}, {50, 5}, {NAN, 6}, {900, 7}});
  std::vector<float> filled(2);
  impute(fit_imputer(values, first_indices(5), Impute::median, {}), values.row(5), filled);
  EXPECT_EQ(filled[0], 3);
  EXPECT_TRUE(std::isnan(filled[1])) << "one of five is missing";

  impute(fit_imputer(values, first_indices(6), Impute::median, {}), values.row(0), filled);
  EXPECT_EQ(filled, (std::vector<float>{1, 4}));
}

TEST(LocalLeastSquares, AgreesWithPcaMethods) {
  const auto input = preparation_fixture("lls_input.txt");
  const auto expected = preparation_fixture("lls_imputed.txt");
  Matrix values(30, 90);
  ASSERT_EQ(input.size(), 30 * 90);
  for (std::size_t i = 0; i < input.size(); ++i) values(i / 90, i % 90) = input[i];

  const Imputer imputer = fit_imputer(values, first_indices(30), Impute::lls, first_indices(90));
  std::vector<float> filled(90);
  std::size_t compared = 0;
  for (std::size_t s = 0; s < 30; ++s) {
    impute(imputer, values.row(s), filled);
    for (std::size_t f = 0; f < 90; ++f) {
      EXPECT_NEAR(filled[f], std::isnan(values(s, f)) ? expected.at(compared++) : values(s, f),
                  2e-5);
    }
  }
  EXPECT_EQ(compared, expected.size());
}

TEST(LocalLeastSquares, CopesWithCopiesConstantsAndMissingNeighbours) {
  Matrix values(12, 4);
  for (std::size_t s = 0; s < 12; ++s) {
    std::ranges::copy(std::vector<float>{2.0F * s, 1.0F * s, 1.0F * s, 7}, values.row(s).begin());
  }
  const Imputer imputer = fit_imputer(values, first_indices(12), Impute::lls, Indices{0, 3});
  std::vector<float> filled(4);
  impute(imputer, std::vector<float>{NAN, 20, 20, NAN}, filled);
  EXPECT_NEAR(filled[0], 40, 1e-4);
  EXPECT_EQ(filled[3], 7);
  impute(imputer, std::vector<float>{NAN, 20, NAN, 7}, filled);
  EXPECT_NEAR(filled[0], 20 + 5.5, 1e-4) << "a missing neighbour counts as its median";
}

}  // namespace
}  // namespace svmrce
