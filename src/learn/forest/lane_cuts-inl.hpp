// Finds the best cut of one node in each 16-bit lane. All lanes try the same genes, so one pass
// over a gene's sorted samples serves them all.

#include <cmath>
#include <limits>

#include "learn/forest/forest.hpp"
#include "learn/forest/short_lanes-inl.hpp"
#include "learn/forest/sorted_gene.hpp"

#if defined(SVMRCE_LANE_CUTS_INL) == defined(HWY_TARGET_TOGGLE)
#ifdef SVMRCE_LANE_CUTS_INL
#undef SVMRCE_LANE_CUTS_INL
#else
#define SVMRCE_LANE_CUTS_INL
#endif

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {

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

/// What a cut makes of a node's draws.
struct Sides {
  ShortLanes below[2];  ///< The draws of each class.
  ShortLanes above[2];
  ShortLanes highest_below;  ///< Ranks of drawn samples.
  ShortLanes lowest_above;
};

/// The first `negatives` slots are the negatives.
HWY_INLINE Sides sides_of(Shorts cut, std::span<const ShortLanes> ranks,
                          std::span<const ShortLanes> in_node, std::size_t negatives) {
  const Shorts far = shorts_of(std::numeric_limits<std::int16_t>::max());
  Shorts highest_below = shorts_of(0);
  Shorts lowest_above = far;
  Sides sides;
  for (std::size_t label = 0, slot = 0; label < 2; ++label) {
    Shorts all = shorts_of(0);
    Shorts below = shorts_of(0);
    for (const std::size_t end = label == 0 ? negatives : ranks.size(); slot < end; ++slot) {
      const Shorts rank = ranks[slot].get();
      const Shorts draws = in_node[slot].get();
      const Shorts draws_below = hn::IfThenElseZero(rank < cut, draws);
      all = all + draws;
      below = below + draws_below;
      highest_below = hn::Max(highest_below, hn::IfThenElseZero(draws_below > shorts_of(0), rank));
      lowest_above = hn::Min(lowest_above, hn::IfThenElse(draws > draws_below, rank, far));
    }
    sides.below[label].set(below);
    sides.above[label].set(all - below);
  }
  sides.highest_below.set(highest_below);
  sides.lowest_above.set(lowest_above);
  return sides;
}

/// The highest rank that falls below a cut halfway between the ranks `low` and `high`.
HWY_INLINE std::size_t last_below_halfway(const SortedGene& gene, std::size_t low,
                                          std::size_t high) {
  const Floats threshold = splat(threshold_between(gene.values[low], gene.values[high]));
  for (std::size_t passed = kLanes; passed == kLanes; low += passed) {
    passed = 0;
    for (std::size_t i = 1; i <= kLanes; i += kWidth) {
      passed += hn::CountTrue(kFloats, hn::LoadU(kFloats, &gene.values[low + i]) <= threshold);
    }
  }
  return low;
}

}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
