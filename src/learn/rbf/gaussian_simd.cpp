#include <algorithm>

#include "learn/rbf/rbf.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learn/rbf/gaussian_simd.cpp"
#include <hwy/foreach_target.h>

#include "learn/decay-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {
namespace {

void make_gaussian_row(float gamma, const AlignedFloats& squares, std::size_t sample,
                       std::span<float> row) {
  const float* others = squares.data();
  const Floats own = splat(squares[sample]);
  for (std::size_t i = 0; i < row.size(); i += kWidth) {
    const Floats distance = hn::NegMulAdd(splat(2), load(&row[i]), own + load(others + i));
    store(decay(splat(gamma) * distance), &row[i]);
  }
  std::fill(row.data() + row.size(), row.data() + padded(row.size()), 0);
}

}  // namespace
}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmrce {

HWY_EXPORT(make_gaussian_row);
void make_gaussian_row(float gamma, const AlignedFloats& squares, std::size_t sample,
                       std::span<float> row) {
  HWY_DYNAMIC_DISPATCH(make_gaussian_row)(gamma, squares, sample, row);
}

void make_gaussian(float gamma, Matrix& gram) {
  AlignedFloats squares(gram.stride());
  for (std::size_t i = 0; i < gram.rows(); ++i) squares[i] = gram(i, i);
  for (std::size_t i = 0; i < gram.rows(); ++i) make_gaussian_row(gamma, squares, i, gram.row(i));
}

}  // namespace svmrce
#endif
