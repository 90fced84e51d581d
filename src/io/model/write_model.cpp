#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/build_info.hpp"
#include "io/model/model_file.hpp"

namespace svmrce {
namespace {

using ModelJson = nlohmann::ordered_json;

/// With the digits of a float, not those of the double that equals it.
ModelJson model_number(float value) {
  if (!std::isfinite(value)) return nullptr;
  char digits[32];
  double shortest = 0;
  fast_float::from_chars(digits, fmt::format_to(digits, "{}", value), shortest);
  return static_cast<float>(shortest) == value ? shortest : double{value};
}

ModelJson model_numbers(std::span<const float> values) {
  ModelJson list = ModelJson::array();
  for (const float value : values) list.push_back(model_number(value));
  return list;
}

ModelJson to_model_json(const Calibration& calibration) {
  return {{"slope", calibration.slope}, {"intercept", calibration.intercept}};
}

ModelJson to_model_json(const LinearModel& model) {
  return {{"kind", "linear"},
          {"weights", model_numbers(model.weights)},
          {"intercept", model_number(model.intercept)}};
}

ModelJson to_model_json(const KernelModel& model) {
  ModelJson vectors = ModelJson::array();
  for (std::size_t v = 0; v < model.vectors.rows(); ++v) {
    vectors.push_back(model_numbers(model.vectors.row(v)));
  }
  return {{"kind", "rbf"},
          {"gamma", model_number(model.gamma)},
          {"intercept", model_number(model.intercept)},
          {"coefficients", model_numbers(model.coefficients)},
          {"vectors", std::move(vectors)}};
}

ModelJson to_model_json(const ForestModel& model) {
  ModelJson trees = ModelJson::array();
  for (const Tree& tree : model.trees) {
    ModelJson& nodes = trees.emplace_back(ModelJson::array());
    for (const auto& [gene, value, below] : tree) {
      nodes.push_back(gene == kNoIndex ? model_number(value)
                                       : ModelJson::array({gene, model_number(value), below}));
    }
  }
  return {{"kind", "forest"},
          {"importance", model_numbers(model.importance)},
          {"trees", std::move(trees)}};
}

ModelJson to_model_json(const VoteModel& model) {
  ModelJson voters = ModelJson::array();
  for (const Voter& voter : model.voters) {
    voters.push_back(std::visit([](const auto& one) { return to_model_json(one); }, voter.model));
    voters.back()["calibration"] = to_model_json(voter.calibration);
  }
  return {{"kind", "vote"}, {"voters", std::move(voters)}};
}

ModelJson model_panel(const Model& model) {
  ModelJson panel = ModelJson::array();
  for (const ModelGene& gene : model.panel) {
    panel.push_back({{"gene", model.genes[gene.gene]},
                     {"centre", model_number(gene.centre)},
                     {"scale", model_number(gene.scale)},
                     {"negative_mean", model_number(gene.negative_mean)},
                     {"positive_mean", model_number(gene.positive_mean)}});
  }
  return panel;
}

ModelJson model_regressions(const Imputer& imputer) {
  ModelJson regressions = ModelJson::array();
  for (const auto& [feature, neighbours, weights] : imputer.regressions) {
    regressions.push_back(
        {{"feature", feature}, {"neighbours", neighbours}, {"weights", model_numbers(weights)}});
  }
  return regressions;
}

}  // namespace

std::string model_json(const Model& model) {
  // One line to a field: a model of counts lists every feature of its table.
  std::string text;
  const auto field = [&](std::string_view name, const ModelJson& value) {
    text += fmt::format("{}\n  \"{}\": {}", text.empty() ? '{' : ',', name,
                        value.dump(-1, ' ', false, ModelJson::error_handler_t::replace));
  };
  const PrepareOptions& options = model.preparation.options;
  field("format", kModelFormat);
  field("format_version", kModelFormatVersion);
  field("written_by", fmt::format("svmrce {}", version()));
  field("positive", model.positive);
  field("negative", model.negative);
  field("positive_labels", model.positive_labels);
  field("negative_labels", model.negative_labels);
  field("threshold", model_number(model.threshold));
  field("calibration", to_model_json(model.calibration));
  field("transform", name_of(options.transform));
  field("impute", name_of(options.impute));
  field("merge", name_of(options.merge));
  field("normalize", name_of(options.normalize));
  field("automatic_transform", name_of(model.automatic_transform));
  field("below_zero", model_number(model.below_zero));
  field("panel", model_panel(model));
  field("classifier",
        std::visit([](const auto& one) { return to_model_json(one); }, model.classifier));
  field("genes", model.genes);
  field("symbols", model.symbols);
  field("features", model.features);
  field("file_order", model.file_order);
  field("gene_of_feature", model.preparation.gene_of_feature);
  field("medians", model_numbers(model.preparation.imputer.medians));
  field("shares", model_numbers(model.shares));
  field("fingerprints", model.fingerprints);
  field("regressions", model_regressions(model.preparation.imputer));
  return text + "\n}\n";
}

}  // namespace svmrce
