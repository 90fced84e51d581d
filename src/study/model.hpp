#pragma once

#include <string>
#include <vector>

#include "learn/classifier.hpp"
#include "prepare/prepared_data.hpp"
#include "stats/calibration.hpp"

namespace svmrce {

/// A gene that the classifier sees, as (value - centre) / scale.
struct ModelGene {
  Index gene = 0;  ///< Into `Model::genes`.
  float centre = 0;
  float scale = 1;
  /// Of the scaled training values. A cohort on the same scale has its mean between the two.
  float negative_mean = 0;
  float positive_mean = 0;

  /// Whether a scaled value was negative before, by more than rounding.
  bool below_zero(float scaled) const { return scaled + centre / scale < -1e-3F; }
};

/// All that is needed to classify a new sample.
struct Model {
  std::string positive;
  std::string negative;
  Names positive_labels;  ///< The training table's labels that make up the class.
  Names negative_labels;
  Classifier classifier;
  Calibration calibration;
  float threshold = 0;

  /// The panel's features, and any others that their preparation depends on.
  Names features;
  /// Lists the features so that those of one identifier are in the training file's order, which
  /// alone tells them apart. Empty if `features` does so itself.
  Indices file_order;
  Names genes;    ///< What `preparation` merges `features` into.
  Names symbols;  ///< Per gene; empty if unknown.
  Preparation preparation;
  std::vector<ModelGene> panel;  ///< In the classifier's order.

  /// With logcpm, each feature's mean share of a training sample's total.
  std::vector<float> shares;
  /// The kind of values in the training table, as the transform that suits them.
  Transform automatic_transform = Transform::none;
  /// The share of training samples with a panel gene below zero before scaling.
  float below_zero = 0;
  /// Of the training samples, ascending: see `sample_fingerprints`.
  Indices fingerprints;
};

/// The model of `classifier`, which was fitted on the rows `panel` of `part`, itself prepared from
/// the samples `train`. Calibration and threshold are left to the caller.
Model make_model(const PreparedData& data, IndexSpan train, const FilteredPart& part,
                 IndexSpan panel, Classifier classifier);

/// The model's features of one of its genes, but for those it drops.
Indices features_in_use(const Model& model, Index gene);

/// For values that are already transformed: drops the features that only count towards a sample's
/// total or centre. Returns the places of those that stay.
Indices drop_features_of_transform(Model& model);

}  // namespace svmrce
