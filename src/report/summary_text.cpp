#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include "report/naming.hpp"
#include "report/report.hpp"
#include "report/text.hpp"
#include "resample/patients.hpp"
#include "select/rank_weights.hpp"

namespace svmrce {
namespace {

std::string terminal_figure(double value) {
  return std::isnan(value) ? "-" : fmt::format("{:.3f}", off_the_tie(value));
}

std::string performance_lines(const Results& results) {
  std::string text;
  const auto line = [&](std::string_view name, const Estimate& estimate, std::string_view more) {
    text += fmt::format("  {:<18} {}  ({} to {}){}\n", name, terminal_figure(estimate.mean),
                        terminal_figure(estimate.low), terminal_figure(estimate.high), more);
  };
  const auto& performance = results.headline().performance;
  line("AUC", performance[Metric::auc], "");
  line("balanced accuracy", performance[Metric::balanced_accuracy], "");
  line("accuracy", performance[Metric::accuracy],
       "  always naming the larger class: " + terminal_figure(results.majority_rate));
  line("sensitivity", performance[Metric::sensitivity], "");
  line("specificity", performance[Metric::specificity], "");
  if (!std::isnan(results.headline().stability.mean)) {
    line("stability", results.headline().stability, "  1 if every split chose the same genes");
  }
  if (results.permutation) {
    text += fmt::format("  {:<18} {:.3g}  ({} permutations)\n", "p", results.permutation->p,
                        results.permutation->null_auc.size());
  }
  return text;
}

std::string comparison_lines(const Results& results) {
  constexpr std::string_view kRow = "  {:<16} {:>6} {:>6} {:>6} {:>6} {:>10} {:>9}\n";
  std::string text =
      fmt::format(kRow, "", "genes", "AUC", "sens.", "spec.", "stability", "p (Holm)");
  for (std::size_t p = 0; p < results.procedures.size(); ++p) {
    const ProcedureSummary& summary = results.procedures[p];
    text += fmt::format(kRow, results.study.procedures[p].name,
                        fmt::format("{:.4g}", summary.panel_genes),
                        terminal_figure(summary.performance[Metric::auc].mean),
                        terminal_figure(summary.performance[Metric::sensitivity].mean),
                        terminal_figure(summary.performance[Metric::specificity].mean),
                        terminal_figure(summary.stability.mean),
                        terminal_figure(summary.difference ? summary.difference->holm_p : NAN));
  }
  return text;
}

std::string panel_lines(const Results& results) {
  constexpr std::size_t kWidth = 90;
  constexpr std::size_t kGenesShown = 30;
  const Dataset& data = results.dataset();
  const std::vector<PanelGene>& genes = results.headline().panel.genes;
  std::string text;
  std::string line = " ";
  for (const PanelGene& gene : std::span(genes).first(std::min(genes.size(), kGenesShown))) {
    const std::string entry =
        fmt::format(" {} {} ", gene_label(data, gene.gene), percent(gene.frequency, 0));
    if (line.size() > 1 && line.size() + entry.size() > kWidth) {
      text += std::exchange(line, " ") + '\n';
    }
    line += entry;
  }
  text += line + '\n';
  if (genes.size() > kGenesShown)
    text += fmt::format("  and {} more\n", genes.size() - kGenesShown);
  return text;
}

}  // namespace

std::string summary_text(const Results& results) {
  const Dataset& data = results.dataset();
  const std::size_t patients = patients_of(data.subjects).size();
  std::string text = fmt::format(
      "{}: {} samples{}, {} genes\nPositive class: {} ({}). Negative class: {} ({}).\n\n",
      data.name, data.samples.size(),
      patients < data.samples.size() ? fmt::format(" from {} patients", patients) : "",
      data.genes.size(), data.positive, class_size(data, true), data.negative,
      class_size(data, false));
  if (!results.beats_chance) text += "This panel does not predict clearly better than chance.\n\n";
  if (results.batch && results.batch->explains_result) {
    text += "Batch alone predicts the class about as well as this panel.\n\n";
  }

  const Procedure& procedure = results.study.procedures.front();
  text += fmt::format("Held-out performance of {} over {}, with 95% intervals:\n{}", procedure.name,
                      results.split_description, performance_lines(results));
  if (results.procedures.size() > 1) text += "\nOn the same splits:\n" + comparison_lines(results);
  if (results.study.kind == StudyKind::presets || results.study.kind == StudyKind::sweep) {
    text += "  The best of these rows is optimistic; tune --search gives a figure to report.\n";
  }
  if (procedure.search_weights) {
    text += fmt::format("\nWeights chosen on all samples: {}\n",
                        weights_text(results.headline().panel.weights));
  }
  return text + fmt::format(
                    "\nPanel of {} genes, chosen on all samples, with the share of splits that "
                    "chose each:\n{}",
                    results.headline().panel.genes.size(), panel_lines(results));
}

}  // namespace svmrce
