// Lloyd's algorithm. After the first rounds few centres move, so the similarities to the others are
// remembered.

#include <algorithm>
#include <bit>
#include <cmath>

#include "cluster/kmeans.hpp"
#include "core/parallel.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cluster/kmeans_simd.cpp"
#include <hwy/foreach_target.h>

#include "cluster/gene_tiles-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {
namespace {

constexpr std::size_t kMostRounds = 10;
constexpr std::size_t kTileCentres = 5;
constexpr std::size_t kMostRemembered = std::size_t{1} << 24;

class Lloyd {
 public:
  Lloyd(const Matrix& profiles, IndexSpan genes, const GeneTiles& tiles, std::size_t k)
      : profiles_(profiles), genes_(genes), tiles_(tiles), k_(k) {}

  Indices run(IndexSpan starts) {
    for (std::size_t c = 0; c < k_; ++c)
      quantise(profiles_.row(starts[c]), profile_length_, centre(c));
    Indices moved = first_indices(k_);
    for (std::size_t round = 1; !moved.empty(); ++round) {
      if (!remembers_) moved = first_indices(k_);
      in_tasks(genes_.size(),
               [&](std::size_t first, std::size_t end) HWY_ATTR { assign(first, end, moved); });
      if (round == kMostRounds) break;
      moved = move_centres();
    }
    return {nearest_.begin(), nearest_.begin() + genes_.size()};
  }

 private:
  std::int16_t* centre(std::size_t c) { return &centres_[c * profiles_.stride()]; }

  template <std::size_t kCentres>
  HWY_NOINLINE void compare(const Pair* tile, const Index* some_centres,
                            std::int32_t* similarities) {
    const std::int16_t* centres[kCentres];
    Ints sums[kCentres][2];
#pragma GCC unroll 5
    for (std::size_t c = 0; c < kCentres; ++c) {
      centres[c] = centre(some_centres[c]);
      sums[c][0] = sums[c][1] = hn::Zero(kInts);
    }
    for (std::size_t p = 0; p < tiles_.pairs(); ++p, tile += kTileGenes) {
      const Ints genes[2] = {hn::Load(kInts, tile), hn::Load(kInts, tile + kWidth)};
#pragma GCC unroll 5
      for (std::size_t c = 0; c < kCentres; ++c) {
        const Ints pair = hn::Set(kInts, pair_at(centres[c], p));
        sums[c][0] = plus_pair_products(sums[c][0], genes[0], pair);
        sums[c][1] = plus_pair_products(sums[c][1], genes[1], pair);
      }
    }
#pragma GCC unroll 5
    for (std::size_t c = 0; c < kCentres; ++c) {
      hn::Store(sums[c][0], kInts, similarities + some_centres[c] * kTileGenes);
      hn::Store(sums[c][1], kInts, similarities + some_centres[c] * kTileGenes + kWidth);
    }
  }

  /// A similarity carries its centre in its lowest bits, so that the largest names the nearest.
  /// (Done within `compare`, this makes GCC spill the sums.)
  void tag(IndexSpan centres, std::int32_t* similarities) const {
    const Ints bits = hn::Set(kInts, tag_bits_);
    for (const Index c : centres) {
      std::int32_t* cells = similarities + c * kTileGenes;
      hn::Store((hn::Load(kInts, cells) | bits) ^ hn::Set(kInts, c), kInts, cells);
      hn::Store((hn::Load(kInts, cells + kWidth) | bits) ^ hn::Set(kInts, c), kInts,
                cells + kWidth);
    }
  }

  void assign(std::size_t first, std::size_t end, IndexSpan moved) {
    const auto scratch = remembers_ ? nullptr : hwy::AllocateAligned<std::int32_t>(k_ * kTileGenes);
    for (std::size_t g = first; g < end; g += kTileGenes) {
      std::int32_t* similarities = remembers_ ? &remembered_[g * k_] : scratch.get();
      for (std::size_t m = 0; m < moved.size(); m += kTileCentres) {
        constexpr std::array kCompare = {&Lloyd::compare<1>, &Lloyd::compare<2>, &Lloyd::compare<3>,
                                         &Lloyd::compare<4>, &Lloyd::compare<kTileCentres>};
        const std::size_t count = std::min(kTileCentres, moved.size() - m);
        (this->*kCompare[count - 1])(tiles_.starting_at(g), &moved[m], similarities);
      }
      tag(moved, similarities);
      Ints best[2] = {hn::Load(kInts, similarities), hn::Load(kInts, similarities + kWidth)};
      for (std::size_t c = 1; c < k_; ++c) {
        best[0] = hn::Max(best[0], hn::Load(kInts, similarities + c * kTileGenes));
        best[1] = hn::Max(best[1], hn::Load(kInts, similarities + c * kTileGenes + kWidth));
      }
      hn::StoreU(hn::AndNot(best[0], hn::Set(kInts, tag_bits_)), kInts, &nearest_[g]);
      hn::StoreU(hn::AndNot(best[1], hn::Set(kInts, tag_bits_)), kInts, &nearest_[g + kWidth]);
    }
  }

  /// Returns the centres that moved. One that has no genes stays where it is.
  Indices move_centres() {
    std::vector<std::uint8_t> changed(k_);
    const auto add = [&](std::size_t g, int sign) HWY_ATTR {
      add_multiple(sign, profiles_.row(genes_[g]).data(), sums_.row(clusters_[g]));
      sizes_[clusters_[g]] += sign;
      changed[clusters_[g]] = 1;
    };
    for (std::size_t g = 0; g < genes_.size(); ++g) {
      if (clusters_[g] == nearest_[g]) continue;
      if (clusters_[g] >= 0) add(g, -1);
      clusters_[g] = nearest_[g];
      add(g, 1);
    }
    Indices moved;
    for (Index c = 0; c < k_; ++c) {
      if (!changed[c] || sizes_[c] == 0) continue;
      const auto sum = sums_.row(c);
      quantise(sum, std::sqrt(hn::GetLane(dot(sum.data(), sum.data(), sum.size()))), centre(c));
      moved.push_back(c);
    }
    return moved;
  }

  const Matrix& profiles_;
  IndexSpan genes_;
  const GeneTiles& tiles_;
  std::size_t k_;
  float profile_length_ = std::sqrt(profiles_.columns());
  std::size_t room_ = hwy::RoundUpTo(genes_.size(), kTileGenes);
  bool remembers_ = room_ * k_ <= kMostRemembered;
  std::int32_t tag_bits_ = std::bit_ceil(k_) - 1;
  hwy::AlignedFreeUniquePtr<std::int32_t[]> remembered_ =
      hwy::AllocateAligned<std::int32_t>(remembers_ ? room_ * k_ : 1);
  std::vector<std::int16_t> centres_ = std::vector<std::int16_t>(k_ * profiles_.stride());
  std::vector<std::int32_t> nearest_ = std::vector<std::int32_t>(room_);
  /// The genes that `sums_` and `sizes_` count for each centre; -1 before the first round.
  std::vector<std::int32_t> clusters_ = std::vector<std::int32_t>(room_, -1);
  Matrix sums_{k_, profiles_.columns()};
  std::vector<int> sizes_ = std::vector<int>(k_);
};

std::vector<Indices> kmeans_runs(const Matrix& profiles, IndexSpan genes,
                                 std::span<const KmeansRun> runs) {
  const GeneTiles tiles(profiles, genes);
  std::vector<Indices> clusters(runs.size());
  parallel_for(runs.size(), [&](std::size_t r) HWY_ATTR {
    Indices starts(genes.begin(), genes.end());
    Random(runs[r].seed).choose(starts, runs[r].k);
    clusters[r] = Lloyd(profiles, genes, tiles, runs[r].k).run(starts);
  });
  return clusters;
}

}  // namespace
}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmrce {

HWY_EXPORT(kmeans_runs);
std::vector<Indices> kmeans_runs(const Matrix& profiles, IndexSpan genes,
                                 std::span<const KmeansRun> runs) {
  return HWY_DYNAMIC_DISPATCH(kmeans_runs)(profiles, genes, runs);
}

Indices kmeans(const Matrix& profiles, IndexSpan genes, std::size_t k, Seed seed) {
  const KmeansRun run{k, seed};
  return std::move(kmeans_runs(profiles, genes, {&run, 1}).front());
}

}  // namespace svmrce
#endif
