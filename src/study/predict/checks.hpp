#pragma once

#include "study/predict/match.hpp"

namespace svmrce {

/// Throws `InputError` if the cohort lacks too many of the features that make up a sample's total
/// or centre; notes if it lacks a few.
void check_whole_sample_steps(const Model& model, const Cohort& cohort, const FeatureMatch& match,
                              Notes& notes);

// `features` is samples x the model's features, transformed but not yet imputed.

/// Throws `InputError` if it lacks too many of those from which a missing value is imputed.
void check_regressions(const Model& model, const Cohort& cohort, const FeatureMatch& match,
                       const Matrix& features);

/// Notes what is imputed in the panel. Returns the samples with no value of any panel gene.
Indices check_missing_values(const Model& model, const Cohort& cohort, const Matrix& features,
                             Notes& notes);

}  // namespace svmrce
