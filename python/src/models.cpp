// One fit on all samples, and prediction.

#include "app/predict_job.hpp"
#include "app/task_pool.hpp"
#include "bindings.hpp"
#include "io/make_dataset.hpp"
#include "io/model/model_file.hpp"
#include "study/final_fit.hpp"
#include "study/summarise.hpp"

namespace svmrce {
namespace {

struct SingleFit {
  Model model;
  Indices gene_of_column;  ///< `kNoIndex` for a column that belongs to no gene.
  Indices ranking;         ///< Genes, best first; the panel is at the top.
  Notes notes;
};

/// The model that a study would end with. With `calibrated`, the request's splits are fitted too,
/// and its probabilities come from their held-out decisions.
/// Empties `table`.
SingleFit fit_single(Table& table, const Request& request, bool calibrated) {
  const Settings& settings = request.settings;
  Study study = make_study(request.command, settings);
  study.procedures.resize(1);  // No baselines.
  const std::size_t columns = table.features.size();
  const Plan plan(make_dataset(std::move(table), settings.input, settings.prepare.merge),
                  settings.prepare, std::move(study));
  const Dataset& data = plan.data()->dataset();

  FinalFit fit = fit_on_all_samples(*plan.data(), plan.study());
  if (calibrated) {
    const PooledDecisions pooled =
        pool_decisions(run_tasks(plan, [](const Progress&) {}), data.subjects.labels);
    fit.model.calibration = calibrate(pooled.labels, pooled.decisions, pooled.repeats);
  }

  SingleFit single{std::move(fit.model), Indices(columns, kNoIndex), std::move(fit.ranking),
                   data.notes};
  for (std::size_t feature = 0; feature < data.features.size(); ++feature) {
    single.gene_of_column[data.file_columns[feature]] = data.gene_of_feature[feature];
  }
  single.notes.insert(single.notes.end(), plan.notes().begin(), plan.notes().end());
  single.notes.insert(single.notes.end(), fit.notes.begin(), fit.notes.end());
  return single;
}

Names panel_gene_names(const Model& model) {
  Names names;
  for (const ModelGene& gene : model.panel) names.push_back(model.genes[gene.gene]);
  return names;
}

}  // namespace

void bind_models(nb::module_& module) {
  nb::class_<PredictResult>(module, "Prediction")
      .def_ro("sheet", &PredictResult::sheet)
      .def_ro("notes", &PredictResult::notes)
      .def_prop_ro("json", prediction_json);

  nb::class_<Model>(module, "Model")
      .def_ro("positive", &Model::positive)
      .def_ro("negative", &Model::negative)
      .def_ro("threshold", &Model::threshold)
      .def_ro("features", &Model::features)
      .def_prop_ro("panel", panel_gene_names)
      .def_prop_ro("json", model_json)
      .def("__getstate__", model_json)
      .def("__setstate__",
           [](Model* self, std::string_view text) { new (self) Model(parse_model(text, "model")); })
      .def(
          "predict_file",
          [](const Model& model, const std::filesystem::path& path, const Request& request) {
            return predict_file(model, path, request.settings);
          },
          WithoutGil())
      .def(
          "predict",
          [](const Model& model, const Table& table, const Request& request) {
            return predict_table(model, table, request.settings);
          },
          WithoutGil());
  module.def("parse_model", parse_model);
  module.def("read_model", [](const std::filesystem::path& path) { return read_model(path); });

  nb::class_<SingleFit>(module, "SingleFit")
      .def_ro("model", &SingleFit::model, nb::rv_policy::copy)
      .def_ro("gene_of_column", &SingleFit::gene_of_column)
      .def_ro("ranking", &SingleFit::ranking)
      .def_ro("notes", &SingleFit::notes);
  module.def("fit_single", fit_single, WithoutGil());
}

}  // namespace svmrce
