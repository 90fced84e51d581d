#include <span>

#include "learn/logistic/lane_column-inl.hpp"

#if defined(SVMRCE_LANE_PRODUCTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMRCE_LANE_PRODUCTS_INL
#undef SVMRCE_LANE_PRODUCTS_INL
#else
#define SVMRCE_LANE_PRODUCTS_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {

/// Multiplies rows of data, which all lanes share, by each lane's own numbers. When only the first
/// lane is in use, the vectors run along the rows instead. Columns of samples are padded like rows.
class LaneProducts {
 public:
  LaneProducts(std::span<const float* const> rows, std::size_t samples, std::size_t lanes)
      : rows_(rows), samples_(samples), lone_(lanes == 1 ? padded(samples) : 0) {}

  /// The dot product of each row with `per_sample`.
  void along_rows(const LaneColumn& per_sample, LaneColumn& per_row) {
    if (!lone_.empty()) {
      for (std::size_t i = 0; i < samples_; ++i) lone_[i] = hn::GetLane(per_sample[i]);
      for (std::size_t k = 0; k < rows_.size(); ++k) {
        per_row.set(k, dot(rows_[k], lone_.data(), samples_));
      }
      return;
    }
    for (std::size_t k = 0; k < rows_.size(); ++k) {
      Floats sums[kTile];
      std::fill_n(sums, kTile, splat(0));
      for (std::size_t i = 0; i < samples_; i += kTile) {
#pragma GCC unroll 8
        for (std::size_t t = 0; t < kTile; ++t) {
          sums[t] = hn::MulAdd(splat(rows_[k][i + t]), per_sample[i + t], sums[t]);
        }
      }
      per_row.set(k, ((sums[0] + sums[1]) + (sums[2] + sums[3])) +
                         ((sums[4] + sums[5]) + (sums[6] + sums[7])));
    }
  }

  /// The sum of the rows, weighted by `per_row`.
  void across_rows(const LaneColumn& per_row, LaneColumn& per_sample) {
    if (!lone_.empty()) {
      AlignedFloats sums(lone_.size());
      for (std::size_t k = 0; k < rows_.size(); ++k) {
        add_multiple(hn::GetLane(per_row[k]), rows_[k], sums);
      }
      for (std::size_t i = 0; i < samples_; ++i) per_sample.set(i, splat(sums[i]));
      return;
    }
    for (std::size_t i = 0; i < samples_; i += kTile) {
      Floats sums[kTile];
      std::fill_n(sums, kTile, splat(0));
      for (std::size_t k = 0; k < rows_.size(); ++k) {
#pragma GCC unroll 8
        for (std::size_t t = 0; t < kTile; ++t) {
          sums[t] = hn::MulAdd(splat(rows_[k][i + t]), per_row[k], sums[t]);
        }
      }
#pragma GCC unroll 8
      for (std::size_t t = 0; t < kTile; ++t) per_sample.set(i + t, sums[t]);
    }
  }

 private:
  static constexpr std::size_t kTile = 8;

  std::span<const float* const> rows_;
  std::size_t samples_;
  AlignedFloats lone_;
};

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
