#include <algorithm>
#include <numeric>

#include "learn/rbf/rbf.hpp"
#include "learn/svm/products.hpp"
#include "select/comparators/candidate_kernels.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "select/comparators/candidate_kernels_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {
namespace {

/// Sets `sums` to `earlier` plus the products of `a` and `b`.
void add_products(const float* earlier, const float* a, const float* b, std::span<float> sums) {
  for (std::size_t i = 0; i < sums.size(); i += kWidth) {
    store(hn::MulAdd(load(a + i), load(b + i), load(earlier + i)), &sums[i]);
  }
}

/// Sets `sums` to `earlier` plus `own` times `others`.
void extend_row(const float* earlier, float own, const float* others, std::span<float> sums) {
  for (std::size_t i = 0; i < sums.size(); i += kWidth) {
    store(hn::MulAdd(splat(own), load(others + i), load(earlier + i)), &sums[i]);
  }
}

/// The same sums make the quadratic kernel, which is mixed with `gaussian`.
void mix_row(const float* earlier, float own, const float* others, const float* gaussian,
             float share, std::span<float> mixed) {
  for (std::size_t i = 0; i < mixed.size(); i += kWidth) {
    const Floats root = hn::MulAdd(splat(own), load(others + i), load(earlier + i)) + splat(1);
    store(hn::MulAdd(splat(share) * root, root, splat(1 - share) * load(gaussian + i)), &mixed[i]);
  }
}

float dot_of_rows(const float* a, const float* b, std::size_t count) {
  return hn::GetLane(dot(a, b, count));
}

}  // namespace
}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmrce {

HWY_EXPORT(add_products);
HWY_EXPORT(extend_row);
HWY_EXPORT(mix_row);
HWY_EXPORT(dot_of_rows);

void CandidateKernels::accept(Index gene) {
  add_to_gram(profiles_, {&gene, 1}, 1, products_);
  for (std::size_t i = 0; i < samples(); ++i) list_squares_[i] = products_(i, i);
  // The largest row sum bounds the eigenvalues, and another gene only lowers the entries.
  gaussian_ = products_;
  make_gaussian(kGamma, gaussian_);
  gaussian_ceiling_ = 0;
  for (std::size_t i = 0; i < samples(); ++i) {
    const auto row = gaussian_.row(i);
    gaussian_ceiling_ = std::max<double>(gaussian_ceiling_, std::reduce(row.begin(), row.end()));
  }
}

void CandidateKernels::set_candidate(Index gene) {
  candidate_ = profiles_.row(gene).data();
  HWY_DYNAMIC_DISPATCH(add_products)(list_squares_.data(), candidate_, candidate_, squares_);
  has_gaussian_.assign(samples(), false);
}

const float* CandidateKernels::gaussian_row(std::size_t sample) {
  const std::span row = gaussian_.row(sample);
  if (!has_gaussian_[sample]) {
    HWY_DYNAMIC_DISPATCH(extend_row)
    (products_.row(sample).data(), candidate_[sample], candidate_, row);
    make_gaussian_row(kGamma, squares_, sample, row);
    has_gaussian_[sample] = true;
  }
  return row.data();
}

const float* CandidateKernels::row(std::size_t sample, float share, std::span<float> scratch) {
  if (share == 0) return gaussian_row(sample);
  const float* gaussian = share == 1 ? candidate_ : gaussian_row(sample);  // At 1, any will do.
  HWY_DYNAMIC_DISPATCH(mix_row)
  (products_.row(sample).data(), candidate_[sample], candidate_, gaussian, share, scratch);
  return scratch.data();
}

AlignedFloats CandidateKernels::diagonal(float share) const {
  AlignedFloats mixed(profiles_.stride(), 1);
  HWY_DYNAMIC_DISPATCH(mix_row)(squares_.data(), 0, candidate_, mixed.data(), share, mixed);
  return mixed;
}

double CandidateKernels::half_square(std::span<const float> coefficients, float share) {
  Matrix rows(2, samples());
  std::ranges::copy(coefficients, rows.row(0).begin());
  double sum = 0;
  for (std::size_t i = 0; i < samples(); ++i) {
    if (coefficients[i] == 0) continue;
    sum += coefficients[i] * HWY_DYNAMIC_DISPATCH(dot_of_rows)(row(i, share, rows.row(1)),
                                                               rows.row(0).data(), samples());
  }
  return sum / 2;
}

}  // namespace svmrce
#endif
