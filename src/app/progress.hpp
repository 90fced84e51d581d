#pragma once

#include <chrono>
#include <functional>
#include <string>

#include "study/split_result.hpp"

namespace svmrce {

enum class Stage { reading, fitting, finishing, writing };
constexpr auto names_of(Stage) { return enum_names("reading", "fitting", "finishing", "writing"); }

struct Progress {
  Stage stage = Stage::reading;
  std::string dataset;
  std::size_t done = 0;  ///< Tasks, while fitting.
  std::size_t total = 0;
  std::size_t resumed = 0;  ///< Of those done, how many an earlier run had saved.
  std::size_t samples = 0;
  std::chrono::duration<double> elapsed = {};  ///< Since the fitting began.
  /// The split that has just finished, unless its labels were shuffled. Valid during the call.
  const SplitResult* split = nullptr;
};

/// "30 of 100 splits, 2 min left".
std::string fitting_text(const Progress& progress);

/// Hears of a job as it goes: from any of its threads, but one at a time. Throwing stops the job.
using Observer = std::function<void(const Progress&)>;

}  // namespace svmrce
