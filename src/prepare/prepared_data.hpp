#pragma once

#include <optional>

#include "core/dataset.hpp"
#include "prepare/filter.hpp"
#include "prepare/preparation.hpp"

namespace svmrce {

/// A data set after the steps that treat each sample by itself. Steps that learn from samples
/// are left to `part`. Threads may share it.
class PreparedData {
 public:
  /// Transforms the values in place. Adds notes on what it chose, imputes and drops.
  PreparedData(Dataset data, const PrepareOptions& options);

  /// Its `values` are the features after the transform.
  const Dataset& dataset() const { return data_; }
  /// With the transform that `auto` chose.
  const PrepareOptions& options() const { return options_; }

  void set_patients(Indices patients) { data_.subjects.patients = std::move(patients); }

  /// Imputes, merges, normalises, filters and scales, learning from `split.train` alone.
  /// `labels` may be a permutation of the data set's. The part's `genes` index `Dataset::genes`.
  FilteredPart part(const Labels& labels, const Split& split) const;

  /// The given genes x all samples as the final model sees them before scaling; NaN for a gene
  /// that is too often missing.
  Matrix expression(IndexSpan genes) const;

  /// What `train` teaches about preparing the features `wanted` (ascending), in any sample.
  Preparation fit(IndexSpan train, IndexSpan wanted) const;

  /// What `auto` would choose, whichever transform is used.
  Transform automatic_transform() const { return automatic_; }
  bool has_missing_values() const { return !incomplete_.empty(); }

 private:
  /// Whether a gene's values depend on its own features alone.
  bool genes_stand_alone() const {
    return options_.impute == Impute::median && options_.normalize == Normalize::none;
  }
  /// Samples x genes, filled from the samples `train`.
  Matrix all_genes(IndexSpan train) const;
  Matrix filled(IndexSpan genes, IndexSpan train) const;
  /// Fills a few genes at a time, so that no thread needs a copy of the table.
  std::vector<float> t_after_filling(const Labels& labels, IndexSpan train) const;

  const Matrix& complete_genes() const { return genes_ ? *genes_ : data_.values; }

  Dataset data_;
  PrepareOptions options_;
  Transform automatic_;
  Indices incomplete_;  ///< The features that some sample lacks.
  /// Samples x genes, prepared on all samples. Unset where it equals the features, or is filled a
  /// few genes at a time.
  std::optional<Matrix> genes_;
};

}  // namespace svmrce
