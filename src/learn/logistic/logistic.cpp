#include "learn/logistic/logistic.hpp"

#include <algorithm>

#include "learn/svm/costs.hpp"

namespace svmrce {
namespace {

Matrix logistic_costs(const Labels& labels, std::span<const Split> folds,
                      const LearnerOptions& options) {
  Matrix costs(folds.size(), labels.size());
  for (std::size_t f = 0; f < folds.size(); ++f) {
    std::ranges::copy(sample_costs(labels, folds[f].train, 1, options), costs.row(f).begin());
  }
  return costs.transposed();
}

}  // namespace

LinearModel fit_logistic(Examples examples, IndexSpan genes, const LearnerOptions& options) {
  const Labels& labels = examples.subjects.labels;
  const Split whole{first_indices(labels.size()), {}};
  Matrix decisions(labels.size(), 1);
  const Matrix fitted =
      solve_logistic(examples, genes, logistic_costs(labels, {&whole, 1}, options),
                     cost_factor(genes.size(), options), decisions);
  LinearModel model{{}, fitted(genes.size(), 0)};
  for (std::size_t g = 0; g < genes.size(); ++g) model.weights.push_back(fitted(g, 0));
  return model;
}

std::unique_ptr<FoldTrainer> make_logistic_fold_trainer(Examples examples,
                                                        std::span<const Split> folds,
                                                        const LearnerOptions& options) {
  return fold_trainer_of([=, costs = logistic_costs(examples.subjects.labels, folds, options)](
                             IndexSpan genes, Matrix& decisions) {
    solve_logistic(examples, genes, costs, cost_factor(genes.size(), options), decisions);
  });
}

}  // namespace svmrce
