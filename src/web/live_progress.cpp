#include "web/live_progress.hpp"

#include "report/report.hpp"
#include "study/procedure_summary.hpp"

namespace svmrce {

void LiveProgress::record(const Progress& progress) {
  const std::lock_guard lock(mutex_);
  if (progress.stage == Stage::fitting) {
    if (progress.done == progress.resumed) splits_.clear();
    samples_ = progress.samples;
  }
  progress_ = progress;
  progress_.split = nullptr;

  // More splits than this no longer move the curve, and would slow every answer.
  constexpr std::size_t kMostSplitsDrawn = 1000;
  if (progress.split == nullptr || splits_.size() == kMostSplitsDrawn) return;
  SplitResult& split = splits_.emplace_back();
  split.test = progress.split->test;
  split.procedures.emplace_back().levels = progress.split->procedures.front().levels;
}

void LiveProgress::show(RunView& view) const {
  std::unique_lock lock(mutex_);
  view.progress = progress_;
  const std::vector<SplitResult> splits = splits_;
  const std::size_t samples = samples_;
  lock.unlock();
  if (splits.empty()) return;
  const auto levels = summarise_levels(splits, test_ratio_of(splits, samples));
  if (!levels.empty()) view.curve = levels_chart(levels);
}

}  // namespace svmrce
