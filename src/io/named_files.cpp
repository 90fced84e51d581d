#include "io/named_files.hpp"

#include <algorithm>

#include "io/text/words.hpp"

namespace svmrce {

namespace fs = std::filesystem;

fs::path location_of(const fs::path& name, const InputOptions& options) {
  if (options.stored_files.empty()) return name;
  const auto found = options.stored_files.find(name);
  return found == options.stored_files.end() ? "" : found->second;
}

InputFile open_input(const fs::path& name, const InputOptions& options) {
  const fs::path location = location_of(name, options);
  return {file_source(location, name), location};
}

bool is_folder(const fs::path& name, const InputOptions& options) {
  std::error_code absent;
  return options.stored_files.empty() ? is_directory(name, absent)
                                      : !visible_files_in(name, options).empty();
}

bool are_same_file(const fs::path& one, const fs::path& other, const InputOptions& options) {
  std::error_code absent;
  return equivalent(location_of(one, options), location_of(other, options), absent);
}

std::vector<fs::path> visible_files_in(const fs::path& folder, const InputOptions& options) {
  std::vector<fs::path> files;
  for (const auto& [name, location] : options.stored_files) {
    if (fs::path(name).parent_path() == folder) files.emplace_back(name);
  }
  if (options.stored_files.empty()) {
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(folder, error)) {
      if (entry.is_regular_file()) files.push_back(entry.path());
    }
    if (error) refuse(folder.string(), "cannot be read ({}).", error.message());
  }
  std::erase_if(files, [](const fs::path& file) {
    const std::string name = file.filename();
    return name.starts_with('.') || name.starts_with("~$");
  });
  std::ranges::sort(files);
  return files;
}

}  // namespace svmrce
