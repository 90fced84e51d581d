#include "app/task_pool.hpp"

#include <mutex>

#include "app/checkpoint.hpp"
#include "core/parallel.hpp"

namespace svmrce {

void fit_on_threads(const Plan& plan, std::span<const std::size_t> tasks, const TaskSink& sink) {
  parallel_for(tasks.size(), [&](std::size_t i) { sink(tasks[i], plan.run(tasks[i])); });
}

std::vector<SplitResult> run_tasks(const Plan& plan, const Observer& observer, const TaskPool& pool,
                                   Checkpoint* checkpoint) {
  const std::string& name = plan.data()->dataset().name;
  std::vector<SplitResult> results(plan.tasks());
  if (checkpoint != nullptr) {
    for (auto& [task, result] : checkpoint->resume(name, plan.data_checksum())) {
      results.at(task) = std::move(result);
    }
  }
  std::vector<std::size_t> missing;
  for (std::size_t task = 0; task < results.size(); ++task) {
    if (results[task].procedures.empty()) missing.push_back(task);
  }

  const std::size_t resumed = results.size() - missing.size();
  Progress progress{Stage::fitting, name,    resumed,
                    results.size(), resumed, plan.data()->dataset().samples.size()};
  const auto started = std::chrono::steady_clock::now();
  observer(progress);
  std::mutex observing;
  pool(plan, missing, [&](std::size_t task, SplitResult result) {
    results.at(task) = std::move(result);
    const std::lock_guard lock(observing);
    ++progress.done;
    progress.elapsed = std::chrono::steady_clock::now() - started;
    progress.split = task < plan.splits().size() ? &results[task] : nullptr;
    if (checkpoint != nullptr) checkpoint->record(task, results[task], progress);
    observer(progress);
  });
  return results;
}

}  // namespace svmrce
