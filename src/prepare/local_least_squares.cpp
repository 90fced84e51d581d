#include "prepare/local_least_squares.hpp"

#include <Eigen/Cholesky>
#include <Eigen/QR>
#include <algorithm>
#include <cmath>

#include "core/order.hpp"
#include "core/parallel.hpp"
#include "prepare/neighbours.hpp"

namespace svmrce {
namespace {

/// The shortest w that minimises |A w - y|.
Eigen::VectorXd least_squares(const Eigen::MatrixXd& a, const Eigen::VectorXd& y) {
  // The normal equations are several times as quick, and exact enough unless columns nearly repeat.
  constexpr double kLeastPivotShare = 1e-7;
  const Eigen::LDLT<Eigen::MatrixXd> normal(a.transpose().lazyProduct(a));
  if (normal.vectorD().minCoeff() > kLeastPivotShare * normal.vectorD().maxCoeff()) {
    return normal.solve(a.transpose().lazyProduct(y));
  }
  Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd> solver;
  solver.setThreshold(1e-6);  // Columns closer than this differ only by the rounding of floats.
  return solver.compute(a).solve(y);
}

Regression regress_on_neighbours(const Matrix& profiles, Index target, const Neighbours& nearest) {
  Indices samples = first_indices(profiles.columns());
  std::erase_if(samples, [&](Index s) { return std::isnan(profiles(target, s)); });
  // With more neighbours than half the samples, the fit would follow the noise.
  const std::size_t found = std::ranges::count_if(nearest.scores, [](float r) { return r > 0; });
  const IndexSpan neighbours = top(nearest.features, std::min(found, samples.size() / 2));
  if (neighbours.empty()) return {};

  const auto copy = [&](Index feature, double* column) {
    std::ranges::transform(samples, column,
                           [row = profiles.row(feature)](Index s) { return row[s]; });
  };
  Eigen::MatrixXd a(samples.size(), neighbours.size());
  Eigen::VectorXd y(samples.size());
  for (std::size_t n = 0; n < neighbours.size(); ++n) copy(neighbours[n], a.col(n).data());
  copy(target, y.data());
  const Eigen::VectorXd weights = least_squares(a, y);
  return {target, {neighbours.begin(), neighbours.end()}, {weights.begin(), weights.end()}};
}

}  // namespace

std::vector<Regression> fit_local_least_squares(const Matrix& values, IndexSpan train,
                                                IndexSpan targets, IndexSpan complete) {
  if (targets.empty()) return {};
  const Matrix profiles = values.subset(train, first_indices(values.columns())).transposed();
  const std::vector<Neighbours> nearest = nearest_features(profiles, targets, complete);
  std::vector<Regression> regressions(targets.size());
  parallel_for(targets.size(), [&](std::size_t t) {
    regressions[t] = regress_on_neighbours(profiles, targets[t], nearest[t]);
  });
  std::erase_if(regressions, [](const Regression& r) { return r.neighbours.empty(); });
  return regressions;
}

}  // namespace svmrce
