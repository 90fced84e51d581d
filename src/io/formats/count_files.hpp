#pragma once

#include "io/bytes/line_reader.hpp"
#include "io/table.hpp"

namespace svmrce {

/// Whether the first lines are those of one sample's counts from STAR.
bool is_star(std::string_view head);

/// The files of a folder that each hold one sample's counts, from HTSeq, STAR or featureCounts.
std::vector<std::filesystem::path> count_files_in(const std::filesystem::path& folder,
                                                  const InputOptions& options);

/// A table of one sample, named after the file.
Table read_count_file(LineReader& lines, const InputOptions& options);

Table read_count_files(const std::filesystem::path& folder,
                       const std::vector<std::filesystem::path>& files,
                       const InputOptions& options);

}  // namespace svmrce
