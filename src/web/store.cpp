#include "web/store.hpp"

#include <fmt/format.h>
#include <sys/file.h>

#include <algorithm>
#include <fstream>
#include <sstream>

#include "core/error.hpp"
#include "io/results/output_file.hpp"
#include "web/secret.hpp"

namespace svmrce {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kStoreLock = "svmrce.lock";
constexpr std::string_view kUploadName = ".name";
constexpr std::string_view kUploadContent = "content";

Names ids_in(const fs::path& folder) {
  Names ids;
  for (const auto& entry : fs::directory_iterator(folder)) {
    if (std::string id = entry.path().filename(); has_secret_form(id)) ids.push_back(std::move(id));
  }
  return ids;
}

// Readers take a title or a sample's name from it, and the run's command shows it.
std::string plain_file_name(std::string name) {
  constexpr std::size_t kLongestName = 240;
  if (name.empty() || name.size() > kLongestName) {
    throw InputError(
        fmt::format("A file's name must take 1 to {} bytes. Rename it.", kLongestName));
  }
  std::ranges::replace_if(
      name, [](unsigned char c) { return c < ' ' || c == '/' || c == '\\'; }, '_');
  if (name.front() == '.') name.front() = '_';
  return name;
}

}  // namespace

std::string stored_bytes(const fs::path& path) {
  std::ostringstream bytes;
  bytes << std::ifstream(path, std::ios::binary).rdbuf();
  return std::move(bytes).str();
}

Store::Store(const fs::path& folder) {
  try {
    fs::create_directories(folder);
    folder_ = fs::canonical(folder);
    claim_folder();
    fs::remove_all(folder_ / "scratch");
    for (const char* part : {"uploads", "runs", "scratch"}) fs::create_directory(folder_ / part);
  } catch (const std::system_error& error) {
    throw InputError(fmt::format("Cannot keep runs in {}: {}. Choose another place with --folder.",
                                 folder.string(), error.code().message()));
  }
  release_uploads(fmt::format("{}", fmt::join(ids_in(folder_ / "uploads"), " ")));
}

void Store::claim_folder() {
  if (!fs::is_empty(folder_) && !fs::exists(folder_ / kStoreLock)) {
    throw InputError(fmt::format("{} holds other files. Give --folder a new or empty folder.",
                                 folder_.string()));
  }
  fs::permissions(folder_, fs::perms::owner_all);
  // Closed on exec, or a browser that the server opens would go on holding the lock.
  lock_.reset(std::fopen((folder_ / kStoreLock).c_str(), "ae"));
  if (lock_ && flock(fileno(lock_.get()), LOCK_EX | LOCK_NB) == 0) return;
  if (errno != EWOULDBLOCK) throw std::system_error(errno, std::generic_category());
  throw InputError(
      fmt::format("Another 'svmrce serve' is using {0}. Open {0}/open.html to go to its page, or "
                  "choose another place with --folder.",
                  folder_.string()));
}

fs::path Store::new_scratch_path() const { return folder_ / "scratch" / new_secret(); }

void Store::replace_file(const fs::path& path, std::string_view text) const {
  const fs::path fresh = new_scratch_path();
  write_file(fresh, text);
  fs::rename(fresh, path);
}

std::string Store::add_upload(const std::string& name,
                              const std::function<void(std::ostream&)>& write) {
  const std::string file_name = plain_file_name(name);
  const fs::path arriving = new_scratch_path();
  std::string id = arriving.filename();
  fs::create_directory(arriving);
  try {
    write_file(arriving / kUploadName, file_name);
    std::ofstream file(arriving / kUploadContent, std::ios::binary);
    write(file);
    file.close();
    if (!file) throw std::system_error(errno, std::generic_category(), "Cannot store " + file_name);
    fs::rename(arriving, folder_ / "uploads" / id);
  } catch (...) {
    fs::remove_all(arriving);
    throw;
  }
  return id;
}

Upload Store::upload(const std::string& id) const {
  if (has_secret_form(id)) {
    const fs::path folder = folder_ / "uploads" / id;
    const std::string name = stored_bytes(folder / kUploadName);
    if (!name.empty()) return {name, folder / kUploadContent};
    // An upload without that record is one file under its own name.
    std::error_code absent;
    const fs::directory_iterator file(folder, absent);
    if (file != fs::directory_iterator()) return {file->path().filename(), file->path()};
  }
  throw InputError(
      "One of the files is not stored here. Remove it from the list and add it again.");
}

// Ids are sought in the records' text, so that a run of a later format keeps its files too.
void Store::release_uploads(std::string_view text) {
  const std::lock_guard lock(releasing_);
  std::string in_use = draft();
  for (const std::string& id : run_ids()) in_use += run_record(id);
  for (const std::string& id : ids_in(folder_ / "uploads")) {
    if (text.find(id) != std::string_view::npos && in_use.find(id) == std::string::npos) {
      fs::remove_all(folder_ / "uploads" / id);
    }
  }
}

std::string Store::draft() const { return stored_bytes(folder_ / "draft.json"); }

void Store::save_draft(std::string_view text) { replace_file(folder_ / "draft.json", text); }

Names Store::run_ids() const { return ids_in(folder_ / "runs"); }

std::string Store::run_record(const std::string& id) const {
  return stored_bytes(folder_ / "runs" / id / "run.json");
}

void Store::save_run_record(const std::string& id, std::string_view text) {
  fs::create_directory(folder_ / "runs" / id);
  replace_file(folder_ / "runs" / id / "run.json", text);
}

fs::path Store::results(const std::string& id) const { return folder_ / "runs" / id / "results"; }

void Store::remove_run(const std::string& id) {
  const std::string record = run_record(id);
  fs::remove_all(folder_ / "runs" / id);
  release_uploads(record);
}

}  // namespace svmrce
