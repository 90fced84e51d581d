#include "io/results/result_folder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <random>

#include "core/error.hpp"

namespace svmrce {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kManifest = ".svmrce-files";

bool lies_within(const fs::path& file, const fs::path& folder) {
  const fs::path relative = fs::weakly_canonical(file).lexically_relative(folder);
  return !relative.empty() && *relative.begin() != "..";
}

/// A hidden folder that goes with this object. Renaming works only within a file system, so it lies
/// in the nearest folder to the target that exists.
struct StagingFolder {
  explicit StagingFolder(fs::path target) : path(std::move(target)) {
    while (!fs::exists(path)) path = path.parent_path();
    path /= fmt::format(".svmrce-{:08x}.tmp", std::random_device()());
    fs::create_directory(path);
  }
  StagingFolder(const StagingFolder&) = delete;
  StagingFolder& operator=(const StagingFolder&) = delete;
  ~StagingFolder() {
    std::error_code ignored;
    fs::remove_all(path, ignored);
  }

  fs::path path;
};

// The folder itself stays: it may hold the user's own files, or be their working directory.
void replace_earlier_results(const fs::path& path, const fs::path& staging, const Names& names) {
  const Names earlier = result_files(path);
  for (const std::string& name : names) {
    if (fs::exists(path / name) && std::ranges::count(earlier, name) == 0) {
      throw InputError(fmt::format(
          "{} was not written by svmrce, so it is not replaced. Move it, or choose another folder "
          "with --out.",
          (path / name).string()));
    }
  }
  for (const std::string& name : earlier) {
    fs::remove(path / name);
    for (fs::path folder = fs::path(name).parent_path();
         !folder.empty() && fs::is_empty(path / folder); folder = folder.parent_path()) {
      fs::remove(path / folder);
    }
  }
  fs::rename(staging / kManifest, path / kManifest);
  for (const std::string& name : names) {
    fs::create_directories((path / name).parent_path());
    fs::rename(staging / name, path / name);
  }
}

}  // namespace

Names result_files(const fs::path& path) {
  const fs::path folder = fs::weakly_canonical(path);
  std::ifstream manifest(folder / kManifest);
  Names names;
  for (std::string name; std::getline(manifest, name);) {
    if (lies_within(folder / name, folder) && fs::is_regular_file(folder / name)) {
      names.push_back(name);
    }
  }
  return names;
}

ResultFolder::ResultFolder(const fs::path& path, bool replace) {
  try {
    path_ = fs::weakly_canonical(fs::absolute(path));
    if (!path_.has_filename()) path_ = path_.parent_path();
    if (fs::exists(path_) && !fs::is_directory(path_)) {
      throw InputError(fmt::format("{} is a file. Give --out a folder.", path.string()));
    }
    if (fs::exists(path_) && !fs::is_empty(path_) && !replace) {
      throw InputError(fmt::format(
          "The folder {} is not empty. Choose another with --out, or add --force to replace the "
          "results in it; other files are left alone.",
          path.string()));
    }
    const StagingFolder trial(path_);
  } catch (const fs::filesystem_error& error) {
    throw InputError(fmt::format("Cannot write to {}: {}. Choose another folder with --out.",
                                 path.string(), error.code().message()));
  }
}

void ResultFolder::write(const std::vector<OutputFile>& files) const {
  const StagingFolder staging(path_);
  Names names;
  for (const OutputFile& file : files) {
    names.push_back(file.name);
    fs::create_directories((staging.path / file.name).parent_path());
    write_file(staging.path / file.name, file.bytes);
  }
  write_file(staging.path / kManifest, fmt::format("{}\n", fmt::join(names, "\n")));
  if (fs::exists(path_)) return replace_earlier_results(path_, staging.path, names);
  fs::create_directories(path_.parent_path());
  fs::rename(staging.path, path_);
}

}  // namespace svmrce
