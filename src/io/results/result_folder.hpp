#pragma once

#include <filesystem>

#include "core/types.hpp"
#include "io/results/output_file.hpp"

namespace svmrce {

/// A place for results, checked before the work that fills it.
class ResultFolder {
 public:
  /// Throws `InputError` if `path` holds anything and `replace` is off, or cannot be written.
  ResultFolder(const std::filesystem::path& path, bool replace);

  /// The files appear all together or not at all, in place of earlier results. Files that svmrce
  /// did not write stay as they are.
  void write(const std::vector<OutputFile>& files) const;

 private:
  std::filesystem::path path_;
};

/// The files that svmrce wrote into the result folder `path`, relative to it.
Names result_files(const std::filesystem::path& path);

}  // namespace svmrce
