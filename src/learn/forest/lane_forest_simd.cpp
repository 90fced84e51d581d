// Grows the forests of several folds at once, one to a 16-bit lane. At each step every lane splits
// one node of its own current tree. No tree is stored: every sample, drawn or not, carries the
// place of its node on the lane's stack, and collects the vote when that node becomes a leaf.

#include <bit>

#include "core/parallel.hpp"
#include "learn/forest/draws.hpp"
#include "learn/forest/forest.hpp"
#include "learn/forest/lane_forest.hpp"
#include "learn/forest/sorted_gene.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "learn/forest/lane_forest_simd.cpp"
#include <hwy/foreach_target.h>

#include "learn/forest/lane_cuts-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace svmrce::HWY_NAMESPACE {
namespace {

/// The place of a sample that has reached its leaf, and the top of an empty stack.
constexpr std::int16_t kSettled = -1;

class LaneForest {
 public:
  /// Takes the folds from `first_fold`, as many as there are lanes.
  LaneForest(const ForestPlan& plan, std::span<const SortedGene> genes, std::size_t first_fold)
      : plan_(plan), genes_(genes), bags_(std::span(plan.bags).subspan(first_fold)) {
    std::fill_n(trees_left_.lane, lanes(), plan.trees);
  }

  std::size_t lanes() const { return std::min(kShortWidth, bags_.size()); }

  void grow(GeneLottery lottery) {
    tops_.set(shorts_of(kSettled));
    for (ShortLanes& place : places_) place.set(shorts_of(kSettled));
    plant();
    route({}, {}, {}, {});
    while (!hn::AllTrue(kShorts, tops_.get() == shorts_of(kSettled))) split_nodes(lottery);
  }

  float votes(std::size_t sample, std::size_t lane) const {
    return votes_[slots_[sample]].lane[lane] + mixed_votes_(lane, slots_[sample]);
  }

 private:
  void split_nodes(GeneLottery& lottery) {
    const IndexSpan candidates = lottery.draw();
    const LaneCuts cuts = finder_.best_cuts(in_node_, candidates, lottery.drawn());
    take_ranks(cuts, candidates);
    const Sides sides = sides_of(cuts.lowest_above.get(), ranks_, in_node_, plan_.negatives);
    ShortLanes last_below;
    for (std::size_t lane = 0; lane < lanes(); ++lane) {
      if (const int candidate = cuts.candidate.lane[lane]; candidate != LaneCuts::kNone) {
        last_below.lane[lane] =
            last_below_halfway(genes_[candidates[candidate]], sides.highest_below.lane[lane],
                               sides.lowest_above.lane[lane]);
      } else if (tops_.lane[lane] != kSettled) {
        vote_in_mixed_leaf(lane, sides.above[0].lane[lane], sides.above[1].lane[lane]);
      }
    }

    const Shorts top = tops_.get();
    const auto is_cut = cuts.candidate.get() > shorts_of(LaneCuts::kNone);
    Shorts next_place = top;
    Child children[2];
    for (const bool is_above : {false, true}) {
      const ShortLanes* draws = is_above ? sides.above : sides.below;
      // Each is 1 or 0.
      const Shorts has_negatives =
          hn::IfThenElseZero(is_cut, hn::Min(draws[0].get(), shorts_of(1)));
      const Shorts has_positives =
          hn::IfThenElseZero(is_cut, hn::Min(draws[1].get(), shorts_of(1)));
      const Shorts is_mixed = has_negatives & has_positives;
      children[is_above].vote.set(has_positives - has_negatives);
      children[is_above].place.set(
          hn::IfThenElse(is_mixed > shorts_of(0), next_place, shorts_of(kSettled)));
      next_place = next_place + is_mixed;
    }
    const ShortLanes old_tops = tops_;
    tops_.set(hn::Max(next_place - shorts_of(1), shorts_of(kSettled)));
    plant();
    route(old_tops, last_below, children[0], children[1]);
  }

  /// Gives each sample its rank in the gene that its lane cuts on.
  void take_ranks(const LaneCuts& cuts, IndexSpan candidates) {
    const std::span ranks = ranks_;
    for (std::size_t c = 0; c < cuts.tried; ++c) {
      const auto chosen = cuts.candidate.get() == shorts_of(c);
      if (hn::AllFalse(kShorts, chosen)) continue;
      const std::int16_t* rank = genes_[candidates[c]].rank_of_slot.data();
#pragma GCC unroll 4
      for (ShortLanes& cell : ranks)
        cell.set(hn::IfThenElse(chosen, shorts_of(*rank++), cell.get()));
    }
  }

  /// Only equal values can leave both classes in a leaf.
  void vote_in_mixed_leaf(std::size_t lane, float negatives, float positives) {
    const float vote = (positives - negatives) / (positives + negatives);
    for (std::size_t slot = 0; slot < slots_.size(); ++slot) {
      mixed_votes_(lane, slot) += places_[slot].lane[lane] == tops_.lane[lane] ? vote : 0;
    }
  }

  /// Starts a tree in each lane that has finished one.
  void plant() {
    const auto planted =
        hn::And(tops_.get() == shorts_of(kSettled), trees_left_.get() > shorts_of(0));
    least_places_.set(hn::IfThenZeroElse(planted, shorts_of(kSettled)));
    if (hn::AllFalse(kShorts, planted)) return;
    tops_.set(hn::IfThenZeroElse(planted, tops_.get()));
    trees_left_.set(trees_left_.get() - hn::IfThenElseZero(planted, shorts_of(1)));
    const std::span draws = draws_;
    for (ShortLanes& cell : draws) cell.set(hn::IfThenZeroElse(planted, cell.get()));
    std::uint64_t bits = 0;
    hn::StoreMaskBits(kShorts, planted, reinterpret_cast<std::uint8_t*>(&bits));
    for (; bits != 0; bits &= bits - 1) {
      const int lane = std::countr_zero(bits);
      const std::size_t size = bags_[lane].size() / plan_.trees;
      const std::size_t tree = plan_.trees - 1 - trees_left_.lane[lane];
      for (const auto slot : std::span(bags_[lane]).subspan(tree * size, size)) {
        ++draws[slot].lane[lane];
      }
    }
  }

  struct Child {
    ShortLanes place;
    ShortLanes vote;
  };

  /// Moves the samples of the nodes that were split, and finds the draws of the next nodes.
  void route(const ShortLanes& split, const ShortLanes& last_below, const Child& below,
             const Child& above) {
    // Vector stores may alias anything, so members would be read again after each.
    const ShortLanes *ranks = ranks_.data(), *draws = draws_.data();
    ShortLanes *places = places_.data(), *votes = votes_.data(), *in_node = in_node_.data();
    const Shorts node = split.get(), threshold = last_below.get();
    const Shorts below_place = below.place.get(), above_place = above.place.get();
    const Shorts below_vote = below.vote.get(), above_vote = above.vote.get();
    const Shorts least = least_places_.get(), next = hn::Max(tops_.get(), shorts_of(0));
    for (std::size_t slot = 0, end = slots_.size(); slot < end; ++slot) {
      Shorts place = places[slot].get();
      const auto moves = place == node;
      const auto rises = ranks[slot].get() > threshold;
      const Shorts vote = hn::IfThenElse(rises, above_vote, below_vote);
      votes[slot].set(votes[slot].get() + hn::IfThenElseZero(moves, vote));
      place = hn::IfThenElse(moves, hn::IfThenElse(rises, above_place, below_place), place);
      place = hn::Max(place, least);
      places[slot].set(place);
      in_node[slot].set(hn::IfThenElseZero(place == next, draws[slot].get()));
    }
  }

  const ForestPlan& plan_;
  std::span<const SortedGene> genes_;
  std::span<const std::vector<std::uint16_t>> bags_;
  IndexSpan slots_ = plan_.slots;
  CutFinder finder_{genes_, plan_.negatives};
  ShortLanes trees_left_, tops_;
  ShortLanes
      least_places_;  ///< 0 where a tree was just planted, which lifts all samples to its root.
  std::vector<ShortLanes> draws_{slots_.size()};
  std::vector<ShortLanes> places_ = draws_, votes_ = draws_, in_node_ = draws_, ranks_ = draws_;
  Matrix mixed_votes_{lanes(), slots_.size()};
};

void decide_forest_lanes(const ForestPlan& plan, const Matrix& profiles, IndexSpan genes,
                         Matrix& decisions) {
  std::vector<SortedGene> sorted;
  sorted.reserve(genes.size());
  for (const Index gene : genes)
    sorted.emplace_back(profiles.row(gene), plan.slots, plan.negatives);
  for (std::size_t first = 0; first < plan.folds.size(); first += kShortWidth) {
    throw_if_cancelled();
    LaneForest forest(plan, sorted, first);
    forest.grow({genes.size(), plan.seed / "genes"});
    for (std::size_t lane = 0; lane < forest.lanes(); ++lane) {
      for (const Index i : plan.folds[first + lane].test) {
        decisions(i, first + lane) = forest.votes(i, lane) / plan.trees;
      }
    }
  }
}

}  // namespace
}  // namespace svmrce::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace svmrce {

HWY_EXPORT(decide_forest_lanes);
void decide_forest_lanes(const ForestPlan& plan, const Matrix& profiles, IndexSpan genes,
                         Matrix& decisions) {
  HWY_DYNAMIC_DISPATCH(decide_forest_lanes)(plan, profiles, genes, decisions);
}

}  // namespace svmrce
#endif
