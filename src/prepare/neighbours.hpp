#pragma once

#include <array>
#include <vector>

#include "core/matrix.hpp"

namespace svmrce {

/// The features that correlate most with a target, best first. Ties go to the earlier one.
struct Neighbours {
  static constexpr std::size_t kMost = 10;
  std::array<float, kMost> scores{};  ///< Squared correlations; 0 where there is no neighbour.
  std::array<Index, kMost> features{};
};

/// Finds each of the `targets`' neighbours among the other `complete` features, over the samples
/// that have the target. `profiles` is features x samples.
std::vector<Neighbours> nearest_features(const Matrix& profiles, IndexSpan targets,
                                         IndexSpan complete);

}  // namespace svmrce
