#pragma once

#include <string>
#include <vector>

#include "stats/intervals.hpp"
#include "study/model.hpp"

namespace svmrce {

/// New samples as a file has them: any features, in any order, on the file's scale.
struct Cohort {
  const std::string& source;  ///< As messages name it.
  const Matrix& values;       ///< Samples x features. NaN where missing.
  const Names& samples;
  const Names& features;  ///< May repeat.
  const Names& symbols;   ///< Per feature; empty if unknown.
};

/// With neither, a cohort on another scale is brought to the model's where that is safe.
struct PredictOptions {
  /// Transform, impute and scale on the cohort itself, for values from another platform. A sample's
  /// result then depends on the others.
  bool standardize_cohort = false;
  bool keep_scale = false;  ///< Prepare the values as in training, whatever they look like.
};

struct Prediction {
  /// Above the model's threshold is positive. NaN for a sample with no value of any panel gene,
  /// and for a cohort that stays far from the model's scale.
  std::vector<float> decisions;
  Indices trained_on;  ///< The samples that the model knows from its training.
  Notes notes;
};

/// Throws `InputError` if the cohort lacks a panel gene, or too much of what its preparation needs.
Prediction predict(const Model& model, const Cohort& cohort, const PredictOptions& options = {});

/// How predictions compare with classes that are known.
struct Validation {
  Confusion confusion;
  PerMetric<Estimate> performance;  ///< Intervals count patients, not samples.
};

/// Both classes must be among `subjects`.
Validation validate(const Subjects& subjects, std::span<const float> decisions, float threshold);

}  // namespace svmrce
