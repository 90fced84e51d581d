#pragma once

#include <vector>

#include "learn/forest/draws.hpp"
#include "learn/learner.hpp"

namespace svmrce {

/// Grows the trees of a balanced random forest on one list of genes.
class TreeGrower {
 public:
  TreeGrower(Examples examples, IndexSpan genes);

  /// Splits the next bag until its leaves are pure. The tree is valid until the next call.
  const Tree& grow(BalancedBags& bags, GeneLottery& lottery);

  /// Per gene, the fall in Gini impurity over all trees so far.
  const std::vector<float>& impurity_falls() const { return falls_; }

 private:
  /// How often samples were drawn.
  struct Draws {
    int total = 0;
    int positive = 0;
  };
  /// A node still to split, and its part of `bag_`.
  struct Branch {
    Index node;
    Index from;
    Index to;
    Draws draws;
  };
  struct Cut {
    Index gene = kNoIndex;
    float merit = 0;
    Index lowest_above = 0;  ///< A rank in the gene.
  };

  Branch draw_bag(BalancedBags& bags);
  void improve_cut(const Branch& branch, Index gene, Cut& best);
  void split(const Branch& branch, const Cut& cut);
  void settle(const Branch& branch);

  const Labels& labels_;
  // Genes x samples.
  Indices rank_of_sample_;
  Indices sample_of_rank_;
  std::vector<float> value_of_rank_;

  std::vector<Draws> draws_;
  Indices bag_;
  std::vector<std::uint64_t> ranks_present_;
  std::vector<Branch> pending_;
  Tree tree_;
  std::vector<float> falls_;
};

}  // namespace svmrce
