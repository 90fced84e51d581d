#pragma once

#include <optional>
#include <span>

#include "io/table.hpp"
#include "study/predict/predict.hpp"

namespace svmrce {

/// Compares `decisions` with the table's labels, if it has those of both of the model's classes,
/// or `input` says which stand for them. Where labels cannot be used, a note says why.
/// Samples whose decision is NaN do not count.
std::optional<Validation> validate_on_labels(const Model& model, const Table& table,
                                             const InputOptions& input,
                                             std::span<const float> decisions, Notes& notes);

}  // namespace svmrce
