#include "io/results/result_sheets.hpp"

#include <algorithm>
#include <cmath>

#include "io/results/classes.hpp"
#include "io/results/gene_sheets.hpp"
#include "io/results/sheet_builder.hpp"
#include "select/rank_weights.hpp"
#include "study/choice.hpp"

namespace svmrce {
namespace {

std::string metric_column(Metric metric, std::string_view ending) {
  return std::string(name_of(metric)).append(ending);
}

void add_metrics(SheetBuilder& sheet, const Metrics& metrics) {
  for (const Metric metric : kMetrics) sheet.add(name_of(metric), metrics[metric]);
}

Sheet levels_sheet(std::string name, std::string_view number,
                   const std::vector<LevelSummary>& levels) {
  SheetBuilder sheet(std::move(name));
  for (const LevelSummary& level : levels) {
    sheet.row()
        .add(number, level.level)
        .add("clusters", level.clusters)
        .add("genes", level.genes)
        .add("splits", level.splits);
    for (const Metric metric : kMetrics) {
      sheet.add(name_of(metric), level.performance[metric].mean)
          .add(metric_column(metric, "_sd"), level.performance[metric].sd);
    }
  }
  return sheet.build();
}

Sheet splits_sheet(const Results& results) {
  SheetBuilder sheet("splits");
  for (std::size_t s = 0; s < results.splits.size(); ++s) {
    const std::vector<SubsetResult>& levels = results.splits[s].procedures.front().levels;
    for (std::size_t l = 0; l < levels.size(); ++l) {
      sheet.row()
          .add("split", s + 1)
          .add("level", levels.size() - l)
          .add("clusters", levels[l].clusters)
          .add("genes", levels[l].genes);
      add_metrics(sheet, levels[l].metrics);
    }
  }
  return sheet.build();
}

Sheet predictions_sheet(const Results& results) {
  const Dataset& data = results.dataset();
  SheetBuilder sheet("predictions");
  for (std::size_t s = 0; s < results.splits.size(); ++s) {
    const Indices& test = results.splits[s].test;
    const ProcedureResult& result = results.splits[s].procedures.front();
    for (std::size_t i = 0; i < test.size(); ++i) {
      sheet.row()
          .add("split", s + 1)
          .add("sample", data.samples[test[i]])
          .add("class", class_name(data, data.subjects.labels[test[i]]))
          .add("predicted", class_name(data, result.decisions[i] > result.threshold))
          .add("decision", result.decisions[i]);
    }
  }
  return sheet.build();
}

Sheet comparison_sheet(const Results& results) {
  SheetBuilder sheet("comparison");
  for (std::size_t p = 0; p < results.procedures.size(); ++p) {
    const ProcedureSummary& summary = results.procedures[p];
    sheet.row()
        .add("method", results.study.procedures[p].name)
        .add("panel", panel_cell(results.study.procedures[p]))
        .add("genes", summary.panel_genes);
    for (const Metric metric : kMetrics)
      sheet.add(name_of(metric), summary.performance[metric].mean);
    const Difference difference =
        summary.difference.value_or(Difference{{NAN, NAN, NAN, NAN}, NAN, NAN});
    sheet.add("stability", summary.stability.mean)
        .add("mean_effectiveness", summary.mean_effectiveness)
        .add("effectiveness_genes", summary.effectiveness_genes)
        .add("top_genes_accuracy", summary.top_genes_accuracy)
        .add("auc_difference", difference.auc.mean)
        .add("p", difference.p)
        .add("p_holm", difference.holm_p);
    for (const Metric metric : kMetrics) {
      sheet.add(metric_column(metric, "_low"), summary.performance[metric].low)
          .add(metric_column(metric, "_high"), summary.performance[metric].high);
    }
    sheet.add("stability_low", summary.stability.low).add("stability_high", summary.stability.high);
  }
  return sheet.build();
}

Sheet overlap_sheet(const Results& results) {
  // A ranking does not depend on the panel size, so each method appears once.
  const std::vector<Procedure>& procedures = results.study.procedures;
  Indices distinct = first_indices(procedures.size());
  std::erase_if(distinct, [&](Index p) {
    return std::ranges::find(procedures, procedures[p].name, &Procedure::name) !=
           procedures.begin() + p;
  });
  SheetBuilder sheet("overlap");
  for (const Index p : distinct) {
    sheet.row().add("method", procedures[p].name);
    for (const Index q : distinct) sheet.add(procedures[q].name, results.overlap[p][q]);
  }
  return sheet.build();
}

Sheet choices_sheet(const Results& results) {
  SheetBuilder sheet("choices");
  for (std::size_t s = 0; s < results.splits.size(); ++s) {
    const ProcedureResult& result = results.splits[s].procedures.front();
    sheet.row()
        .add("split", s + 1)
        .add("genes", result.panel_size)
        .add("weights", weights_text(result.weights))
        .add("threshold", result.threshold);
  }
  return sheet.build();
}

Sheet batches_sheet(const Dataset& data, const BatchCheck& check) {
  SheetBuilder sheet("batches");
  for (std::size_t batch = 0; batch < check.counts.size(); ++batch) {
    sheet.row()
        .add("batch", data.batch_names[batch])
        .add("positive", check.counts[batch][1])
        .add("negative", check.counts[batch][0]);
  }
  return sheet.build();
}

Sheet permutations_sheet(const PermutationTest& test) {
  SheetBuilder sheet("permutations");
  for (std::size_t i = 0; i < test.null_auc.size(); ++i) {
    sheet.row().add("permutation", i + 1).add("auc", test.null_auc[i]);
  }
  return sheet.build();
}

}  // namespace

std::vector<Sheet> result_sheets(const Results& results) {
  std::vector<Sheet> sheets;
  for (const auto make : {panel_sheet, genes_sheet, splits_sheet, clusters_sheet, predictions_sheet,
                          comparison_sheet, overlap_sheet, panels_sheet}) {
    sheets.push_back(make(results));
  }
  sheets.push_back(levels_sheet("levels", "level", results.headline().levels));
  if (!results.headline().sets.empty()) {
    sheets.push_back(gene_sets_sheet(results));
    sheets.push_back(levels_sheet("top_sets", "sets", results.headline().top_sets));
  }
  const Procedure& first = results.study.procedures.front();
  if (needs_nested_folds(first) || first.select.combine) sheets.push_back(choices_sheet(results));
  if (results.batch) sheets.push_back(batches_sheet(results.dataset(), *results.batch));
  if (results.permutation) sheets.push_back(permutations_sheet(*results.permutation));
  return sheets;
}

const Sheet* find_sheet(const std::vector<Sheet>& sheets, std::string_view name) {
  const auto sheet = std::ranges::find(sheets, name, &Sheet::name);
  return sheet == sheets.end() ? nullptr : &*sheet;
}

}  // namespace svmrce
