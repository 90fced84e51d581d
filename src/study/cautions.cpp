#include "study/cautions.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "study/procedure_summary.hpp"

namespace svmrce {
namespace {

using BatchCounts = std::vector<std::array<std::size_t, 2>>;

BatchCounts count_by_batch(const Dataset& data, IndexSpan samples) {
  BatchCounts counts(data.batch_names.size());
  for (const Index sample : samples) ++counts[data.batches[sample]][data.subjects.labels[sample]];
  return counts;
}

// Each held-out sample is scored by the share of positives among its batch's training samples,
// which one imaginary sample draws towards the share in all batches.
double auc_of_batch_alone(const Dataset& data, IndexSpan test) {
  const Indices train = holding_out(test, data.samples.size()).train;
  const BatchCounts counts = count_by_batch(data, train);
  const double overall =
      1.0 * std::ranges::count(gather(data.subjects.labels, train), 1) / train.size();
  std::vector<float> decisions;
  for (const Index sample : test) {
    const auto [negatives, positives] = counts[data.batches[sample]];
    decisions.push_back((positives + overall) / (positives + negatives + 1));
  }
  return auc_of(gather(data.subjects.labels, test), decisions);
}

void note_small_test_sets(const Results& results, Notes& notes) {
  const Dataset& data = results.dataset();
  for (const bool positive : {true, false}) {
    std::size_t most = 0;
    for (const SplitResult& split : results.splits) {
      const Labels labels = gather(data.subjects.labels, split.test);
      most = std::max<std::size_t>(most, std::ranges::count(labels, positive));
    }
    if (most > 2) continue;
    notes.push_back(fmt::format(
        "Each test set holds only {} of '{}', so single splits scatter widely. Read the mean and "
        "its interval.",
        most == 1 ? "1 sample" : "1 or 2 samples", positive ? data.positive : data.negative));
    return;
  }
}

}  // namespace

BatchCheck check_batches(const Results& results) {
  const Dataset& data = results.dataset();
  std::vector<Metrics> alone(results.splits.size());
  std::vector<double> panel_gains;
  for (std::size_t i = 0; i < alone.size(); ++i) {
    const SplitResult& split = results.splits[i];
    alone[i][Metric::auc] = auc_of_batch_alone(data, split.test);
    panel_gains.push_back(split.procedures.front().metrics[Metric::auc] - alone[i][Metric::auc]);
  }
  const double ratio = test_ratio_of(results.splits, data.samples.size());
  const Estimate auc = estimate_metrics(alone, ratio, evidence_of(data.subjects))[Metric::auc];
  return {count_by_batch(data, first_indices(data.samples.size())), auc,
          auc.low > 0.5 && corrected_estimate(panel_gains, ratio).low <= 0};
}

Notes cautions(const Results& results) {
  Notes notes;
  if (results.batch && results.batch->auc.low > 0.5) {
    notes.push_back(fmt::format(
        "Class is confounded with batch: batch alone predicts it with an AUC of {:.2f}{}.",
        results.batch->auc.mean,
        results.batch->explains_result ? ", and the panel does not clearly do better" : ""));
  }
  note_small_test_sets(results, notes);

  const std::size_t wanted = results.study.procedures.front().panel;
  const std::size_t found = results.headline().panel.genes.size();
  if (found < wanted && !results.study.procedures.front().select.combine) {
    notes.push_back(fmt::format("The panel has {} genes and not {}, as the method ranked no more.",
                                found, wanted));
  }
  return notes;
}

}  // namespace svmrce
