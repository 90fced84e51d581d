#pragma once

#include <string>

namespace svmrce {

/// Builds with the same identity give the same bytes, and may share the tasks of a study.
std::string build_identity();

}  // namespace svmrce
