#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <map>

#include "app/progress.hpp"
#include "core/error.hpp"
#include "io/tasks/packing.hpp"

namespace svmrce {

/// The saved work is that of other data, other options or another build.
class StaleCheckpoint : public InputError {
 public:
  using InputError::InputError;
};

/// The finished tasks of a long job and a log of its progress, in the folder OUT.partial. The
/// folder appears only after a few seconds. Each file in it stands alone and has a checksum, so
/// that a crash or a full disk costs no more than that file's tasks.
class Checkpoint {
 public:
  using Notifier = std::function<void(const std::string&)>;

  /// `job` tells this job from others. Saved work that does not fit, here or in `resume`, is
  /// given up with `discard_stale`, and otherwise throws `StaleCheckpoint`.
  Checkpoint(const std::filesystem::path& out, std::string job, bool discard_stale,
             Notifier notify);

  /// Turns to the job's next data set, and returns the tasks saved for it.
  FinishedTasks resume(const std::string& dataset, const std::string& data_checksum);

  /// Keeps a task of the current data set, and saves now and then. If saving fails, the job goes
  /// on.
  void record(std::size_t task, const SplitResult& result, const Progress& progress);

  /// Deletes what checkpoints wrote, once the results are in place.
  void remove() const;

 private:
  using Clock = std::chrono::steady_clock;

  void load(const std::filesystem::path& file);
  void reject(const std::filesystem::path& file, std::string_view difference);
  void save(const Progress& progress);

  std::filesystem::path folder_;
  std::string job_;
  bool discard_stale_;
  Notifier notify_;

  std::map<std::filesystem::path, CheckpointPiece> saved_;  ///< By earlier runs.
  std::vector<CheckpointPiece> unsaved_;                    ///< The last is the current data set's.
  /// Deleted only when there is new work to save, so that a mistyped command loses nothing.
  std::vector<std::filesystem::path> stale_;
  std::map<std::string, int> times_named_;
  bool in_use_ = false;
  bool has_saved_ = false;
  bool has_failed_ = false;

  Clock::time_point started_ = Clock::now();
  Clock::time_point next_save_;
};

}  // namespace svmrce
