#pragma once

#include <vector>

#include "core/dataset.hpp"
#include "core/random.hpp"
#include "learn/learner.hpp"
#include "prepare/filter.hpp"
#include "select/options.hpp"

namespace svmrce {

/// All that a method may see. Genes are rows of `profiles`, which are in order of falling |t|.
struct TrainingSet {
  const Matrix& profiles;  ///< Genes x training samples, standardised.
  const Subjects& subjects;
  std::span<const float> t;
  IndexSpan dataset_genes;  ///< What `knowledge` calls each row; also the order of identifiers.
  const GeneKnowledge& knowledge;

  std::size_t genes() const { return profiles.rows(); }
  Examples examples() const { return {profiles, subjects}; }
};

struct Group {
  Indices genes;         ///< Ascending.
  Index set = kNoIndex;  ///< The gene set that it was cut from, if any.
  double score = 0;
  double hinge_loss = 0;
  bool kept = true;  ///< It survived its level's drop.
};

/// The genes left after a drop.
struct Level {
  Indices genes;              ///< Ascending.
  std::size_t clusters = 0;   ///< How many groups the drop left; at first, how many were formed.
  std::vector<Group> groups;  ///< How these genes were grouped next, best first.
};

struct Selection {
  Indices ranking;            ///< Best first. It may leave genes out.
  std::vector<Level> levels;  ///< Largest first; none for a plain ranking.
  /// The ranking is itself the panel, whatever size was asked for.
  bool is_panel = false;
  Notes notes;
};

/// Throws `InputError` if the method needs gene sets or a network, and there are none.
void check_knowledge(Method method, const GeneKnowledge& knowledge);

/// Runs `options.method`.
Selection select_genes(const TrainingSet& training, const SelectOptions& options, Seed seed);

/// The same for each of several, which share the work that they have in common.
std::vector<Selection> select_genes(const TrainingSet& training,
                                    std::span<const SelectOptions> options, Seed seed);

}  // namespace svmrce
