#include <nlohmann/json.hpp>

#include "core/build_info.hpp"
#include "io/results/classes.hpp"
#include "io/results/sheet.hpp"
#include "io/results/summary.hpp"
#include "resample/patients.hpp"
#include "select/rank_weights.hpp"

namespace svmrce {
namespace {

using SummaryJson = nlohmann::ordered_json;

constexpr int kResultFormatVersion = 1;

SummaryJson summary_of(const Estimate& estimate) {
  return {{"mean", as_written(estimate.mean)},
          {"sd", as_written(estimate.sd)},
          {"low", as_written(estimate.low)},
          {"high", as_written(estimate.high)}};
}

SummaryJson summary_of_data(const Results& results) {
  const Dataset& data = results.dataset();
  return {{"name", data.name},
          {"samples", data.samples.size()},
          {"patients", patients_of(data.subjects).size()},
          {"features", data.features.size()},
          {"genes", data.genes.size()},
          {"positive", data.positive},
          {"negative", data.negative},
          {"positive_samples", class_size(data, true)},
          {"negative_samples", class_size(data, false)},
          {"transform", name_of(results.data->options().transform)},
          {"checksum", results.data_checksum}};
}

}  // namespace

std::string summary_json(const Results& results, const std::string& options_json,
                         const std::string& command) {
  const ProcedureSummary& headline = results.headline();
  SummaryJson json{{"version", version()},
                   {"format_version", kResultFormatVersion},
                   {"build", {{"compiler", compiler()}, {"instruction_set", instruction_set()}}},
                   {"study", name_of(results.study.kind)},
                   {"command", command},
                   {"options", SummaryJson::parse(options_json)},
                   {"data", summary_of_data(results)},
                   {"splits", results.splits.size()},
                   {"protocol", results.split_description}};
  for (const Metric metric : kMetrics) {
    json["performance"][std::string(name_of(metric))] = summary_of(headline.performance[metric]);
  }
  json["majority_rate"] = as_written(results.majority_rate);
  json["beats_chance"] = results.beats_chance;
  json["stability"] = summary_of(headline.stability);
  json["mean_effectiveness"] = as_written(headline.mean_effectiveness);
  json["effectiveness_genes"] = as_written(headline.effectiveness_genes);
  json["panel"] = SummaryJson::array();
  for (const PanelGene& gene : headline.panel.genes) {
    json["panel"].push_back(results.dataset().genes[gene.gene]);
  }
  json["weights"] = weights_text(headline.panel.weights);
  json["threshold"] = as_written(results.model.threshold);
  if (results.permutation) {
    json["permutation"] = {{"count", results.permutation->null_auc.size()},
                           {"p", as_written(results.permutation->p)}};
  }
  if (results.batch) {
    json["batch"] = {{"auc", summary_of(results.batch->auc)},
                     {"explains_result", results.batch->explains_result}};
  }
  json["notes"] = results.notes;
  return json.dump(2, ' ', false, SummaryJson::error_handler_t::replace) + '\n';
}

}  // namespace svmrce
