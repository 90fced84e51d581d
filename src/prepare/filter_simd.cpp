#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

#include "core/parallel.hpp"
#include "prepare/filter.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "prepare/filter_simd.cpp"
#include <hwy/foreach_target.h>

#include "core/vectors-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {
namespace {

constexpr hn::Rebind<float, decltype(kDoubles)> kNarrow;

/// So many genes are summed at a time, so that their sums stay in the first cache.
constexpr std::size_t kBand = 1024;

struct Moments {
  HWY_ALIGN double means[kBand];
  HWY_ALIGN double squares[kBand];  ///< The sums of squared deviations.
};

/// Sums are taken about the first sample, so a large mean costs no digits and a constant gene
/// has a variance of exactly 0.
void measure_band(const Matrix& values, IndexSpan samples, std::size_t first, std::size_t count,
                  Moments& moments) {
  constexpr std::size_t kRows = 8;
  double* sums = moments.means;
  double* squares = moments.squares;
  std::fill_n(sums, padded(count), 0);
  std::fill_n(squares, padded(count), 0);
  const float* origins = values.row(samples[0]).data() + first;
  for (std::size_t s = 1; s < samples.size(); s += kRows) {
    const float* rows[kRows];
    for (std::size_t r = 0; r < kRows; ++r) {
      rows[r] = s + r < samples.size() ? values.row(samples[s + r]).data() + first : origins;
    }
    for (std::size_t g = 0; g < count; g += kDoubleWidth) {
      const Doubles origin = widen(origins + g);
      Doubles sum = load(sums + g);
      Doubles square = load(squares + g);
#pragma GCC unroll 8
      for (const float* row : rows) {
        const Doubles deviation = hn::Sub(widen(row + g), origin);
        sum = hn::Add(sum, deviation);
        square = hn::MulAdd(deviation, deviation, square);
      }
      store(sum, sums + g);
      store(square, squares + g);
    }
  }
  for (std::size_t g = 0; g < count; g += kDoubleWidth) {
    const Doubles sum = load(sums + g);
    const Doubles shift = hn::Mul(sum, hn::Set(kDoubles, 1.0 / samples.size()));
    store(hn::Add(widen(origins + g), shift), sums + g);
    store(hn::NegMulAdd(sum, shift, load(squares + g)), squares + g);
  }
}

/// The rows of `statistics`.
enum Statistic : std::size_t { kT, kCentre, kScale, kStatistics };

/// t is NaN for a gene that is constant or holds a NaN.
void describe_band(const Matrix& values, const std::array<Indices, 2>& classes, std::size_t first,
                   Matrix& statistics) {
  const std::size_t count = std::min(kBand, values.columns() - first);
  Moments negative;
  Moments positive;
  measure_band(values, classes[0], first, count, negative);
  measure_band(values, classes[1], first, count, positive);
  const double negatives = classes[0].size();
  const double positives = classes[1].size();
  const double samples = negatives + positives;
  const auto times = [](Doubles vector, double factor)
                         HWY_ATTR { return hn::Mul(vector, hn::Set(kDoubles, factor)); };
  for (std::size_t g = 0; g < count; g += kDoubleWidth) {
    const auto keep = [&](Statistic row, Doubles vector) HWY_ATTR {
      hn::Store(hn::DemoteTo(kNarrow, vector), kNarrow, &statistics(row, first + g));
    };
    const Doubles base = load(negative.means + g);
    const Doubles difference = hn::Sub(load(positive.means + g), base);
    const Doubles within_negatives = load(negative.squares + g);
    const Doubles within_positives = load(positive.squares + g);
    const Doubles error =
        hn::Add(times(within_negatives, 1 / (negatives * std::max(1.0, negatives - 1))),
                times(within_positives, 1 / (positives * std::max(1.0, positives - 1))));
    const Doubles between = times(hn::Mul(difference, difference), negatives * positives / samples);
    const Doubles total = hn::Add(hn::Add(within_negatives, within_positives), between);
    keep(kT, hn::Div(difference, hn::Sqrt(error)));
    keep(kCentre, hn::Add(base, times(difference, positives / samples)));
    keep(kScale, hn::Sqrt(times(total, 1 / samples)));
  }
}

/// Fills the columns of `result` from `first`, as many as fit a cache line.
void standardise_band(const Matrix& values, IndexSpan samples, std::size_t first,
                      const FilteredPart& part, IndexSpan order, Matrix& result) {
  const std::size_t count = std::min(kLanes, samples.size() - first);
  const float* rows[kLanes];
  for (std::size_t s = 0; s < kLanes; ++s) {
    rows[s] = values.row(samples[first + std::min(s, count - 1)]).data();
  }
  for (const Index g : order) {
    const Index column = part.genes[g];
    float* cells = &result(g, first);
#pragma GCC unroll 16
    for (std::size_t s = 0; s < kLanes; ++s) cells[s] = rows[s][column];
  }
  for (std::size_t g = 0; g < order.size(); ++g) {
    for (std::size_t s = 0; s < kLanes; s += kWidth) {
      float* cells = &result(g, first + s);
      const Floats scaled = (load(cells) - splat(part.centre[g])) / splat(part.scale[g]);
      store(hn::IfThenElseZero(hn::FirstN(kFloats, count - std::min(s, count)), scaled), cells);
    }
  }
}

}  // namespace
}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmrce {
namespace {

using HWY_NAMESPACE::kBand, HWY_NAMESPACE::kT, HWY_NAMESPACE::kCentre, HWY_NAMESPACE::kScale,
    HWY_NAMESPACE::kStatistics;

HWY_EXPORT(describe_band);
HWY_EXPORT(standardise_band);

Matrix statistics_of(const Matrix& values, const Labels& labels, IndexSpan train) {
  std::array<Indices, 2> classes;
  for (const Index sample : train) classes[labels[sample]].push_back(sample);
  Matrix statistics(kStatistics, values.columns());
  parallel_for(hwy::DivCeil(values.columns(), kBand), [&](std::size_t band) {
    HWY_DYNAMIC_DISPATCH(describe_band)(values, classes, band * kBand, statistics);
  });
  return statistics;
}

/// `by_column` lists the part's rows in the order of their columns, which memory delivers fastest.
Matrix standardised(const Matrix& values, IndexSpan samples, const FilteredPart& part,
                    IndexSpan by_column) {
  Matrix result(part.genes.size(), samples.size());
  parallel_for(padded(samples.size()) / kLanes, [&](std::size_t band) {
    HWY_DYNAMIC_DISPATCH(standardise_band)(values, samples, band * kLanes, part, by_column, result);
  });
  return result;
}

}  // namespace

std::vector<float> welch_t(const Matrix& values, const Labels& labels, IndexSpan train) {
  const Matrix statistics = statistics_of(values, labels, train);
  return {statistics.row(kT).begin(), statistics.row(kT).end()};
}

Indices strongest_genes(std::span<const float> t, std::size_t keep) {
  // The bits of a positive float sort as its value does, so one integer holds the whole order.
  std::vector<std::uint64_t> keys;
  keys.reserve(t.size());
  for (Index gene = 0; gene < t.size(); ++gene) {
    if (std::isnan(t[gene])) continue;
    keys.push_back(std::uint64_t{~std::bit_cast<std::uint32_t>(std::abs(t[gene]))} << 32 | gene);
  }
  if (keep != 0 && keep < keys.size()) {
    std::ranges::nth_element(keys, keys.begin() + keep);
    keys.resize(keep);
  }
  std::ranges::sort(keys);
  return {keys.begin(), keys.end()};
}

FilteredPart filter_and_scale(const Matrix& values, const Labels& labels, const Split& split,
                              std::size_t keep) {
  const Matrix statistics = statistics_of(values, labels, split.train);
  FilteredPart part;
  part.genes = strongest_genes(statistics.row(kT), keep);
  part.t = gather(statistics.row(kT), part.genes);
  // Highway's scalar target narrows infinity to the largest float, which ranks the same.
  for (float& t : part.t) {
    if (std::abs(t) == std::numeric_limits<float>::max()) t *= HUGE_VALF;
  }
  part.centre = gather(statistics.row(kCentre), part.genes);
  part.scale = gather(statistics.row(kScale), part.genes);
  Indices by_column = first_indices(part.genes.size());
  std::ranges::sort(by_column, {}, [&](Index row) { return part.genes[row]; });
  part.train = standardised(values, split.train, part, by_column);
  part.test = standardised(values, split.test, part, by_column);
  return part;
}

}  // namespace svmrce
#endif
