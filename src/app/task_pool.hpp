#pragma once

#include <functional>
#include <span>

#include "app/progress.hpp"
#include "study/plan.hpp"

namespace svmrce {

class Checkpoint;

/// Takes the result of a task, from any thread.
using TaskSink = std::function<void(std::size_t task, SplitResult)>;

/// Fits the given tasks of a plan, in any order and place, and hands each to the sink once.
using TaskPool = std::function<void(const Plan&, std::span<const std::size_t>, const TaskSink&)>;

/// The `TaskPool` that uses the threads of the current `Execution`.
void fit_on_threads(const Plan& plan, std::span<const std::size_t> tasks, const TaskSink& sink);

/// The results of all of a plan's tasks, in order. `pool` fits those that `checkpoint` lacks.
std::vector<SplitResult> run_tasks(const Plan& plan, const Observer& observer,
                                   const TaskPool& pool = fit_on_threads,
                                   Checkpoint* checkpoint = nullptr);

}  // namespace svmrce
