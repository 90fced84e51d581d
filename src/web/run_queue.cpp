#include "web/run_queue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/scope_exit.hpp>

#include "app/job.hpp"
#include "core/error.hpp"
#include "io/results/result_folder.hpp"
#include "io/table.hpp"
#include "web/secret.hpp"

namespace svmrce {
namespace {

// A run that takes the server down, as by using up the memory, must not do so at every start.
constexpr int kMostCrashes = 3;

auto& entry_of_run(auto& entries, const std::string& id) {
  const auto found = entries.find(id);
  if (found == entries.end()) throw InputError("There is no such run. It may have been deleted.");
  return found->second;
}

Run new_run(const Store& store, const Form& form) {
  if (form.command != Command::run && form.command != Command::compare &&
      form.command != Command::tune) {
    throw InputError("Only run, compare and tune can be queued.");
  }
  const auto [paths, settings, names] = with_file_names(form, store);
  const Names inputs(paths.begin(), paths.end());
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  Run run;
  run.id = new_secret();
  run.created = std::chrono::duration_cast<std::chrono::milliseconds>(now).count();
  run.form = form;
  run.names = names;
  run.title = data_name(paths.front());
  if (paths.size() > 1) run.title += fmt::format(" and {} more", paths.size() - 1);
  run.command_line = command_line(form.command, inputs, settings);
  return run;
}

}  // namespace

RunQueue::RunQueue(Store& store) : store_(store) {
  for (const std::string& id : store.run_ids()) {
    Run run = parse_run_record(id, store.run_record(id));
    if (run.state == RunState::running) {
      const bool gives_up = ++run.crashes >= kMostCrashes;
      if (gives_up) {
        run.messages = {fmt::format(
            "svmrce was killed {} times during this run, perhaps for want of memory. Try fewer "
            "threads, or a smaller filter.",
            run.crashes)};
      }
      set_state(run, gives_up ? RunState::failed : RunState::queued);
    }
    entries_[id] = {std::move(run), new_secret()};
  }
  worker_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

void RunQueue::set_state(Run& run, RunState state) {
  run.state = state;
  changed_.notify_all();
  store_.save_run_record(run.id, run_record(run));
}

std::string RunQueue::submit(const Form& form) {
  Run run = new_run(store_, form);
  const std::lock_guard lock(mutex_);
  set_state(run, RunState::queued);
  entries_[run.id] = {run, new_secret()};
  return run.id;
}

std::vector<Run> RunQueue::runs() const {
  const std::lock_guard lock(mutex_);
  std::vector<Run> runs;
  runs.reserve(entries_.size());
  for (const auto& [id, entry] : entries_) runs.push_back(entry.run);
  std::ranges::sort(runs, std::greater(), &Run::created);
  return runs;
}

RunView RunQueue::view(const std::string& id, std::chrono::milliseconds wait) const {
  std::unique_lock lock(mutex_);
  changed_.wait_for(lock, wait,
                    [&] { return entry_of_run(entries_, id).run.state > RunState::running; });
  const Entry entry = entry_of_run(entries_, id);
  lock.unlock();
  RunView view;
  view.run = entry.run;
  view.results_key = entry.results_key;
  if (entry.live) entry.live->show(view);
  if (entry.run.state == RunState::done) view.files = result_files(store_.results(id));
  return view;
}

void RunQueue::cancel(const std::string& id) {
  const std::lock_guard lock(mutex_);
  Entry& entry = entry_of_run(entries_, id);
  entry.cancelled = true;
  if (entry.execution != nullptr) entry.execution->cancel();
  if (entry.run.state == RunState::queued) set_state(entry.run, RunState::cancelled);
}

void RunQueue::remove(const std::string& id) {
  const std::lock_guard lock(mutex_);
  if (entry_of_run(entries_, id).run.state == RunState::running) {
    throw InputError("This run is still going. Cancel it first.");
  }
  store_.remove_run(id);
  entries_.erase(id);
}

std::optional<std::filesystem::path> RunQueue::results_for(std::string_view key) const {
  const std::lock_guard lock(mutex_);
  for (const auto& [id, entry] : entries_) {
    if (same_secret(key, entry.results_key)) return store_.results(id);
  }
  return std::nullopt;
}

RunQueue::Entry* RunQueue::oldest_queued() {
  Entry* oldest = nullptr;
  for (auto& [id, entry] : entries_) {
    if (entry.run.state != RunState::queued) continue;
    if (oldest == nullptr || entry.run.created < oldest->run.created) oldest = &entry;
  }
  return oldest;
}

void RunQueue::work(const std::stop_token& stop) {
  std::unique_lock lock(mutex_);
  while (changed_.wait(lock, stop, [&] { return oldest_queued() != nullptr; }) &&
         !stop.stop_requested()) {
    Entry& entry = *oldest_queued();
    entry.run.state = RunState::running;
    entry.live = std::make_shared<LiveProgress>();
    lock.unlock();
    RunState outcome = RunState::failed;
    Names messages;
    try {
      carry_out(entry, stop, messages);
      outcome = RunState::done;
    } catch (const Cancelled&) {
      outcome = RunState::cancelled;
    } catch (const std::bad_alloc&) {
      messages.emplace_back("Out of memory. Try fewer threads, or a smaller filter.");
    } catch (const std::exception& error) {
      messages.emplace_back(error.what());
    }
    lock.lock();
    if (outcome == RunState::cancelled && !entry.cancelled) outcome = RunState::queued;
    entry.live.reset();
    entry.run.messages = std::move(messages);
    try {
      set_state(entry.run, outcome);
    } catch (const std::exception& error) {
      entry.run.messages.emplace_back(error.what());
    }
  }
}

void RunQueue::carry_out(Entry& entry, const std::stop_token& stop, Names& messages) {
  store_.save_run_record(entry.run.id, run_record(entry.run));
  const NamedForm named = with_file_names(entry.run.form, store_);
  const Job job{entry.run.form.command, named.inputs, named.settings, store_.results(entry.run.id),
                true};
  JobHooks hooks;
  hooks.on_progress = [&](const Progress& progress) { entry.live->record(progress); };
  hooks.on_failure = [&](const std::string& message) { messages.push_back(message); };

  Execution execution(job.settings.threads);
  const std::stop_callback on_stop(stop, [&] { execution.cancel(); });
  const auto expose = [&](Execution* current) {
    const std::lock_guard lock(mutex_);
    entry.execution = current;
    if (entry.cancelled) execution.cancel();
  };
  expose(&execution);
  BOOST_SCOPE_EXIT_ALL(&) { expose(nullptr); };
  execution.run([&] { run_job(job, hooks); });
}

}  // namespace svmrce
