#pragma once

#include <vector>

#include "learn/options.hpp"
#include "study/predict/predict.hpp"

namespace svmrce {

/// A model on the genes with the largest |t|, and its decisions on the samples it was fitted on.
struct FittedModel {
  Model model;
  std::vector<float> decisions;
};

FittedModel fit_top_genes(const Dataset& data, const PrepareOptions& options = {},
                          Learner learner = Learner::svm, std::size_t genes = 12);

/// Predicts the samples of `data` as if they were a new table.
Prediction predict_dataset(const Model& model, const Dataset& data,
                           const PredictOptions& options = {});

}  // namespace svmrce
