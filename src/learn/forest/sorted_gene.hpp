#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/types.hpp"

namespace svmrce {

/// One gene's samples in order, for forests that are grown in 16-bit lanes.
struct SortedGene {
  /// `slots` numbers the samples, the `negatives` first.
  SortedGene(std::span<const float> profile, IndexSpan slots, std::size_t negatives);

  struct Cut {
    Index negatives_below;
    Index positives_below;
    float lowest_above;  ///< A rank.
  };

  std::vector<float> values;  ///< Rising, and then a vector's worth of infinity.
  std::vector<std::int16_t> rank_of_slot;
  Indices rising_slots;  ///< The negatives by rising value, then the positives.
  /// Impurity is concave along a run of one class, so any node's best cut is at the end of a run.
  std::vector<Cut> cuts;
};

}  // namespace svmrce
