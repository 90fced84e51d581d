#pragma once

#include "study/predict_match.hpp"

namespace svmrce {

// `features` is samples x the model's features, transformed but not yet imputed.

/// Throws `InputError` if the cohort lacks too many of the features outside the panel that its
/// preparation depends on; notes if it lacks a few.
void check_context(const Model& model, const Cohort& cohort, const FeatureMatch& match,
                   const Matrix& features, Notes& notes);

/// Notes what is imputed in the panel. Returns the samples with no value of any panel gene.
Indices check_missing_values(const Model& model, const Cohort& cohort, const Matrix& features,
                             Notes& notes);

}  // namespace svmrce
