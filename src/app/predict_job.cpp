#include "app/predict_job.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "app/predict_validation.hpp"
#include "io/draft_dataset.hpp"
#include "io/question.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

bool has_gene_of(const Model& model, const Table& table) {
  std::unordered_set<std::string_view> panel;
  for (const ModelGene& gene : model.panel) {
    for (const Index f : features_in_use(model, gene.gene)) panel.insert(model.features[f]);
    if (!model.symbols.empty()) panel.insert(model.symbols[gene.gene]);
  }
  panel.erase("");
  const auto is_known = [&](const std::string& name) { return panel.contains(name); };
  return std::ranges::any_of(table.features, is_known) ||
         std::ranges::any_of(table.symbols, is_known);
}

std::optional<Table> read_turned(const Model& model, const std::filesystem::path& path,
                                 InputOptions input, Orientation orientation) {
  input.orientation = orientation;
  try {
    Table table = read_table(path, input);
    if (has_gene_of(model, table)) return table;
  } catch (const InputError&) {
    // The first reading's outcome is the one to report.
  }
  return std::nullopt;
}

Sheet prediction_sheet(const Model& model, const Names& samples, std::span<const float> decisions) {
  Sheet sheet{"predictions", {"sample", "predicted", "probability", "decision"}, {}};
  for (std::size_t s = 0; s < samples.size(); ++s) {
    const double decision = decisions[s];
    if (std::isfinite(decision)) {
      sheet.rows.push_back({samples[s],
                            decision > model.threshold ? model.positive : model.negative,
                            model.calibration.probability(decision), decision});
    } else {
      sheet.rows.push_back({samples[s], "", double{NAN}, double{NAN}});
    }
  }
  return sheet;
}

/// As `read_table`, but where the layout leaves open which way round the table is, the model's
/// genes settle it.
Table read_cohort(const Model& model, const std::filesystem::path& path, InputOptions input) {
  input.keep.insert(input.keep.end(), model.features.begin(), model.features.end());
  if (input.orientation != Orientation::automatic) return read_table(path, input);
  std::optional<Table> table;
  try {
    table = read_table(path, input);
    if (has_gene_of(model, *table)) return std::move(*table);
  } catch (const Question& question) {
    if (question.option() != "orientation") throw;
  }
  for (const auto orientation : {Orientation::samples_in_rows, Orientation::genes_in_rows}) {
    if (table && table->orientation == orientation) continue;
    if (auto turned = read_turned(model, path, input, orientation)) return std::move(*turned);
  }
  return table ? std::move(*table) : read_table(path, input);
}

}  // namespace

PredictResult predict_table(const Model& model, const Table& table, const Settings& settings) {
  check_table_shape(table);
  if (table.values.rows() == 0) refuse(table.source, "there is no sample to predict.");
  const Names samples = sample_names(table);
  Prediction prediction =
      predict(model, {table.source, table.values, samples, table.features, table.symbols},
              settings.predict);

  PredictResult result{model.positive, model.negative,
                       prediction_sheet(model, samples, prediction.decisions), std::nullopt,
                       table.notes};
  result.notes.insert(result.notes.end(), prediction.notes.begin(), prediction.notes.end());
  if (!prediction.trained_on.empty()) {
    result.notes.push_back(
        fmt::format("The model was trained on {} of this table's {} ({}). No validation counts "
                    "those: the run's report has the held-out AUC and other metrics.",
                    prediction.trained_on.size(), counted(samples.size(), "sample"),
                    listed(gather(samples, prediction.trained_on), 3)));
  }
  for (const Index s : prediction.trained_on) prediction.decisions[s] = NAN;
  result.validation =
      validate_on_labels(model, table, settings.input, prediction.decisions, result.notes);
  return result;
}

PredictResult predict_file(const Model& model, const std::filesystem::path& path,
                           const Settings& settings) {
  return predict_table(model, read_cohort(model, path, settings.input), settings);
}

}  // namespace svmrce
