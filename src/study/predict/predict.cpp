#include "study/predict/predict.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/listed.hpp"
#include "prepare/transform.hpp"
#include "study/predict/checks.hpp"
#include "study/predict/features.hpp"
#include "study/predict/fingerprints.hpp"
#include "study/predict/scale.hpp"

namespace svmrce {
namespace {

constexpr std::size_t kFewestToStandardize = 10;

/// Panel genes x samples, before scaling.
Matrix panel_profiles(const Model& model, const Preparation& preparation, const Matrix& features) {
  Indices genes;
  for (const ModelGene& gene : model.panel) genes.push_back(gene.gene);
  return gene_values(preparation, features)
      .subset(first_indices(features.rows()), genes)
      .transposed();
}

void scale_as_in_training(const Model& model, Matrix& profiles) {
  for (std::size_t g = 0; g < profiles.rows(); ++g) {
    for (float& x : profiles.row(g)) x = (x - model.panel[g].centre) / model.panel[g].scale;
  }
}

void scale_on_cohort(const Model& model, Matrix& profiles, Notes& notes) {
  Names flat;
  for (std::size_t g = 0; g < profiles.rows(); ++g) {
    const auto [mean, sd] = spread_of(profiles.row(g));
    if (!(sd > 0)) flat.push_back(model_gene_name(model, model.panel[g].gene));
    for (float& x : profiles.row(g)) x = sd > 0 ? static_cast<float>((x - mean) / sd) : 0;
  }
  notes.push_back(
      "Each panel gene was standardised on this cohort. That assumes a mix of classes like the "
      "training set's, and makes each result depend on the other samples.");
  if (flat.empty()) return;
  notes.push_back(fmt::format(
      "Panel genes that are constant here, or too often missing, count for neither class: {}.",
      listed(flat)));
}

/// The model's transform if the cohort holds the same kind of values, or else one that suits it.
Transform transform_for_cohort(const Model& model, const Cohort& cohort) {
  const Transform suited = choose_transform(cohort.values);
  return suited == model.automatic_transform ? model.preparation.options.transform : suited;
}

enum class Scaling { as_in_training, on_cohort };

struct Attempt {
  Prediction prediction;
  Matrix profiles;  ///< Panel genes x samples, as the classifier saw them.
};

Attempt attempt(const Model& model, const Cohort& cohort, const FeatureMatch& match,
                IndexSpan in_use, Transform transform, Scaling scaling) {
  const Indices samples = first_indices(cohort.values.rows());
  const bool on_cohort = scaling == Scaling::on_cohort;
  Prediction prediction;
  Notes& notes = prediction.notes;
  Preparation preparation = model.preparation;
  if (transform != preparation.options.transform) {
    notes.push_back(fmt::format(
        "The cohort's values are of another kind than the training table's, so its transform is {} "
        "where the model's is {}.",
        name_of(transform), name_of(preparation.options.transform)));
  }
  const Indices all = first_indices(cohort.values.columns());
  const Matrix features = transformed_features(cohort, match, on_cohort ? all : in_use, transform,
                                               preparation.options.merge);
  if (on_cohort) {
    preparation.imputer = fit_imputer(features, samples, Impute::median, {});
  } else {
    check_regressions(model, cohort, match, features);
  }
  const Indices empty = check_missing_values(model, cohort, features, notes);

  Matrix profiles = panel_profiles(model, preparation, features);
  on_cohort ? scale_on_cohort(model, profiles, notes) : scale_as_in_training(model, profiles);
  prediction.decisions = decide(model.classifier, profiles, first_indices(profiles.rows()));
  for (const Index s : empty) prediction.decisions[s] = NAN;

  const Indices fingerprints =
      sample_fingerprints(model, features, first_indices(features.columns()));
  for (const Index s : samples) {
    if (std::ranges::binary_search(model.fingerprints, fingerprints[s])) {
      prediction.trained_on.push_back(s);
    }
  }
  return {std::move(prediction), std::move(profiles)};
}

Prediction predict_matched(Model model, const Cohort& cohort, FeatureMatch match,
                           const PredictOptions& options) {
  const Indices in_use = columns_in_use(match, cohort.values.columns());
  match.source_of_feature = gather(match.source_of_feature, drop_features_of_transform(model));
  const auto with = [&](Transform transform, Scaling scaling) {
    return attempt(model, cohort, match, in_use, transform, scaling);
  };
  if (options.standardize_cohort) {
    return with(transform_for_cohort(model, cohort), Scaling::on_cohort).prediction;
  }
  const Transform stored = model.preparation.options.transform;
  Attempt plain = with(stored, Scaling::as_in_training);
  const ScaleFinding finding = compare_scale(model, plain.profiles);
  if (finding.sign.empty()) return plain.prediction;

  const auto warned = [&](Attempt& chosen, std::string_view outcome) {
    chosen.prediction.notes.push_back(
        fmt::format("Warning: the values seem to be on another scale than the model's: {}. {}",
                    finding.sign, outcome));
    return std::move(chosen.prediction);
  };
  if (options.keep_scale) return warned(plain, "The predictions may be wrong.");

  const Transform suited = transform_for_cohort(model, cohort);
  if (finding.is_general && suited != stored && suited != Transform::logcpm) {
    Attempt converted = with(suited, Scaling::as_in_training);
    if (compare_scale(model, converted.profiles).sign.empty()) {
      return warned(converted, "They fit it under another transform, which was used.");
    }
  }
  if (finding.is_general && cohort.values.rows() >= kFewestToStandardize) {
    Attempt own = with(suited, Scaling::on_cohort);
    if (forms_two_groups(model, own.profiles, own.prediction.decisions)) {
      return warned(own,
                    "The cohort falls into two clear groups, so it was standardised on itself; "
                    "--keep-scale turns that off.");
    }
  }
  if (finding.is_far) std::ranges::fill(plain.prediction.decisions, NAN);
  return warned(
      plain,
      fmt::format(
          "{}. Give values processed like the training table, or use --standardize-cohort for a "
          "cohort of both classes from another platform.",
          finding.is_far ? "No sample is predicted" : "The predictions may be wrong"));
}

}  // namespace

Prediction predict(const Model& model, const Cohort& cohort, const PredictOptions& options) {
  if (options.standardize_cohort && cohort.values.rows() < kFewestToStandardize) {
    throw InputError(fmt::format(
        "{}: --standardize-cohort needs at least {} samples, of both classes, and there are {}. "
        "Add the rest of the cohort, or leave the option out.",
        cohort.source, kFewestToStandardize, cohort.values.rows()));
  }
  Notes of_match;
  FeatureMatch match = match_features(model, cohort, of_match);
  if (!options.standardize_cohort) check_whole_sample_steps(model, cohort, match, of_match);
  Prediction prediction = predict_matched(model, cohort, std::move(match), options);
  prediction.notes.insert(prediction.notes.begin(), of_match.begin(), of_match.end());
  return prediction;
}

Validation validate(const Subjects& subjects, std::span<const float> decisions, float threshold) {
  const Metrics metrics = metrics_of(subjects.labels, decisions, threshold);
  return {confusion_of(subjects.labels, decisions, threshold),
          estimate_metrics({&metrics, 1}, 1, evidence_of(subjects))};
}

}  // namespace svmrce
