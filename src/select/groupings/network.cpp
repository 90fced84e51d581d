// SVM-RNE's modules, grown as GXNA (Nacu et al. 2007) grows them: from each gene, add the neighbour
// of highest |t| again and again; then hide the modules that mostly repeat a better one.

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/order.hpp"
#include "select/groupings.hpp"
#include "select/groupings/rows.hpp"

namespace svmrce {
namespace {

constexpr std::size_t kModuleGenes = 15;
constexpr double kModuleSizeExponent = 0.6;
constexpr double kMostModuleOverlap = 0.75;
/// Stands in for the infinite t of a gene with no variance within the classes.
constexpr float kLargestModuleT = 1e6F;

class ModuleFinder {
 public:
  explicit ModuleFinder(const TrainingSet& training) {
    const KnownRows rows(training);
    for (Index row = 0; row < training.genes(); ++row) {
      const Indices& known = training.knowledge.neighbours[training.dataset_genes[row]];
      in_network_.push_back(!known.empty());
      neighbours_.push_back(rows.of(known));
      strength_.push_back(std::min(std::abs(training.t[row]), kLargestModuleT));
      mean_strength_ += strength_.back() / training.genes();
    }
    if (std::ranges::count(in_network_, true) == 0) {
      throw InputError(
          "None of the genes that passed the filter is in the network. Keep more genes with "
          "--filter (or all, with --filter none), or give a network that covers more of them.");
    }
  }

  std::vector<Group> operator()(IndexSpan genes, std::size_t /*wanted*/, Seed /*seed*/) const {
    std::vector<bool> is_free = membership(genes, neighbours_.size());
    std::vector<Indices> modules;
    for (const Index root : genes) {
      if (in_network_[root]) modules.push_back(grown_from(root, is_free));
    }
    // A lone gene is no module, unless the genes have no link at all among them.
    const auto is_lone = [](const Indices& members) { return members.size() == 1; };
    if (!std::ranges::all_of(modules, is_lone)) std::erase_if(modules, is_lone);
    return distinct(modules);
  }

 private:
  /// Leaves `is_free` as it found it.
  Indices grown_from(Index root, std::vector<bool>& is_free) const {
    Indices members;
    // Rows are in order of |t|, so a member's first free neighbour is its best.
    for (Index next = root; next != kNoIndex;) {
      members.push_back(next);
      is_free[next] = false;
      next = kNoIndex;
      if (members.size() == kModuleGenes) break;
      for (const Index member : members) {
        const Indices& around = neighbours_[member];
        const auto best = std::ranges::find_if(around, [&](Index g) { return is_free[g]; });
        if (best != around.end() && strength_[*best] > 0) next = std::min(next, *best);
      }
    }
    for (const Index member : members) is_free[member] = true;
    std::ranges::sort(members);
    return members;
  }

  double score_of(const Indices& members) const {
    double excess = 0;
    for (const Index member : members) excess += strength_[member] - mean_strength_;
    return excess / std::pow(members.size(), kModuleSizeExponent);
  }

  std::vector<Group> distinct(const std::vector<Indices>& modules) const {
    std::vector<double> scores;
    for (const Indices& members : modules) scores.push_back(score_of(members));
    std::vector<Group> shown;
    std::vector<Indices> shown_with(neighbours_.size());
    Indices shared;
    for (const Index m : best_first(scores)) {
      shared.assign(shown.size(), 0);
      Index most_shared = 0;
      for (const Index gene : modules[m]) {
        for (const Index other : shown_with[gene]) {
          most_shared = std::max(most_shared, ++shared[other]);
        }
      }
      if (most_shared > kMostModuleOverlap * modules[m].size()) continue;
      for (const Index gene : modules[m]) shown_with[gene].push_back(shown.size());
      shown.push_back({modules[m]});
    }
    return shown;
  }

  std::vector<bool> in_network_;
  std::vector<Indices> neighbours_;
  std::vector<double> strength_;
  double mean_strength_ = 0;
};

}  // namespace

Grouping network_grouping(const TrainingSet& training) {
  return {ModuleFinder(training), {.fraction = 0.1}};
}

}  // namespace svmrce
