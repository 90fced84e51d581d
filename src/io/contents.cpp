#include "io/contents.hpp"

// A call into the library for each value would take longer than a whole fit.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include <cmath>

#include "core/parallel.hpp"

namespace svmrce {
namespace {

[[gnu::flatten]] inline std::uint64_t content_of(float value) {
  const float canonical = std::isnan(value) ? std::numeric_limits<float>::max() : value + 0.0F;
  return XXH3_64bits(&canonical, sizeof canonical);
}

}  // namespace

std::vector<std::uint64_t> row_contents(const Matrix& values) {
  std::vector<std::uint64_t> sums(values.rows());
  parallel_for(values.rows(), [&](std::size_t row) {
    std::uint64_t sum = 0;
    for (const float value : values.row(row)) sum += content_of(value);
    sums[row] = sum;
  });
  return sums;
}

std::vector<std::uint64_t> column_contents(const Matrix& values) {
  constexpr std::size_t kBand = 1024;
  std::vector<std::uint64_t> sums(values.columns());
  parallel_for((sums.size() + kBand - 1) / kBand, [&](std::size_t band) {
    const std::size_t end = std::min(sums.size(), (band + 1) * kBand);
    for (std::size_t row = 0; row < values.rows(); ++row) {
      const auto cells = values.row(row);
      for (std::size_t c = band * kBand; c < end; ++c) sums[c] += content_of(cells[c]);
    }
  });
  return sums;
}

}  // namespace svmrce
