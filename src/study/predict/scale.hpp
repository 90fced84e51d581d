#pragma once

#include <string>

#include "study/model.hpp"

namespace svmrce {

struct ProfileSpread {
  double mean = 0;
  double sd = 0;  ///< With divisor n, as in training.
};

ProfileSpread spread_of(std::span<const float> profile);

// `profiles` are panel genes x samples, scaled.

/// How a cohort's scale differs from the training table's.
struct ScaleFinding {
  std::string sign;         ///< In words. Empty if it does not differ.
  bool is_general = false;  ///< It holds for most samples, not just a few odd ones.
  bool is_far = false;      ///< By a standard deviation or more, which decides the class.
};

ScaleFinding compare_scale(const Model& model, const Matrix& profiles);

/// Whether the samples on either side of the threshold form two clear groups, as those of one
/// class would not.
bool forms_two_groups(const Model& model, const Matrix& profiles, std::span<const float> decisions);

}  // namespace svmrce
