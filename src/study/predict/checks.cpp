#include "study/predict/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/listed.hpp"

namespace svmrce {
namespace {

/// Lacking this share of a sample's total moves its log values by 0.07.
constexpr double kMostContextLacking = 0.05;

bool has_missing_value(const Matrix& features, Index feature) {
  for (std::size_t s = 0; s < features.rows(); ++s) {
    if (std::isnan(features(s, feature))) return true;
  }
  return false;
}

}  // namespace

void check_whole_sample_steps(const Model& model, const Cohort& cohort, const FeatureMatch& match,
                              Notes& notes) {
  Names absent;
  double share = 0;
  for (Index f = 0; f < model.features.size(); ++f) {
    if (!match.lacks(f) || std::isnan(model.preparation.imputer.medians[f])) continue;
    absent.push_back(model.features[f]);
    if (!model.shares.empty()) share += model.shares[f];
  }
  if (absent.empty()) return;

  const auto check = [&](std::string_view step, double lacking, std::string_view of_what) {
    const std::string finding = fmt::format(
        "lacks {} of the {} features that the model's {} uses, {:.1f}% of {} ({})", absent.size(),
        model.features.size(), step, 100 * lacking, of_what, listed(absent));
    if (lacking <= kMostContextLacking) return notes.push_back("The table " + finding + ".");
    throw InputError(fmt::format(
        "{} {}, so its samples would be scaled wrongly. Give the whole table, not only the panel; "
        "for another platform, use --standardize-cohort.",
        cohort.source, finding));
  };
  const PrepareOptions& options = model.preparation.options;
  const double by_count = static_cast<double>(absent.size()) / model.features.size();
  if (options.transform == Transform::logcpm) check("logcpm transform", share, "a sample's total");
  if (options.transform == Transform::clr) check("clr transform", by_count, "them");
  if (options.normalize == Normalize::mad) check("mad normalisation", by_count, "them");
}

void check_regressions(const Model& model, const Cohort& cohort, const FeatureMatch& match,
                       const Matrix& features) {
  std::vector<bool> in_panel(model.genes.size());
  for (const ModelGene& gene : model.panel) in_panel[gene.gene] = true;
  for (const auto& [feature, neighbours, weights] : model.preparation.imputer.regressions) {
    if (!in_panel[model.preparation.gene_of_feature[feature]]) continue;
    Indices absent = neighbours;
    std::erase_if(absent, [&](Index f) { return !match.lacks(f); });
    if (5 * absent.size() <= neighbours.size() || !has_missing_value(features, feature)) continue;
    throw InputError(fmt::format(
        "{} has missing values of {}, and lacks features that the model's lls imputation fills "
        "them from: {}. Give the whole table, not only the panel.",
        cohort.source, model.features[feature], listed(gather(model.features, absent), 10)));
  }
}

Indices check_missing_values(const Model& model, const Cohort& cohort, const Matrix& features,
                             Notes& notes) {
  Indices missing(features.rows());
  Names genes;
  for (const ModelGene& gene : model.panel) {
    const Indices used = features_in_use(model, gene.gene);
    const auto incomplete = [&](Index f) { return has_missing_value(features, f); };
    if (std::ranges::any_of(used, incomplete)) genes.push_back(model_gene_name(model, gene.gene));
    for (std::size_t s = 0; s < features.rows(); ++s) {
      missing[s] += std::ranges::all_of(used, [&](Index f) { return std::isnan(features(s, f)); });
    }
  }
  if (genes.empty()) return {};
  notes.push_back(fmt::format("Missing values were imputed in {} of the {} panel genes: {}.",
                              genes.size(), model.panel.size(), listed(genes)));

  Indices doubtful, empty;
  for (Index s = 0; s < missing.size(); ++s) {
    if (2 * missing[s] <= model.panel.size()) continue;
    (missing[s] == model.panel.size() ? empty : doubtful).push_back(s);
  }
  if (!doubtful.empty()) {
    notes.push_back(
        fmt::format("Warning: these samples lack most of the panel, so doubt their prediction: {}.",
                    listed(gather(cohort.samples, doubtful))));
  }
  if (!empty.empty()) {
    notes.push_back(
        fmt::format("These samples have no value of any panel gene, and get no "
                    "prediction: {}.",
                    listed(gather(cohort.samples, empty))));
  }
  return empty;
}

}  // namespace svmrce
