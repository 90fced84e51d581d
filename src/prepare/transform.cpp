#include "prepare/transform.hpp"

#include <cmath>

#include "core/parallel.hpp"
#include "prepare/row_kernels.hpp"

namespace svmrce {
namespace {

constexpr std::size_t kFewestCountedFeatures = 100;
/// Whole numbers up to here are genotypes, mutation calls or grades, and not counts.
constexpr float kLargestCode = 4;
constexpr float kLargestLogValue = 100;

/// Rounded proportions miss their total by a little.
bool is_whole(double sum) { return std::abs(sum - 1) <= 0.01 || std::abs(sum - 100) <= 1; }

void to_log_cpm(std::span<float> sample) {
  const double total = summarise_row(sample).sum;
  log2_row(sample, total > 0 ? static_cast<float>(1e6 / total) : 0);
}

void to_centred_log_ratio(std::span<float> sample) {
  to_log_cpm(sample);
  const RowSummary logs = summarise_row(sample);
  if (logs.present > 0) rescale_row(sample, static_cast<float>(logs.sum / logs.present), 1);
}

}  // namespace

Transform choose_transform(const Matrix& values) {
  // A median over samples passes a limit when most samples do, so nothing is sorted.
  std::size_t samples = 0, whole = 0, large = 0;
  bool negative = false, fractional = false, beyond_codes = false;
  for (std::size_t s = 0; s < values.rows(); ++s) {
    const RowSummary summary = summarise_row(values.row(s));
    const std::size_t above = summary.present - count_at_most(values.row(s), kLargestLogValue);
    samples += summary.present > 0;
    whole += is_whole(summary.sum);
    large += 100 * above > summary.present;
    beyond_codes = beyond_codes || count_at_most(values.row(s), kLargestCode) < summary.present;
    negative |= summary.negative > 0;
    fractional |= summary.fractional > 0;
  }
  const bool counted = !negative && (fractional ? 2 * whole > samples : beyond_codes);
  if (counted && values.columns() >= kFewestCountedFeatures) return Transform::logcpm;
  return 2 * large > samples ? Transform::log2 : Transform::none;
}

void apply_transform(Transform transform, Matrix& values) {
  if (transform == Transform::automatic) transform = choose_transform(values);
  if (transform == Transform::none) return;
  parallel_for(values.rows(), [&](std::size_t s) {
    if (transform == Transform::log2) log2_row(values.row(s), 1);
    if (transform == Transform::logcpm) to_log_cpm(values.row(s));
    if (transform == Transform::clr) to_centred_log_ratio(values.row(s));
  });
}

}  // namespace svmrce
