#pragma once

#include <vector>

#include "core/matrix.hpp"

namespace svmrce {

struct ColumnMedians {
  std::vector<float> medians;  ///< NaN for a column with no value.
  Indices missing;             ///< How many of the rows lack a value.
};

/// Each column's median over the values that `rows` have.
ColumnMedians column_medians(const Matrix& values, IndexSpan rows);

}  // namespace svmrce
