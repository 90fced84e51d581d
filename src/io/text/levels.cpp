#include "io/text/levels.hpp"

#include "io/text/words.hpp"

namespace svmrce {

Levels levels_of(const Names& values) {
  Levels levels;
  for (const auto& value : values) {
    if (!value.empty()) ++levels[value];
  }
  return levels;
}

std::size_t total_of(const Levels& levels) {
  std::size_t total = 0;
  for (const auto& level : levels) total += level.second;
  return total;
}

Levels repeats_in(Levels levels) {
  std::erase_if(levels, [](const auto& level) { return level.second == 1; });
  return levels;
}

Names labels_of(const Levels& levels) {
  Names labels;
  for (const auto& level : levels) labels.push_back(level.first);
  return labels;
}

std::string listed(const Levels& levels, std::size_t most) {
  Names items;
  for (const auto& [label, count] : levels) {
    items.push_back(fmt::format("{} ({})", in_quotes(label), count));
  }
  return listed(items, most);
}

bool forms_groups(const Levels& levels) {
  constexpr std::size_t kMostGroups = 40;
  return levels.size() >= 2 && levels.size() <= kMostGroups &&
         2 * levels.size() <= total_of(levels) + 1;
}

}  // namespace svmrce
