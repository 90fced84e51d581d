#pragma once

#include <cstdint>
#include <vector>

#include "core/matrix.hpp"

namespace svmrce {

// Checksums that order samples and features where names do not. None depends on the order of the
// values that it covers.

std::vector<std::uint64_t> row_contents(const Matrix& values);
std::vector<std::uint64_t> column_contents(const Matrix& values);

}  // namespace svmrce
