#pragma once

#include <cstdio>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <ostream>

#include "core/types.hpp"

namespace svmrce {

inline constexpr std::uint64_t kMaxUploadBytes = 4'000'000'000;

/// Empty if the file cannot be read.
std::string stored_bytes(const std::filesystem::path& path);

struct Upload {
  std::string name;  ///< As the user knows it.
  std::filesystem::path path;
};

/// The private folder of one server:
///
///     uploads/ID/{.name,content}    runs/ID/{run.json,results/}    draft.json    scratch/
///
/// The server makes every ID, and clients refer to nothing else.
class Store {
 public:
  /// Throws `InputError` if the folder holds other things, or another server is using it.
  explicit Store(const std::filesystem::path& folder);

  const std::filesystem::path& folder() const { return folder_; }

  /// Stores what `write` writes, and returns its id. Nothing stays if `write` throws.
  std::string add_upload(const std::string& name, const std::function<void(std::ostream&)>& write);
  /// Throws `InputError` if there is no such upload.
  Upload upload(const std::string& id) const;
  /// Deletes those uploads whose ids occur in `text`, unless a run or the draft mentions them.
  void release_uploads(std::string_view text);

  /// The page's unsent forms, in a shape that only the page knows.
  std::string draft() const;
  void save_draft(std::string_view text);

  Names run_ids() const;
  std::string run_record(const std::string& id) const;
  void save_run_record(const std::string& id, std::string_view text);
  std::filesystem::path results(const std::string& id) const;
  /// With its results, and the uploads that only it used.
  void remove_run(const std::string& id);

 private:
  struct CloseLock {
    void operator()(std::FILE* file) const { std::fclose(file); }
  };

  void claim_folder();
  /// A path that is new, and whose contents do not outlive a restart.
  std::filesystem::path new_scratch_path() const;
  void replace_file(const std::filesystem::path& path, std::string_view text) const;

  std::filesystem::path folder_;
  std::unique_ptr<std::FILE, CloseLock> lock_;
  std::mutex releasing_;
};

}  // namespace svmrce
