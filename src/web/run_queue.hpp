#pragma once

#include <condition_variable>
#include <optional>
#include <thread>

#include "core/parallel.hpp"
#include "web/live_progress.hpp"

namespace svmrce {

/// The store's runs, and the thread that works through them, oldest first.
class RunQueue {
 public:
  /// Queues again whatever an earlier server left unfinished. Destruction stops the current run.
  explicit RunQueue(Store& store);

  /// Returns the new run's id. Throws `InputError` for a form that could not start.
  std::string submit(const Form& form);

  /// Newest first.
  std::vector<Run> runs() const;

  // These throw `InputError` if there is no such run.
  /// Waits that long for the run to end.
  RunView view(const std::string& id, std::chrono::milliseconds wait = {}) const;
  void cancel(const std::string& id);
  /// Refuses a run that is going.
  void remove(const std::string& id);

  /// The result folder that a `RunView::results_key` opens.
  std::optional<std::filesystem::path> results_for(std::string_view key) const;

 private:
  struct Entry {
    Run run;
    std::string results_key;
    std::shared_ptr<LiveProgress> live = {};
    Execution* execution = nullptr;
    bool cancelled = false;
  };

  Entry* oldest_queued();
  void set_state(Run& run, RunState state);
  void work(const std::stop_token& stop);
  void carry_out(Entry& entry, const std::stop_token& stop, Names& messages);

  Store& store_;
  mutable std::mutex mutex_;
  mutable std::condition_variable_any changed_;
  std::map<std::string, Entry> entries_;
  std::jthread worker_;
};

}  // namespace svmrce
