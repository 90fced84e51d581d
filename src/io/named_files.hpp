#pragma once

#include <filesystem>
#include <vector>

#include "io/bytes/input_file.hpp"
#include "io/input_options.hpp"

namespace svmrce {

// Readers reach files through these. A name is a path, unless there are `stored_files`.

/// Empty if the name is not among the stored files.
std::filesystem::path location_of(const std::filesystem::path& name, const InputOptions& options);

InputFile open_input(const std::filesystem::path& name, const InputOptions& options);

bool is_folder(const std::filesystem::path& name, const InputOptions& options);

bool are_same_file(const std::filesystem::path& one, const std::filesystem::path& other,
                   const InputOptions& options);

/// The files of a folder, sorted, without hidden and temporary ones.
std::vector<std::filesystem::path> visible_files_in(const std::filesystem::path& folder,
                                                    const InputOptions& options);

}  // namespace svmrce
