#include "study/replicates.hpp"

#include <fmt/format.h>

#include <Eigen/Core>
#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>

#include "core/listed.hpp"
#include "core/parallel.hpp"
#include "resample/patients.hpp"

namespace svmrce {
namespace {

constexpr std::size_t kGenesOffered = 2048;
constexpr std::size_t kGenesCompared = 256;
// With fewer genes, unrelated samples look alike by chance.
constexpr Eigen::Index kFewestGenes = 20;
constexpr float kLeastCosine = 0.95F;
// A small class far from the rest has high cosines too, but its samples are no closer than others.
constexpr float kMostDistanceShare = 0.1F;
constexpr Eigen::Index kSamplesAtOnce = 256;

Indices evenly_spaced(std::size_t wanted, std::size_t count) {
  Indices picks = first_indices(std::min(wanted, count));
  for (Index& pick : picks) pick = pick * count / picks.size();
  return picks;
}

// Genes x samples, for a spread of genes. Each gene is centred and has length 1, as all samples
// share the pattern of gene means.
Eigen::MatrixXf spread_of_genes(const PreparedData& data) {
  const Matrix offered = data.expression(evenly_spaced(kGenesOffered, data.dataset().genes.size()));
  Indices varying = first_indices(offered.rows());
  std::erase_if(varying, [&](Index gene) {
    const auto [least, most] = std::ranges::minmax(offered.row(gene));
    return !(least < most);
  });
  const Indices genes = gather(varying, evenly_spaced(kGenesCompared, varying.size()));

  Eigen::MatrixXf values(genes.size(), offered.columns());
  for (Eigen::Index i = 0; i < values.rows(); ++i) {
    const Eigen::Map<const Eigen::RowVectorXf> gene(offered.row(genes[i]).data(), values.cols());
    values.row(i) = (gene.array() - gene.mean()).matrix().normalized();
  }
  return values;
}

struct Joined {
  Indices patients;
  Names pairs;  ///< The samples that joined two patients.
};

Joined joined_patients(const PreparedData& data) {
  const Eigen::MatrixXf values = spread_of_genes(data);
  Joined joined{data.dataset().subjects.patients, {}};
  if (values.rows() < kFewestGenes) return joined;

  const Names& names = data.dataset().samples;
  const Eigen::VectorXf lengths = values.colwise().norm();
  const float most_square = kMostDistanceShare * 2 * values.rows() / values.cols();
  boost::disjoint_sets_with_storage<> sets(std::ranges::max(joined.patients) + 1);
  for (Eigen::Index first = 0; first < values.cols(); first += kSamplesAtOnce) {
    throw_if_cancelled();
    const Eigen::Index count = std::min(kSamplesAtOnce, values.cols() - first);
    const Eigen::MatrixXf products =
        values.leftCols(first + count).transpose() * values.middleCols(first, count);
    for (Index later = first; later < first + count; ++later) {
      for (Index earlier = 0; earlier < later; ++earlier) {
        if (products(earlier, later - first) <= kLeastCosine * lengths[earlier] * lengths[later])
          continue;
        const std::size_t a = sets.find_set(std::size_t{joined.patients[earlier]});
        const std::size_t b = sets.find_set(std::size_t{joined.patients[later]});
        if (a == b || (values.col(earlier) - values.col(later)).squaredNorm() > most_square)
          continue;
        sets.link(a, b);
        joined.pairs.push_back(fmt::format("{} with {}", names[earlier], names[later]));
      }
    }
  }
  for (Index& patient : joined.patients) patient = sets.find_set(std::size_t{patient});
  return joined;
}

// Beside a few wild samples, all the others look alike.
bool is_plausible(const Subjects& subjects, std::size_t fewest_patients) {
  const auto is_crowd = [&](const Patient& patient) {
    return 4 * patient.samples.size() > subjects.size();
  };
  return most_folds(subjects) >= fewest_patients &&
         std::ranges::none_of(patients_of(subjects), is_crowd);
}

}  // namespace

void join_replicates(PreparedData& data, std::size_t fewest_patients, Notes& notes) {
  Joined joined = joined_patients(data);
  if (joined.pairs.empty()) return;
  const bool can_join =
      data.dataset().fixed_test.empty() &&
      is_plausible({data.dataset().subjects.labels, joined.patients}, fewest_patients);
  notes.push_back(fmt::format(
      "Some samples are near-identical but not marked as one patient: {}. {}",
      listed(joined.pairs, 5),
      can_join ? "They count as one patient, and stay on one side of every split."
               : "These splits cannot keep them together, so if they are replicates, the estimate "
                 "is too high."));
  if (can_join) data.set_patients(std::move(joined.patients));
}

}  // namespace svmrce
