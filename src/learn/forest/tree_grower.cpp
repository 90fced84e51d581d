// Each gene is sorted once. A node marks its samples' ranks in a bit set and reads them back in
// order, so no node sorts. With P of a node's N draws positive, and p of the n below a cut, the
// Gini impurity times N falls by 2 (p N - n P)^2 / (n (N - n) N).

#include "learn/forest/tree_grower.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "learn/forest/forest.hpp"
#include "learn/sample_order.hpp"

namespace svmrce {

TreeGrower::TreeGrower(Examples examples, IndexSpan genes)
    : labels_(examples.subjects.labels),
      rank_of_sample_(genes.size() * labels_.size()),
      sample_of_rank_(rank_of_sample_.size()),
      value_of_rank_(rank_of_sample_.size()),
      draws_(labels_.size()),
      bag_(labels_.size()),
      ranks_present_((labels_.size() + 63) / 64),
      falls_(genes.size()) {
  const std::size_t samples = labels_.size();
  for (std::size_t g = 0; g < genes.size(); ++g) {
    const auto profile = examples.profiles.row(genes[g]);
    const std::span order = std::span(sample_of_rank_).subspan(g * samples, samples);
    order_samples(profile, order);
    for (Index rank = 0; rank < samples; ++rank) {
      rank_of_sample_[g * samples + order[rank]] = rank;
      value_of_rank_[g * samples + rank] = profile[order[rank]];
    }
  }
}

const Tree& TreeGrower::grow(BalancedBags& bags, GeneLottery& lottery) {
  tree_.assign(1, {});
  settle(draw_bag(bags));
  while (!pending_.empty()) {
    const Branch branch = pending_.back();
    pending_.pop_back();
    Cut best;
    const IndexSpan genes = lottery.draw();
    for (std::size_t i = 0; i < genes.size() && (i < lottery.drawn() || best.gene == kNoIndex);
         ++i) {
      improve_cut(branch, genes[i], best);
    }
    if (best.gene != kNoIndex) split(branch, best);
  }
  return tree_;
}

TreeGrower::Branch TreeGrower::draw_bag(BalancedBags& bags) {
  std::ranges::fill(draws_, Draws{});
  Branch root{};
  bags.draw([&](Index sample) {
    if (draws_[sample].total == 0) bag_[root.to++] = sample;
    for (Draws* draws : {&draws_[sample], &root.draws}) {
      ++draws->total;
      draws->positive += labels_[sample];
    }
  });
  return root;
}

void TreeGrower::improve_cut(const Branch& branch, Index gene, Cut& best) {
  const std::size_t offset = gene * labels_.size();
  const Index* rank_of = &rank_of_sample_[offset];
  const Index* sample_of = &sample_of_rank_[offset];
  const float* value_of = &value_of_rank_[offset];
  for (Index i = branch.from; i < branch.to; ++i) {
    const Index rank = rank_of[bag_[i]];
    ranks_present_[rank / 64] |= std::uint64_t{1} << (rank % 64);
  }

  // Positive floats order as their bits do, so one integer holds the best merit and its place.
  std::uint64_t top = 0;
  const Draws all = branch.draws;
  std::int64_t below = 0;
  std::int64_t excess = 0;
  float previous = std::numeric_limits<float>::infinity();
  for (std::size_t word = 0; word < ranks_present_.size(); ++word) {
    for (auto bits = std::exchange(ranks_present_[word], 0); bits != 0; bits &= bits - 1) {
      const std::size_t rank = word * 64 + std::countr_zero(bits);
      const auto gap = static_cast<float>(excess);
      const float merit =
          gap * gap / static_cast<float>(below * (all.total - below) + (below == 0));
      const std::uint64_t key = std::uint64_t{std::bit_cast<std::uint32_t>(merit)} << 32 | rank;
      top = std::max(top, previous < value_of[rank] ? key : 0);
      previous = value_of[rank];
      const Draws draws = draws_[sample_of[rank]];
      below += draws.total;
      excess += draws.positive * all.total - draws.total * all.positive;
    }
  }
  const float merit = std::bit_cast<float>(static_cast<std::uint32_t>(top >> 32));
  if (merit > best.merit) best = {gene, merit, static_cast<Index>(top)};
}

void TreeGrower::split(const Branch& branch, const Cut& cut) {
  const std::size_t offset = cut.gene * labels_.size();
  Index middle = branch.from;
  Index highest_below = 0;
  Draws below;
  for (Index i = branch.from; i < branch.to; ++i) {
    const Index sample = bag_[i];
    const Index rank = rank_of_sample_[offset + sample];
    const int is_below = rank < cut.lowest_above;
    bag_[i] = bag_[middle];
    bag_[middle] = sample;
    middle += is_below;
    below.total += is_below * draws_[sample].total;
    below.positive += is_below * draws_[sample].positive;
    highest_below = std::max(highest_below, is_below * rank);
  }
  const float low = value_of_rank_[offset + highest_below];
  const float high = value_of_rank_[offset + cut.lowest_above];
  const auto child = static_cast<Index>(tree_.size());
  tree_[branch.node] = {cut.gene, threshold_between(low, high), child};
  tree_.emplace_back();
  tree_.emplace_back();
  falls_[cut.gene] += 2 * cut.merit / branch.draws.total;

  const Draws above = {branch.draws.total - below.total, branch.draws.positive - below.positive};
  settle({child, branch.from, middle, below});
  settle({child + 1, middle, branch.to, above});
}

// Makes the branch a leaf, and queues it to be split if it holds both classes.
void TreeGrower::settle(const Branch& branch) {
  const auto [total, positive] = branch.draws;
  tree_[branch.node].value = static_cast<float>(2 * positive - total) / total;
  if (positive != 0 && positive != total) pending_.push_back(branch);
}

}  // namespace svmrce
