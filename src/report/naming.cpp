#include "report/naming.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "report/text.hpp"

namespace svmrce {

std::string metric_title(Metric metric) {
  constexpr PerMetric<std::string_view> kTitles{{"accuracy", "sensitivity", "specificity",
                                                 "precision", "F-measure", "AUC", "Cohen’s kappa",
                                                 "balanced accuracy"}};
  return std::string(kTitles[metric]);
}

std::string method_title(Method method) {
  constexpr auto kTitles =
      enum_names("SVM-RCE", "SVM-RCE-EC", "gene-set elimination", "SVM-RNE", "RCE-IFE",
                 "consensus ranking", "t-test ranking", "SVM-RFE", "information gain", "mRMR",
                 "I-RELIEF", "SlimPLS", "OSFS", "multiple-kernel selection");
  static_assert(kTitles.size() == names_of(Method{}).size());
  return std::string(kTitles[static_cast<std::size_t>(method)]);
}

std::string weights_formula(const RankWeights& weights) {
  Names terms;
  for (const Metric metric : kMetrics) {
    if (weights[metric] < 1e-9) continue;
    if (weights[metric] > 1 - 1e-9) return metric_title(metric);
    terms.push_back(fmt::format("{:.3g} × {}", weights[metric], metric_title(metric)));
  }
  return fmt::to_string(fmt::join(terms, " + "));
}

std::string procedure_title(const Procedure& procedure) {
  std::string method = method_title(procedure.select.method);
  if (procedure.search_weights) return method + " with searched weights";
  if (procedure.name == name_of(procedure.select.method)) return method;
  return fmt::format("{} with weights {}", method, procedure.name);
}

std::string panel_title(std::size_t panel) {
  return panel == kAutoPanel ? "a size chosen in training" : counted(panel, "gene");
}

std::string procedure_label(const Study& study, std::size_t procedure) {
  const Procedure& named = study.procedures[procedure];
  const bool one_size = std::ranges::all_of(
      study.procedures, [&](const Procedure& other) { return other.panel == named.panel; });
  if (one_size) return procedure_title(named);
  return fmt::format("{} ({})", procedure_title(named), panel_title(named.panel));
}

Names gene_labels(const Dataset& data, IndexSpan genes) {
  Names labels;
  for (const Index gene : genes) labels.push_back(gene_label(data, gene));
  return labels;
}

Indices panel_genes_of(const Results& results) {
  Indices genes;
  for (const PanelGene& member : results.headline().panel.genes) genes.push_back(member.gene);
  return genes;
}

std::string value_unit(const PrepareOptions& options) {
  constexpr auto kUnits = enum_names("Value", "Value, as in the file", "log2(value + 1)",
                                     "log2(CPM + 1)", "centred log-ratio");
  static_assert(kUnits.size() == names_of(Transform{}).size());
  if (options.normalize == Normalize::mad) return "MADs from the sample’s median";
  return std::string(kUnits[static_cast<std::size_t>(options.transform)]);
}

}  // namespace svmrce
