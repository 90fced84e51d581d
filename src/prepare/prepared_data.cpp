#include "prepare/prepared_data.hpp"

#include <algorithm>
#include <cmath>
#include <iterator>

#include "core/order.hpp"
#include "core/parallel.hpp"
#include "prepare/preparation_notes.hpp"
#include "prepare/row_kernels.hpp"
#include "prepare/transform.hpp"

namespace svmrce {
namespace {

Indices missing_per_feature(const Matrix& values) {
  Indices missing(values.columns());
  for (std::size_t s = 0; s < values.rows(); ++s) {
    if (count_at_most(values.row(s), INFINITY) == values.columns()) continue;
    for (std::size_t f = 0; f < missing.size(); ++f) missing[f] += std::isnan(values(s, f));
  }
  return missing;
}

}  // namespace

PreparedData::PreparedData(Dataset data, const PrepareOptions& options)
    : data_(std::move(data)), options_(options), automatic_(choose_transform(data_.values)) {
  if (options_.transform == Transform::automatic) options_.transform = automatic_;
  const Indices missing = missing_per_feature(data_.values);
  std::ranges::move(preparation_notes(data_, options, automatic_, missing),
                    std::back_inserter(data_.notes));
  apply_transform(options_.transform, data_.values);

  for (Index f = 0; f < missing.size(); ++f) {
    if (missing[f] > 0) incomplete_.push_back(f);
  }
  const bool merges = data_.genes.size() < data_.features.size();
  if (incomplete_.empty() ? merges || options_.normalize != Normalize::none
                          : !genes_stand_alone()) {
    genes_ = all_genes(first_indices(data_.values.rows()));
  }
}

Preparation PreparedData::fit(IndexSpan train, IndexSpan wanted) const {
  Indices targets;
  const IndexSpan others = options_.normalize == Normalize::none ? IndexSpan() : incomplete_;
  std::ranges::set_union(others, wanted, std::back_inserter(targets));
  return {options_, data_.gene_of_feature,
          fit_imputer(data_.values, train, options_.impute, targets)};
}

FilteredPart PreparedData::part(const Labels& labels, const Split& split) const {
  if (incomplete_.empty() || (genes_ && split.train.size() == genes_->rows())) {
    return filter_and_scale(complete_genes(), labels, split, options_.filter);
  }
  if (!genes_stand_alone()) {
    return filter_and_scale(all_genes(split.train), labels, split, options_.filter);
  }
  Indices genes = strongest_genes(t_after_filling(labels, split.train), options_.filter);
  std::ranges::sort(genes);
  FilteredPart part = filter_and_scale(filled(genes, split.train), labels, split, 0);
  part.genes = gather(genes, part.genes);
  return part;
}

Matrix PreparedData::expression(IndexSpan genes) const {
  const Indices samples = first_indices(data_.values.rows());
  if (incomplete_.empty() || genes_) return complete_genes().subset(samples, genes).transposed();
  return filled(genes, samples).transposed();
}

Matrix PreparedData::all_genes(IndexSpan train) const {
  return gene_values(fit(train, incomplete_), data_.values);
}

Matrix PreparedData::filled(IndexSpan genes, IndexSpan train) const {
  Indices features;
  Indices gene_of_feature;
  for (Index g = 0; g < genes.size(); ++g) {
    for (const Index& own : std::ranges::equal_range(data_.gene_of_feature, genes[g])) {
      features.push_back(&own - data_.gene_of_feature.data());
      gene_of_feature.push_back(g);
    }
  }
  const Matrix values = data_.values.subset(first_indices(data_.values.rows()), features);
  return gene_values({options_, gene_of_feature, fit_imputer(values, train, Impute::median, {})},
                     values);
}

std::vector<float> PreparedData::t_after_filling(const Labels& labels, IndexSpan train) const {
  // A gene of one feature that no training sample lacks has that feature's t.
  const std::vector<float> of_features = welch_t(data_.values, labels, train);
  const Indices& gene_of = data_.gene_of_feature;
  std::vector<float> t(data_.genes.size());
  for (std::size_t f = 0; f < gene_of.size(); ++f) {
    t[gene_of[f]] = f > 0 && gene_of[f] == gene_of[f - 1] ? NAN : of_features[f];
  }
  Indices pending = first_indices(t.size());
  std::erase_if(pending, [&](Index gene) { return !std::isnan(t[gene]); });

  constexpr std::size_t kAtOnce = 128;
  parallel_for((pending.size() + kAtOnce - 1) / kAtOnce, [&](std::size_t band) {
    const IndexSpan genes = top(IndexSpan(pending).subspan(band * kAtOnce), kAtOnce);
    const std::vector<float> found = welch_t(filled(genes, train), labels, train);
    for (std::size_t g = 0; g < genes.size(); ++g) t[genes[g]] = found[g];
  });
  return t;
}

}  // namespace svmrce
