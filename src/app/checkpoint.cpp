#include "app/checkpoint.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "app/build_identity.hpp"
#include "core/checksum.hpp"
#include "io/results/output_file.hpp"

namespace svmrce {
namespace {

namespace fs = std::filesystem;

constexpr std::chrono::seconds kFirstSaveAfter{3};
constexpr std::chrono::seconds kShortestSaveInterval{1};
constexpr std::chrono::seconds kLongestSaveInterval{60};
constexpr std::string_view kPieceEnding = ".svmrce-splits";
constexpr std::string_view kProgressLog = "progress.log";

fs::path checkpoint_folder_for(const fs::path& out) {
  fs::path whole = fs::absolute(out).lexically_normal();
  return (whole.has_filename() ? whole : whole.parent_path()).concat(".partial");
}

std::vector<fs::path> pieces_in(const fs::path& folder) {
  std::vector<fs::path> pieces;
  std::error_code absent;
  for (const fs::path& file : fs::directory_iterator(folder, absent)) {
    if (file.extension() == kPieceEnding) pieces.push_back(file);
  }
  return pieces;
}

}  // namespace

Checkpoint::Checkpoint(const fs::path& out, std::string job, bool discard_stale, Notifier notify)
    : folder_(checkpoint_folder_for(out)),
      job_(std::move(job)),
      discard_stale_(discard_stale),
      notify_(std::move(notify)),
      next_save_(started_ + kFirstSaveAfter) {
  for (const fs::path& file : pieces_in(folder_)) load(file);
}

void Checkpoint::load(const fs::path& file) {
  in_use_ = true;
  std::ostringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  CheckpointPiece piece;
  try {
    piece = unpack<CheckpointPiece>(bytes.view());
  } catch (const std::exception&) {
    return notify_(fmt::format("{} is damaged, so its splits are fitted again.", file.string()));
  }
  if (piece.build != build_identity()) return reject(file, "by another build, " + piece.build);
  if (piece.job != job_) return reject(file, "with other inputs or options: " + piece.job);
  saved_.emplace(file, std::move(piece));
}

void Checkpoint::reject(const fs::path& file, std::string_view difference) {
  if (!discard_stale_) {
    throw StaleCheckpoint(fmt::format(
        "{} holds an unfinished run {}. Repeat that run to resume it, choose another --out, or add "
        "--force to start afresh.",
        folder_.string(), difference));
  }
  stale_.push_back(file);
}

FinishedTasks Checkpoint::resume(const std::string& dataset, const std::string& data_checksum) {
  const std::string study = fmt::format("{} {}", dataset, ++times_named_[dataset]);
  // Two runs at once may both have saved a task.
  std::map<std::size_t, SplitResult> tasks;
  for (auto& [file, piece] : saved_) {
    if (piece.study != study) continue;
    if (piece.data_checksum != data_checksum) {
      reject(file, fmt::format("on data that have changed since ({})", dataset));
      continue;
    }
    for (auto& [task, result] : piece.tasks) tasks[task] = std::move(result);
  }
  if (!tasks.empty()) {
    notify_(fmt::format("Resuming from {}; splits done: {}.", folder_.string(), tasks.size()));
  }
  unsaved_.push_back({build_identity(), job_, study, data_checksum, {}});
  return {std::move_iterator(tasks.begin()), std::move_iterator(tasks.end())};
}

void Checkpoint::record(std::size_t task, const SplitResult& result, const Progress& progress) {
  unsaved_.back().tasks.emplace_back(task, result);
  const Clock::time_point now = Clock::now();
  if (now < next_save_) return;
  // A run of days should not leave a file for every second.
  next_save_ = now + std::clamp<Clock::duration>((now - started_) / 50, kShortestSaveInterval,
                                                 kLongestSaveInterval);
  try {
    save(progress);
  } catch (const std::system_error& error) {
    if (std::exchange(has_failed_, true)) return;
    notify_(fmt::format("Progress cannot be saved in {}: {}. The run goes on, and will try again.",
                        folder_.string(), error.code().message()));
    return;
  }
  if (std::exchange(has_saved_, true)) return;
  notify_(fmt::format("Progress is saved in {}. If this run stops, repeat it to resume.",
                      folder_.string()));
}

void Checkpoint::save(const Progress& progress) {
  in_use_ = true;
  fs::create_directories(folder_);
  for (const fs::path& file : std::exchange(stale_, {})) fs::remove(file);
  std::ofstream(folder_ / kProgressLog, std::ios::app)
      << fmt::format("{:%F %T} UTC {}: {}\n", fmt::gmtime(std::time(nullptr)), progress.dataset,
                     fitting_text(progress));
  for (CheckpointPiece& piece : unsaved_) {
    if (piece.tasks.empty()) continue;
    const std::string bytes = pack(piece);
    const fs::path file = folder_ / fmt::format("{:016x}{}", checksum(bytes), kPieceEnding);
    try {
      write_file(file, bytes);
    } catch (const std::system_error&) {
      fs::remove(file);
      throw;
    }
    piece.tasks = FinishedTasks();
  }
}

void Checkpoint::remove() const {
  if (!in_use_) return;
  std::error_code ignored;
  for (const fs::path& file : pieces_in(folder_)) fs::remove(file, ignored);
  fs::remove(folder_ / kProgressLog, ignored);
  if (fs::is_directory(folder_, ignored)) fs::remove(folder_, ignored);
}

}  // namespace svmrce
