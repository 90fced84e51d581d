#include "prepare/impute.hpp"

#include <cmath>

#include "prepare/column_medians.hpp"
#include "prepare/local_least_squares.hpp"
#include "prepare/row_kernels.hpp"

namespace svmrce {

Imputer fit_imputer(const Matrix& values, IndexSpan train, Impute method, IndexSpan wanted) {
  auto [medians, missing] = column_medians(values, train);
  Indices complete;
  for (Index f = 0; f < medians.size(); ++f) {
    if (too_often_missing(missing[f], train.size())) medians[f] = NAN;
    if (missing[f] == 0) complete.push_back(f);
  }
  if (method == Impute::median) return {std::move(medians), {}};

  Indices targets(wanted.begin(), wanted.end());
  std::erase_if(targets, [&kept = medians](Index f) { return std::isnan(kept[f]); });
  return {std::move(medians), fit_local_least_squares(values, train, targets, complete)};
}

void impute(const Imputer& imputer, std::span<const float> sample, std::span<float> result) {
  fill_row(sample, imputer.medians, result);
  for (const auto& [feature, neighbours, weights] : imputer.regressions) {
    if (!std::isnan(sample[feature])) continue;
    double estimate = 0;
    for (std::size_t i = 0; i < neighbours.size(); ++i) {
      const float value = sample[neighbours[i]];
      estimate += double{weights[i]} * (std::isnan(value) ? imputer.medians[neighbours[i]] : value);
    }
    result[feature] = static_cast<float>(estimate);
  }
}

}  // namespace svmrce
