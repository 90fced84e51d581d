#pragma once

#include <map>
#include <string>

#include "core/types.hpp"

namespace svmrce {

/// How often each text occurs. Empty text is missing, and is not counted.
using Levels = std::map<std::string, std::size_t>;

Levels levels_of(const Names& values);
std::size_t total_of(const Levels& levels);
/// Those that occur more than once.
Levels repeats_in(Levels levels);
Names labels_of(const Levels& levels);
/// As `"normal" (22) and "tumor" (40)`.
std::string listed(const Levels& levels, std::size_t most = 12);

/// Whether the values fall into a few groups, as classes do and identifiers do not.
bool forms_groups(const Levels& levels);

}  // namespace svmrce
