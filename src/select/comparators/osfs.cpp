// Online streaming feature selection (Wu, Yu, Wang and Ding 2010). Genes arrive in order of
// identifier. One that is associated with the class joins the set; then each member in turn leaves
// if up to three of the others make it independent of the class, by Fisher's z test.

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/parallel.hpp"
#include "select/comparators.hpp"
#include "select/comparators/common.hpp"

namespace svmrce {
namespace {

constexpr std::size_t kMostGiven = 3;
/// The normal quantile of a two-sided test at 5%.
constexpr double kCriticalZ = 1.959963984540054;
/// A standardised profile with less variance left than this is wholly explained.
constexpr double kLeastVarianceLeft = 1e-9;

/// Covariances of the class, which is variable 0, and the members in order of arrival.
using Covariances = std::vector<std::vector<double>>;

/// Searches for members that make one of them independent of the class. Subsets that begin alike
/// share the first columns of their Cholesky factor.
class SeparatorSearch {
 public:
  SeparatorSearch(const Covariances& covariances, std::size_t samples) : covariances_(covariances) {
    for (std::size_t given = 0; given <= kMostGiven && samples > given + 3; ++given) {
      least_r_squared_.push_back(
          std::pow(std::tanh(kCriticalZ / std::sqrt(samples - given - 3)), 2));
    }
  }

  /// What is left of the member and the class, given some of the others.
  struct Remainder {
    double member_variance;
    double class_variance;
    double covariance;
  };

  bool is_independent(const Remainder& left, std::size_t given) const {
    if (given >= least_r_squared_.size()) return false;
    return std::min(left.member_variance, left.class_variance) < kLeastVarianceLeft ||
           left.covariance * left.covariance <
               least_r_squared_[given] * left.member_variance * left.class_variance;
  }

  /// Earlier members have passed every subset without the newest, so those are not tried again.
  bool is_redundant(std::size_t member) {
    const std::size_t newest = covariances_.size() - 1;
    for (std::vector<Unexplained>& level : unexplained_) level.resize(newest + 1);
    for (std::size_t v = 1; v <= newest; ++v) {
      unexplained_[0][v] = {v == member ? 0 : covariances_[v][v], covariances_[member][v],
                            covariances_[0][v]};
    }
    const Remainder whole{covariances_[member][member], covariances_[0][0],
                          covariances_[member][0]};
    return separates<0>(member == newest ? 1 : newest, newest + 1, whole);
  }

 private:
  /// What the variables that are given leave of another.
  struct Unexplained {
    double variance;
    double with_member;
    double with_class;
    double loading = 0;  ///< On the last of them.
  };

  /// Whether the `kGiven` variables chosen so far do so with one from `first` to `end`, and any
  /// before that one.
  template <std::size_t kGiven>
  bool separates(std::size_t first, std::size_t end, const Remainder& left) {
    for (std::size_t variable = first; variable < end; ++variable) {
      const Unexplained& own = unexplained_[kGiven][variable];
      // A variable that the others determine adds nothing to them.
      if (own.variance < kLeastVarianceLeft) continue;
      const double inverse = 1 / own.variance;
      const Remainder rest{left.member_variance - own.with_member * own.with_member * inverse,
                           left.class_variance - own.with_class * own.with_class * inverse,
                           left.covariance - own.with_member * own.with_class * inverse};
      if (is_independent(rest, kGiven + 1)) return true;
      if constexpr (kGiven + 1 < kMostGiven) {
        explain_by<kGiven>(variable, std::sqrt(inverse));
        if (separates<kGiven + 1>(1, variable, rest)) return true;
      }
    }
    return false;
  }

  /// One column of the Cholesky factor, for the variables before `variable`.
  template <std::size_t kGiven>
  void explain_by(std::size_t variable, double inverse_pivot) {
    static_assert(kGiven < 2, "only the last loading is kept");
    const Unexplained own = unexplained_[kGiven][variable];
    const double on_member = own.with_member * inverse_pivot;
    const double on_class = own.with_class * inverse_pivot;
    const std::vector<double>& with = covariances_[variable];
    for (std::size_t v = 1; v < variable; ++v) {
      const Unexplained& before = unexplained_[kGiven][v];
      const double loading = (with[v] - before.loading * own.loading) * inverse_pivot;
      unexplained_[kGiven + 1][v] = {before.variance - loading * loading,
                                     before.with_member - loading * on_member,
                                     before.with_class - loading * on_class, loading};
    }
  }

  const Covariances& covariances_;
  std::vector<double> least_r_squared_;  ///< By the number of variables given.
  /// The same. The member itself has no variance here, so that it is never given.
  std::array<std::vector<Unexplained>, kMostGiven> unexplained_;
};

double covariance_of(std::span<const float> a, std::span<const float> b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0, std::plus(),
                            std::multiplies<double>()) /
         a.size();
}

}  // namespace

Selection rank_by_osfs(const TrainingSet& training, const SelectOptions& /*options*/,
                       Seed /*seed*/) {
  const std::vector<float> classes = standardised_class(training.subjects.labels);
  Covariances covariances = {{covariance_of(classes, classes)}};
  SeparatorSearch search(covariances, classes.size());
  Indices members;
  for (const Index gene : in_identifier_order(training)) {
    throw_if_cancelled();
    const auto profile = training.profiles.row(gene);
    const double variance = covariance_of(profile, profile);
    std::vector<double> with = {covariance_of(profile, classes)};
    if (search.is_independent({variance, covariances[0][0], with[0]}, 0)) continue;

    for (const Index member : members) {
      with.push_back(covariance_of(profile, training.profiles.row(member)));
    }
    for (std::size_t v = 0; v < with.size(); ++v) covariances[v].push_back(with[v]);
    with.push_back(variance);
    covariances.push_back(std::move(with));
    members.push_back(gene);

    for (std::size_t variable = 1; variable < covariances.size();) {
      if (!search.is_redundant(variable)) {
        ++variable;
        continue;
      }
      members.erase(members.begin() + variable - 1);
      covariances.erase(covariances.begin() + variable);
      for (auto& row : covariances) row.erase(row.begin() + variable);
    }
  }
  // The method gives no order, so the set takes that of |t|.
  std::ranges::sort(members);
  Selection selection;
  selection.ranking = std::move(members);
  return selection;
}

}  // namespace svmrce
