#pragma once

#include <algorithm>

#include "core/dataset.hpp"

namespace svmrce {

inline const std::string& class_name(const Dataset& data, bool positive) {
  return positive ? data.positive : data.negative;
}

inline std::size_t class_size(const Dataset& data, bool positive) {
  return std::ranges::count(data.subjects.labels, positive ? 1 : 0);
}

}  // namespace svmrce
