#pragma once

#include "prepare/prepared_data.hpp"

namespace svmrce {

/// Makes one patient of samples that are near-identical, so that no split can learn one of them by
/// heart and be tested on another. Where a fixed test set decides the split, a class would keep
/// fewer than `fewest_patients`, or one patient would get a quarter of the samples, it only adds a
/// note.
void join_replicates(PreparedData& data, std::size_t fewest_patients, Notes& notes);

}  // namespace svmrce
