#include "learn/rbf/rbf.hpp"

#include "learn/rbf/kernel_descent.hpp"
#include "learn/svm/costs.hpp"
#include "learn/svm/products.hpp"
#include "learn/svm/smo.hpp"

namespace svmrce {
namespace {

float gamma_for(IndexSpan genes) { return 1.0F / genes.size(); }

Matrix gaussian_gram(const Matrix& profiles, IndexSpan genes) {
  Matrix gram(profiles.columns(), profiles.columns());
  add_to_gram(profiles, genes, 1, gram);
  make_gaussian(gamma_for(genes), gram);
  return gram;
}

// The kernel's width already puts groups of all sizes on one footing, so the costs need not.
DualSolution solve_rbf(const Matrix& gram, const Labels& labels, IndexSpan train,
                       const LearnerOptions& options) {
  return solve_dual(gram, labels, sample_costs(labels, train, 1, options));
}

}  // namespace

KernelModel fit_rbf(Examples examples, IndexSpan genes, const LearnerOptions& options) {
  const Labels& labels = examples.subjects.labels;
  Indices support = first_indices(labels.size());
  const DualSolution dual =
      solve_rbf(gaussian_gram(examples.profiles, genes), labels, support, options);
  std::erase_if(support, [&](Index sample) { return dual.coefficients[sample] == 0; });
  return {examples.profiles.subset(genes, support).transposed(), gather(dual.coefficients, support),
          gamma_for(genes), dual.intercept};
}

std::unique_ptr<FoldTrainer> make_rbf_fold_trainer(Examples examples, std::span<const Split> folds,
                                                   const LearnerOptions& options) {
  const Labels& labels = examples.subjects.labels;
  return fold_trainer_of([=, &labels, plan = FoldPlan(labels, folds, options)](IndexSpan genes,
                                                                               Matrix& decisions) {
    const Matrix gram = gaussian_gram(examples.profiles, genes);
    // The descent slows with the cost sooner than SMO does.
    constexpr double kMostCostInLanes = 4;
    for (const Index f : options.cost <= kMostCostInLanes ? descend_on_kernel(plan, gram, decisions)
                                                          : first_indices(folds.size())) {
      set_decisions(solve_rbf(gram, labels, folds[f].train, options), f, decisions);
    }
  });
}

}  // namespace svmrce
