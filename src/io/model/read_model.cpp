#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "core/error.hpp"
#include "io/model/model_file.hpp"
#include "io/model/read_classifier.hpp"

namespace svmrce {
namespace {

constexpr std::uintmax_t kLargestModelBytes = 256 << 20;

Names read_model_names(const ModelField& field) {
  return field.list([](const ModelField& name) { return name.text(); });
}

Transform read_model_transform(const ModelField& field) {
  const auto transform = field.choice<Transform>();
  field.require(transform != Transform::automatic, "must name the transform that was chosen");
  return transform;
}

Imputer read_imputer(const ModelField& root, std::size_t features) {
  Imputer imputer;
  const ModelField medians = root["medians"];
  medians.require(medians.size() == features, "must have one entry for each feature");
  imputer.medians = medians.list([](const ModelField& one) { return one.number_or_missing(); });
  imputer.regressions = root["regressions"].list([&](const ModelField& field) {
    const Indices neighbours = field["neighbours"].indices_below(features);
    field.require(
        std::ranges::none_of(neighbours, [&](Index f) { return std::isnan(imputer.medians[f]); }),
        "uses a feature that has no median");
    return Regression{field["feature"].index_below(features), neighbours,
                      field["weights"].numbers(neighbours.size())};
  });
  return imputer;
}

Preparation read_preparation(const ModelField& root, std::size_t features, std::size_t genes) {
  const ModelField gene_of = root["gene_of_feature"];
  Preparation preparation{{.transform = read_model_transform(root["transform"]),
                           .impute = root["impute"].choice<Impute>(),
                           .merge = root["merge"].choice<Merge>(),
                           .normalize = root["normalize"].choice<Normalize>()},
                          gene_of.indices_below(genes),
                          read_imputer(root, features)};
  gene_of.require(gene_of.size() == features, "must have one entry for each feature");
  Indices distinct = preparation.gene_of_feature;
  distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
  gene_of.require(distinct == first_indices(genes), "must pass through every gene in order");
  return preparation;
}

std::vector<ModelGene> read_model_panel(const ModelField& panel, const Model& model) {
  std::unordered_map<std::string_view, Index> usable;
  for (std::size_t f = 0; f < model.features.size(); ++f) {
    const Index gene = model.preparation.gene_of_feature[f];
    if (!std::isnan(model.preparation.imputer.medians[f])) usable.emplace(model.genes[gene], gene);
  }
  return panel.list([&](const ModelField& field) {
    const auto found = usable.extract(field["gene"].text());
    field["gene"].require(!found.empty(), "must be one of the genes, with a median, named once");
    field["scale"].require(field["scale"].number() > 0, "must be above 0");
    return ModelGene{found.mapped(), field["centre"].number(), field["scale"].number(),
                     field["negative_mean"].number(), field["positive_mean"].number()};
  });
}

void read_model_features(const ModelField& root, Model& model) {
  model.features = read_model_names(root["features"]);
  model.genes = read_model_names(root["genes"]);
  model.symbols = read_model_names(root["symbols"]);
  const std::size_t features = model.features.size();
  root["symbols"].require(model.symbols.empty() || model.symbols.size() == model.genes.size(),
                          "must have one entry for each gene, or none");
  model.preparation = read_preparation(root, features, model.genes.size());
  model.file_order = root["file_order"].indices_below(features);
  Indices sorted = model.file_order;
  std::ranges::sort(sorted);
  root["file_order"].require(sorted.empty() || sorted == first_indices(features),
                             "must name each feature once, or none");
  const bool by_total = model.preparation.options.transform == Transform::logcpm;
  model.shares = root["shares"].numbers(by_total ? features : 0);
}

nlohmann::json parse_model_json(std::string_view text, const std::string& source) {
  auto json = nlohmann::json::parse(text, nullptr, false);
  if (json.is_discarded() && text.find(kModelFormat) != std::string_view::npos) {
    throw InputError(fmt::format(
        "{}: the model is damaged: it is cut short or no longer valid JSON. Copy model.json from "
        "its result folder again, or repeat the run.",
        source));
  }
  if (!json.contains("format") || json["format"] != kModelFormat) {
    throw InputError(fmt::format(
        "{}: this is not an svmrce model. Give the model.json of a result folder first, and the "
        "new samples after it.",
        source));
  }
  return json;
}

}  // namespace

Model parse_model(std::string_view text, const std::string& source) {
  const nlohmann::json json = parse_model_json(text, source);
  const ModelField root(json, source);
  const Index version = root["format_version"].index_below(kNoIndex);
  root["format_version"].require(version > 0, "must be 1 or more");
  if (version > kModelFormatVersion) {
    throw InputError(
        fmt::format("{}: the model comes from a newer svmrce: its format version is {}, and this "
                    "program reads up to {}. Update svmrce.",
                    source, version, kModelFormatVersion));
  }

  Model model;
  model.positive = root["positive"].text();
  model.negative = root["negative"].text();
  root["negative"].require(model.negative != model.positive, "must differ from positive");
  model.positive_labels = read_model_names(root["positive_labels"]);
  model.negative_labels = read_model_names(root["negative_labels"]);
  model.threshold = root["threshold"].number();
  model.calibration = read_calibration(root["calibration"]);
  model.automatic_transform = read_model_transform(root["automatic_transform"]);
  model.below_zero = root["below_zero"].number();
  if (json.contains("fingerprints")) {
    model.fingerprints = root["fingerprints"].indices_below(kNoIndex);
    root["fingerprints"].require(std::ranges::is_sorted(model.fingerprints), "must ascend");
  }
  read_model_features(root, model);
  model.panel = read_model_panel(root["panel"], model);
  model.classifier = read_classifier(root["classifier"], model.panel.size());
  return model;
}

Model read_model(const std::filesystem::path& path, std::string name) {
  std::error_code error;
  const auto file = std::filesystem::is_directory(path, error) ? path / "model.json" : path;
  if (name.empty()) name = file.string();
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (!error && size > kLargestModelBytes) {
    throw InputError(fmt::format("{}: this is not an svmrce model, which is at most {} MB.", name,
                                 kLargestModelBytes >> 20));
  }
  std::string text(error ? 0 : size, '\0');
  if (error || !std::ifstream(file, std::ios::binary).read(text.data(), std::ssize(text))) {
    throw InputError(
        fmt::format("{}: cannot read the model: {}. Give a result folder, or the model.json in it.",
                    name, error ? error.message() : std::generic_category().message(errno)));
  }
  return parse_model(text, name);
}

}  // namespace svmrce
