// Finds the best cut of one node in each 16-bit lane. All lanes try the same genes, so one pass
// over a gene's sorted samples serves them all.

#include <cmath>

#include "core/vectors-inl.hpp"
#include "learn/forest/sorted_gene.hpp"

#if defined(SVMRCE_LANE_CUTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMRCE_LANE_CUTS_INL
#undef SVMRCE_LANE_CUTS_INL
#else
#define SVMRCE_LANE_CUTS_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {

inline constexpr hn::CappedTag<std::int16_t, kLanes> kShorts;
inline constexpr std::size_t kShortWidth = hn::MaxLanes(kShorts);
using Shorts = hn::Vec<decltype(kShorts)>;

HWY_INLINE Shorts shorts_of(int value) { return hn::Set(kShorts, value); }

/// A small number in each lane.
struct alignas(kShortWidth * sizeof(std::int16_t)) ShortLanes {
  std::int16_t lane[kShortWidth] = {};

  HWY_INLINE Shorts get() const { return hn::Load(kShorts, lane); }
  HWY_INLINE void set(Shorts values) { hn::Store(values, kShorts, lane); }

  /// A vector of floats may hold only half of the lanes.
  HWY_INLINE Floats part(std::size_t half) const {
    return hn::ConvertTo(kFloats, hn::PromoteTo(kPartInts, hn::Load(kPart, lane + half * kWidth)));
  }
  HWY_INLINE void set_part(std::size_t half, Floats values) {
    hn::Store(hn::DemoteTo(kPart, hn::NearestInt(values)), kPart, lane + half * kWidth);
  }

 private:
  static constexpr hn::Rebind<std::int16_t, decltype(kFloats)> kPart{};
  static constexpr hn::RebindToSigned<decltype(kFloats)> kPartInts{};
};

struct LaneCuts {
  static constexpr std::int16_t kNone = -1;

  ShortLanes candidate;     ///< The gene's place in the draw, or `kNone`.
  ShortLanes lowest_above;  ///< A rank in that gene; 0 without a cut.
  std::size_t tried = 0;    ///< How many candidates were.
};

class CutFinder {
 public:
  CutFinder(std::span<const SortedGene> genes, std::size_t negatives)
      : genes_(genes), negatives_(negatives), sums_(genes.front().rank_of_slot.size() + 2) {}

  /// `in_node` has the draws of each slot. Merit and ties are as in `TreeGrower`.
  LaneCuts best_cuts(std::span<const ShortLanes> in_node, IndexSpan candidates, std::size_t drawn) {
    LaneCuts cuts;
    cuts.candidate.set(shorts_of(LaneCuts::kNone));
    HWY_ALIGN float merits[kShortWidth] = {};
    for (bool unfinished = true; unfinished && cuts.tried < candidates.size(); ++cuts.tried) {
      const SortedGene& gene = genes_[candidates[cuts.tried]];
      const IndexSpan slots = gene.rising_slots;
      accumulate(in_node.data(), slots.first(negatives_), &sums_[1]);
      accumulate(in_node.data(), slots.subspan(negatives_), &sums_[negatives_ + 2]);
      unfinished = improve(gene, cuts.tried < drawn, merits, cuts) || cuts.tried + 1 < drawn;
    }
    return cuts;
  }

 private:
  static HWY_INLINE void accumulate(const ShortLanes* in_node, IndexSpan slots, ShortLanes* sums) {
    Shorts sum = shorts_of(0);
#pragma GCC unroll 4
    for (const Index slot : slots) {
      sum = sum + in_node[slot].get();
      (sums++)->set(sum);
    }
  }

  /// Returns whether any node is still without a cut.
  HWY_INLINE bool improve(const SortedGene& gene, bool is_drawn, float* merits,
                          LaneCuts& cuts) const {
    constexpr std::size_t kFloatParts = kShortWidth / kWidth;
    const ShortLanes* negatives_below = sums_.data();
    const ShortLanes* positives_below = &sums_[negatives_ + 1];
    Floats total[kFloatParts], positives[kFloatParts], best[kFloatParts], at[kFloatParts];
#pragma GCC unroll 2
    for (std::size_t h = 0; h < kFloatParts; ++h) {
      positives[h] = sums_.back().part(h);
      total[h] = positives[h] + negatives_below[negatives_].part(h);
      best[h] = at[h] = splat(0);
    }
    for (const SortedGene::Cut& cut : gene.cuts) {
#pragma GCC unroll 2
      for (std::size_t h = 0; h < kFloatParts; ++h) {
        const Floats positive = positives_below[cut.positives_below].part(h);
        const Floats below = positive + negatives_below[cut.negatives_below].part(h);
        const Floats excess = hn::MulSub(positive, total[h], below * positives[h]);
        // With nothing on one side the excess is 0, and so is the merit.
        const Floats merit = excess * excess / hn::MulAdd(below, total[h] - below, splat(1e-20F));
        at[h] = hn::IfThenElse(merit < best[h], at[h], splat(cut.lowest_above));
        best[h] = hn::Max(best[h], merit);
      }
    }
    bool any_uncut = false;
#pragma GCC unroll 2
    for (std::size_t h = 0; h < kFloatParts; ++h) {
      const Floats to_beat = load(merits + h * kWidth);
      const auto improves = hn::And(best[h] > to_beat, to_beat <= splat(is_drawn ? HUGE_VALF : 0));
      const Floats merit = hn::IfThenElse(improves, best[h], to_beat);
      store(merit, merits + h * kWidth);
      cuts.candidate.set_part(h,
                              hn::IfThenElse(improves, splat(cuts.tried), cuts.candidate.part(h)));
      cuts.lowest_above.set_part(h, hn::IfThenElse(improves, at[h], cuts.lowest_above.part(h)));
      any_uncut |= !hn::AllFalse(kFloats, hn::And(merit == splat(0), total[h] > splat(0)));
    }
    return any_uncut;
  }

  std::span<const SortedGene> genes_;
  std::size_t negatives_;
  /// The draws among the lowest 0, 1, ... negatives, and then positives.
  std::vector<ShortLanes> sums_;
};

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
