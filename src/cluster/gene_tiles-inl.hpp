// Profiles and centres are scaled to one length and rounded to 16 bits. Their dot products are
// then Pearson's r to about 0.00002, at twice the speed of float.

#include <hwy/aligned_allocator.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstring>

#include "core/parallel.hpp"
#include "core/vectors-inl.hpp"

#if defined(SVMRCE_GENE_TILES_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMRCE_GENE_TILES_INL
#undef SVMRCE_GENE_TILES_INL
#else
#define SVMRCE_GENE_TILES_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {

/// Holds the 16-bit values of two samples.
using Pair = std::int32_t;
inline constexpr hn::RebindToSigned<decltype(kFloats)> kInts;
using Ints = hn::Vec<decltype(kInts)>;

inline constexpr std::size_t kTileGenes = 2 * kWidth;

/// `sums` plus, in each lane, the dot product of the two pairs.
HWY_INLINE Ints plus_pair_products(Ints sums, Ints a, Ints b) {
#if HWY_TARGET == HWY_SCALAR
  const auto x = std::bit_cast<std::array<std::int16_t, 2>>(hn::GetLane(a));
  const auto y = std::bit_cast<std::array<std::int16_t, 2>>(hn::GetLane(b));
  return sums + hn::Set(kInts, x[0] * y[0] + x[1] * y[1]);
#else
  constexpr hn::Repartition<std::int16_t, decltype(kInts)> kHalves;
  Ints rest = hn::Zero(kInts);
  const Ints products = hn::ReorderWidenMulAccumulate(
      kInts, hn::BitCast(kHalves, a), hn::BitCast(kHalves, b), hn::Zero(kInts), rest);
  return sums + hn::RearrangeToOddPlusEven(products, rest);
#endif
}

/// Scales `values` (ending in zeros) from their `length` to the common one. All zeros stay so.
HWY_INLINE void quantise(std::span<const float> values, float length, std::int16_t* rounded) {
  constexpr float kLength = 32000;
  constexpr hn::Rebind<std::int16_t, decltype(kFloats)> kShorts;
  const Floats scale = splat(length > 0 ? kLength / length : 0);
  for (std::size_t i = 0; i < values.size(); i += kWidth) {
    hn::StoreU(hn::DemoteTo(kShorts, hn::NearestInt(scale * load(&values[i]))), kShorts,
               rounded + i);
  }
}

HWY_INLINE Pair pair_at(const std::int16_t* values, std::size_t pair) {
  Pair both;
  std::memcpy(&both, values + 2 * pair, sizeof both);
  return both;
}

/// Calls `task` with the first and the end of one range of whole tiles after another.
template <class Task>
void in_tasks(std::size_t genes, Task task) {
  constexpr std::size_t kTaskGenes = 256;
  parallel_for(hwy::DivCeil(genes, kTaskGenes), [&](std::size_t t) HWY_ATTR {
    task(t * kTaskGenes, std::min(genes, (t + 1) * kTaskGenes));
  });
}

/// A tile holds, for one pair of samples after another, that pair of each of its genes.
class GeneTiles {
 public:
  GeneTiles(const Matrix& profiles, IndexSpan genes)
      : pairs_(hwy::DivCeil(profiles.columns(), 2)),
        values_(hwy::AllocateAligned<Pair>(hwy::RoundUpTo(genes.size(), kTileGenes) * pairs_)) {
    in_tasks(genes.size(), [&](std::size_t first, std::size_t end) HWY_ATTR {
      const std::size_t pairs = pairs_;
      const float length = std::sqrt(profiles.columns());
      std::vector<std::int16_t> rounded(profiles.stride());
      for (std::size_t g = first; g < hwy::RoundUpTo(end, kTileGenes); ++g) {
        if (g < end) quantise(profiles.row(genes[g]), length, rounded.data());
        Pair* column = &values_[g / kTileGenes * kTileGenes * pairs + g % kTileGenes];
#pragma GCC unroll 4
        for (std::size_t p = 0; p < pairs; ++p) column[p * kTileGenes] = pair_at(rounded.data(), p);
      }
    });
  }

  std::size_t pairs() const { return pairs_; }
  const Pair* starting_at(std::size_t gene) const { return &values_[gene * pairs_]; }

 private:
  std::size_t pairs_;
  hwy::AlignedFreeUniquePtr<Pair[]> values_;
};

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
