#pragma once

#include <vector>

#include "study/predict/predict.hpp"

namespace svmrce {

/// Where a model's features are in a cohort.
struct FeatureMatch {
  /// Sets of the cohort's columns, each to be merged into one value.
  std::vector<Indices> sources;
  Indices source_of_feature;  ///< Per feature of the model; `kNoIndex` if the cohort lacks it.

  bool lacks(Index feature) const { return source_of_feature[feature] == kNoIndex; }
};

/// Matches by identifier; then by identifier as other programs respell it; then by gene symbol.
/// Notes how the panel was matched, and throws `InputError` naming the panel genes that were not.
FeatureMatch match_features(const Model& model, const Cohort& cohort, Notes& notes);

/// The `features` that `match_features` would find in a cohort whose identifiers and symbols are
/// `names`. `symbols` are per feature, or empty.
Indices features_among(const Names& names, const Names& features, const Names& symbols);

/// A gene's name for a message, with its symbol.
std::string model_gene_name(const Model& model, Index gene);

}  // namespace svmrce
