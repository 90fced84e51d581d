#pragma once

#include <string>

#include "study/results.hpp"

namespace svmrce {

/// The text of `summary.json`. `options_json` is the object of options; `command` repeats the run.
std::string summary_json(const Results& results, const std::string& options_json,
                         const std::string& command);

}  // namespace svmrce
