#include "learn/forest/sorted_gene.hpp"

#include <array>
#include <cmath>

#include "core/matrix.hpp"
#include "learn/sample_order.hpp"

namespace svmrce {

SortedGene::SortedGene(std::span<const float> profile, IndexSpan slots, std::size_t negatives)
    : rank_of_slot(slots.size()), rising_slots(slots.size()) {
  Indices order(slots.size());
  order_samples(profile, order);
  values = gather(profile, order);

  std::array<Index, 2> below{};
  unsigned earlier_classes = 0;  // A bit for each class among the last equal values.
  for (std::size_t rank = 0; rank < order.size();) {
    const Cut cut{below[0], below[1], static_cast<float>(rank)};
    unsigned classes = 0;
    do {
      const Index slot = slots[order[rank]];
      const bool positive = slot >= negatives;
      rank_of_slot[slot] = static_cast<std::int16_t>(rank);
      rising_slots[(positive ? negatives : 0) + below[positive]++] = slot;
      classes |= 1U << positive;
    } while (++rank < order.size() && values[rank] == values[rank - 1]);
    if (earlier_classes != 0 && (earlier_classes | classes) == 3) cuts.push_back(cut);
    earlier_classes = classes;
  }
  values.resize(values.size() + kLanes, HUGE_VALF);
}

}  // namespace svmrce
