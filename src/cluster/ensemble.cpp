#include "cluster/ensemble.hpp"

#include <algorithm>

#include "cluster/hierarchy.hpp"
#include "cluster/kmeans.hpp"

namespace svmrce {
namespace {

// Splits the classes of `labels` by a run's clusters, and returns one member of each new class.
Indices refine_classes(Indices& labels, std::size_t classes, IndexSpan run, std::size_t k) {
  Indices renamed(classes * k, kNoIndex);
  Indices members;
  for (Index gene = 0; gene < labels.size(); ++gene) {
    Index& label = renamed[labels[gene] * k + run[gene]];
    if (label == kNoIndex) {
      label = members.size();
      members.push_back(gene);
    }
    labels[gene] = label;
  }
  return members;
}

Matrix hamming_distances(const std::vector<Indices>& runs, IndexSpan genes) {
  Matrix distances(genes.size(), genes.size());
  for (const Indices& run : runs) {
    const Indices labels = gather(run, genes);
    for (std::size_t a = 0; a < genes.size(); ++a) {
      for (std::size_t b = 0; b < genes.size(); ++b) distances(a, b) += labels[a] != labels[b];
    }
  }
  return distances;
}

}  // namespace

Indices ensemble_clusters(const Matrix& profiles, IndexSpan genes, std::size_t max_k,
                          std::size_t distance, Seed seed) {
  std::vector<KmeansRun> wanted;
  for (std::size_t k = 2; k <= std::min(max_k, genes.size()); ++k)
    wanted.push_back({k, seed / (k - 2)});
  const std::vector<Indices> runs = kmeans_runs(profiles, genes, wanted);

  Indices labels(genes.size());
  Indices members{0};
  for (std::size_t i = 0; i < runs.size(); ++i) {
    members = refine_classes(labels, members.size(), runs[i], i + 2);
  }
  if (distance == 0 || members.size() < 2) return labels;
  const auto joins = agglomerate(hamming_distances(runs, members), Linkage::complete);
  return gather(cut_tree(joins, distance), labels);
}

}  // namespace svmrce
