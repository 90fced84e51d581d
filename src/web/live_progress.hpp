#pragma once

#include <mutex>

#include "web/run.hpp"

namespace svmrce {

/// Carries a job's progress from its threads to those that answer the page.
class LiveProgress {
 public:
  void record(const Progress& progress);

  /// Fills in the progress and the curve.
  void show(RunView& view) const;

 private:
  mutable std::mutex mutex_;
  Progress progress_;
  std::size_t samples_ = 0;
  std::vector<SplitResult> splits_;  ///< Only what the curve needs.
};

}  // namespace svmrce
