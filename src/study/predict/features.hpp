#pragma once

#include "study/predict/match.hpp"

namespace svmrce {

/// The cohort's columns that the model uses, each once. They are in the model's order, so that sums
/// over them do not depend on the file's.
Indices columns_in_use(const FeatureMatch& match, std::size_t columns);

/// Samples x the model's features, after `transform` of the cohort's `columns`.
Matrix transformed_features(const Cohort& cohort, const FeatureMatch& match, IndexSpan columns,
                            Transform transform, Merge merge);

}  // namespace svmrce
