#include "study/model.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <iterator>
#include <tuple>
#include <unordered_set>
#include <utility>

#include "study/predict/fingerprints.hpp"

namespace svmrce {
namespace {

Indices features_of_genes(const Dataset& data, Indices genes) {
  std::ranges::sort(genes);
  Indices features = first_indices(data.features.size());
  std::erase_if(features, [&](Index f) {
    return !std::ranges::binary_search(genes, data.gene_of_feature[f]);
  });
  return features;
}

/// The features that the prepared values of `panel_features` depend on, ascending. Those of one
/// identifier stay together, so that a cohort's can be paired with them.
Indices features_needed(const Names& names, const Preparation& fitted, IndexSpan panel_features) {
  const PrepareOptions& options = fitted.options;
  Indices features = first_indices(names.size());
  if (options.transform == Transform::logcpm || options.transform == Transform::clr ||
      options.normalize == Normalize::mad) {
    return features;
  }
  std::unordered_set<std::string_view> needed;
  for (const Index f : panel_features) needed.insert(names[f]);
  for (const Regression& regression : fitted.imputer.regressions) {
    needed.insert(names[regression.feature]);
    for (const Index f : regression.neighbours) needed.insert(names[f]);
  }
  std::erase_if(features, [&](Index f) { return !needed.contains(names[f]); });
  return features;
}

Index position_among(IndexSpan ascending, Index item) {
  return static_cast<Index>(std::ranges::lower_bound(ascending, item) - ascending.begin());
}

/// Renumbers `fitted` for a table of `features` alone. Returns the genes that these belong to.
Indices cut_preparation(Preparation& fitted, IndexSpan features) {
  fitted.imputer.medians = gather(fitted.imputer.medians, features);
  for (Regression& regression : fitted.imputer.regressions) {
    regression.feature = position_among(features, regression.feature);
    for (Index& neighbour : regression.neighbours) neighbour = position_among(features, neighbour);
  }
  fitted.gene_of_feature = gather(fitted.gene_of_feature, features);
  Indices genes;
  for (Index& gene : fitted.gene_of_feature) {
    if (genes.empty() || genes.back() != gene) genes.push_back(gene);
    gene = static_cast<Index>(genes.size() - 1);
  }
  return genes;
}

/// Sorted by identifier first, so that nothing else of the file's order reaches the model.
Indices file_order_of(const Dataset& data, IndexSpan features) {
  if (data.file_columns.empty()) return {};
  const auto key = [&](Index f) {
    return std::tie(data.features[features[f]], data.file_columns[features[f]]);
  };
  Indices order = first_indices(features.size());
  std::ranges::sort(order, {}, key);
  const auto repeat =
      std::ranges::adjacent_find(order, {}, [&](Index f) { return std::get<0>(key(f)); });
  return repeat == order.end() ? Indices{} : order;
}

std::vector<float> shares_of_total(const Matrix& log_cpm, IndexSpan train) {
  std::vector<float> shares(log_cpm.columns());
  const float per_sample = 1e-6F / train.size();
  for (const Index s : train) {
    for (std::size_t f = 0; f < shares.size(); ++f) {
      if (log_cpm(s, f) > 0) shares[f] += (std::exp2(log_cpm(s, f)) - 1) * per_sample;
    }
  }
  return shares;
}

ModelGene describe_panel_gene(const FilteredPart& part, Index row, const Labels& labels,
                              Index gene) {
  std::array<double, 2> sums{}, counts{};
  for (std::size_t s = 0; s < labels.size(); ++s) {
    sums[labels[s]] += part.train(row, s);
    ++counts[labels[s]];
  }
  return {gene, part.centre[row], part.scale[row], static_cast<float>(sums[0] / counts[0]),
          static_cast<float>(sums[1] / counts[1])};
}

float share_below_zero(const Model& model, const FilteredPart& part, IndexSpan panel) {
  float samples = 0;
  for (std::size_t s = 0; s < part.train.columns(); ++s) {
    samples += std::ranges::any_of(first_indices(panel.size()), [&](Index g) {
      return model.panel[g].below_zero(part.train(panel[g], s));
    });
  }
  return samples / part.train.columns();
}

}  // namespace

Model make_model(const PreparedData& data, IndexSpan train, const FilteredPart& part,
                 IndexSpan panel, Classifier classifier) {
  const Dataset& dataset = data.dataset();
  const Indices panel_features = features_of_genes(dataset, gather(part.genes, panel));
  Model model;
  model.positive = dataset.positive;
  model.negative = dataset.negative;
  const auto labels_or = [](const Names& labels, const std::string& name) {
    return labels.empty() ? Names{name} : labels;
  };
  model.positive_labels = labels_or(dataset.positive_labels, dataset.positive);
  model.negative_labels = labels_or(dataset.negative_labels, dataset.negative);
  model.classifier = std::move(classifier);
  model.preparation = data.fit(train, panel_features);

  const Indices features = features_needed(dataset.features, model.preparation, panel_features);
  const Indices genes = cut_preparation(model.preparation, features);
  model.features = gather(dataset.features, features);
  model.file_order = file_order_of(dataset, features);
  model.genes = gather(dataset.genes, genes);
  if (!dataset.symbols.empty()) model.symbols = gather(dataset.symbols, genes);

  const Labels labels = gather(dataset.subjects.labels, train);
  for (const Index row : panel) {
    model.panel.push_back(
        describe_panel_gene(part, row, labels, position_among(genes, part.genes[row])));
  }
  if (data.options().transform == Transform::logcpm) {
    model.shares = shares_of_total(dataset.values, train);
  }
  model.automatic_transform = data.automatic_transform();
  model.below_zero = share_below_zero(model, part, panel);
  model.fingerprints = gather(sample_fingerprints(model, dataset.values, features), train);
  std::erase(model.fingerprints, kNoIndex);
  std::ranges::sort(model.fingerprints);
  return model;
}

Indices features_in_use(const Model& model, Index gene) {
  const Indices& gene_of = model.preparation.gene_of_feature;
  Indices features;
  for (Index f = std::ranges::lower_bound(gene_of, gene) - gene_of.begin();
       f < gene_of.size() && gene_of[f] == gene; ++f) {
    if (!std::isnan(model.preparation.imputer.medians[f])) features.push_back(f);
  }
  return features;
}

Indices drop_features_of_transform(Model& model) {
  Indices panel_features;
  for (const ModelGene& gene : model.panel) {
    std::ranges::copy(features_in_use(model, gene.gene), std::back_inserter(panel_features));
  }
  const Transform transform = std::exchange(model.preparation.options.transform, Transform::none);
  Indices features = features_needed(model.features, model.preparation, panel_features);
  model.preparation.options.transform = transform;

  const Indices genes = cut_preparation(model.preparation, features);
  model.features = gather(model.features, features);
  model.genes = gather(model.genes, genes);
  if (!model.symbols.empty()) model.symbols = gather(model.symbols, genes);
  for (ModelGene& gene : model.panel) gene.gene = position_among(genes, gene.gene);
  model.file_order = {};
  model.shares = {};
  return features;
}

}  // namespace svmrce
