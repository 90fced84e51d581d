#pragma once

#include "core/dataset.hpp"
#include "study/options.hpp"

namespace svmrce {

/// The least that each class must have.
std::size_t fewest_patients(const Study& study);

/// Throws `InputError` if the data are too few for the study, or lack something that it needs.
void check_requirements(const Dataset& data, const Study& study);

}  // namespace svmrce
