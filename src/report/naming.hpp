#pragma once

#include <string>
#include <string_view>

#include "core/gene_names.hpp"
#include "io/results/classes.hpp"
#include "study/results.hpp"

namespace svmrce {

// What the report calls things.

/// As it stands inside a sentence, such as "balanced accuracy" or "AUC".
std::string metric_title(Metric metric);
/// Such as "SVM-RCE".
std::string method_title(Method method);
/// Such as "0.5 × sensitivity + 0.5 × specificity".
std::string weights_formula(const RankWeights& weights);

/// The title of its method or, in a study of weights, the name of its weights.
std::string procedure_title(const Procedure& procedure);
/// Such as "30 genes".
std::string panel_title(std::size_t panel);
/// The title, with the panel size if the study has several.
std::string procedure_label(const Study& study, std::size_t procedure);

Names gene_labels(const Dataset& data, IndexSpan genes);

/// The genes of the final panel, best first.
Indices panel_genes_of(const Results& results);

/// The unit of prepared values, such as "log2(CPM + 1)".
std::string value_unit(const PrepareOptions& options);

}  // namespace svmrce
