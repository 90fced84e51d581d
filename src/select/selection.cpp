#include "select/selection.hpp"

#include <algorithm>
#include <stdexcept>
#include <tuple>

#include "core/error.hpp"
#include "select/combination.hpp"
#include "select/comparators.hpp"
#include "select/comparators/rfe.hpp"
#include "select/consensus.hpp"
#include "select/groupings.hpp"

namespace svmrce {
namespace {

Selection plain_ranking(Indices ranking) {
  Selection selection;
  selection.ranking = std::move(ranking);
  return selection;
}

// `scorer` is set for the methods that score groups.
Selection run_method(const TrainingSet& training, const SelectOptions& options, GroupScorer* scorer,
                     Seed seed) {
  const auto eliminate_by = [&](const Grouping& grouping) {
    return eliminate(training, grouping, *scorer, options, seed);
  };
  switch (options.method) {
    case Method::rce:
      return eliminate_by(kmeans_grouping(training));
    case Method::ec:
      return eliminate_by(ensemble_grouping(training, options));
    case Method::groups:
      return eliminate_by(gene_set_grouping(training));
    case Method::network:
      return eliminate_by(network_grouping(training));
    case Method::ife:
      return eliminate_by(thinning_grouping(training, options));
    case Method::consensus:
      return select_by_consensus(training, *scorer, options, seed);
    case Method::ttest:
      return plain_ranking(first_indices(training.genes()));
    case Method::rfe:
      return plain_ranking(
          rank_by_rfe(training, first_indices(training.genes()), options.learner, seed));
    case Method::ig:
      return rank_by_information_gain(training, options, seed);
    case Method::mrmr:
      return rank_by_mrmr(training, options, seed);
    case Method::imrelief:
      return rank_by_irelief(training, options, seed);
    case Method::slimpls:
      return rank_by_slimpls(training, options, seed);
    case Method::osfs:
      return rank_by_osfs(training, options, seed);
    case Method::smkl:
      return rank_by_smkl(training, options, seed);
  }
  throw std::logic_error("unknown method");
}

bool score_alike(const SelectOptions& a, const SelectOptions& b) {
  const auto scoring = [](const SelectOptions& o) {
    return std::tie(o.learner, o.inner_folds, o.inner_repeats, o.inner_test_fraction);
  };
  return scoring(a) == scoring(b);
}

}  // namespace

void check_knowledge(Method method, const GeneKnowledge& knowledge) {
  if (method == Method::groups && knowledge.sets.empty()) {
    throw InputError("The method 'groups' needs gene sets. Give them with --groups FILE.");
  }
  if (method == Method::network && knowledge.neighbours.empty()) {
    throw InputError("The method 'network' needs a network. Give it with --network FILE.");
  }
}

std::vector<Selection> select_genes(const TrainingSet& training,
                                    std::span<const SelectOptions> options, Seed seed) {
  std::vector<Selection> selections(options.size());
  if (training.genes() == 0) return selections;

  const bool with_auc = std::ranges::any_of(
      options, [](const SelectOptions& o) { return o.weights[Metric::auc] > 0; });
  std::unique_ptr<GroupScorer> scorer;
  const SelectOptions* scorer_options = nullptr;
  for (std::size_t i = 0; i < options.size(); ++i) {
    const SelectOptions& own = options[i];
    check_knowledge(own.method, training.knowledge);
    if (const std::size_t twin = std::ranges::find(options, own) - options.begin(); twin < i) {
      selections[i] = selections[twin];
      continue;
    }
    if (scores_groups(own.method) && !(scorer_options && score_alike(*scorer_options, own))) {
      scorer = std::make_unique<GroupScorer>(training, own, with_auc, seed / "score");
      scorer_options = &own;
    }
    selections[i] = run_method(training, own, scorer.get(), seed / "method");
    if (own.combine && scores_groups(own.method)) {
      keep_best_combination(selections[i], *scorer, own.weights);
    }
  }
  return selections;
}

Selection select_genes(const TrainingSet& training, const SelectOptions& options, Seed seed) {
  return std::move(select_genes(training, std::span(&options, 1), seed).front());
}

}  // namespace svmrce
