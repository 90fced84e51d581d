#include "io/labels/from_names.hpp"

#include <re2/re2.h>

#include <algorithm>
#include <set>

#include "io/labels/polarity.hpp"
#include "io/text/levels.hpp"
#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

using NameWords = std::vector<std::string_view>;

/// The words of a name that are not numbers. "Non-Tumor" is one.
NameWords letter_words(std::string_view name) {
  NameWords words;
  for (const std::string_view word : words_of(name)) {
    if (is_digit(word.front())) continue;
    if (!words.empty() && is_one_of(lowered(words.back()), "no non not wild")) {
      words.back() = {words.back().data(), word.data() + word.size()};
    } else {
      words.push_back(word);
    }
  }
  return words;
}

/// 0 if the words cannot be classes; 2 if they plainly are.
int class_word_merit(const Levels& levels) {
  if (!forms_groups(levels) || levels.size() > 6) return 0;
  if (labels_of(levels) == Names{"N", "T"}) return 2;
  int merit = 1;
  for (const auto& [word, count] : levels) {
    if (word.size() < 2 || is_one_of(lowered(word), "gsm srr err drr srx erx samn samea")) return 0;
    if (polarity_of(word) != Polarity::unknown) merit = 2;
  }
  const bool has_stray = std::ranges::any_of(levels, [](const auto& l) { return l.second < 2; });
  return merit == 1 && has_stray ? 0 : merit;
}

/// Whether equal `rests` in different classes are one patient, and not just replicate numbers.
bool rests_are_patients(const Names& rests, const Names& classes) {
  const Levels sizes = levels_of(classes);
  std::size_t smallest = classes.size(), largest = 0;
  for (const auto& level : sizes) {
    smallest = std::min(smallest, level.second);
    largest = std::max(largest, level.second);
  }
  if (5 * repeats_in(levels_of(rests)).size() < 4 * smallest) return false;

  constexpr std::string_view kWithinPatient = "t n tumor tumour adjacent pre post before after";
  for (const auto& level : sizes) {
    if (is_one_of(lowered(level.first), kWithinPatient)) return true;
  }
  return std::ranges::any_of(rests, [&](const std::string& rest) {
    const NameWords words = words_of(rest);
    if (words.empty()) return false;
    return is_one_of(lowered(words.front()), "p pt patient subject donor") ||
           (words.size() == 1 && parse_count(words[0]).value_or(0) > largest + 1);
  });
}

}  // namespace

NameParts parts_by_pattern(const Names& names, const std::string& pattern) {
  const RE2 expression(pattern, RE2::Quiet);
  if (!expression.ok()) {
    refuse("--class-from-name", "{} is not a regular expression ({}). Try one like '^([A-Za-z]+)'.",
           in_quotes(pattern), expression.error());
  }
  const int groups = std::min(expression.NumberOfCapturingGroups(), 2);
  NameParts parts;
  for (const auto& name : names) {
    re2::StringPiece found[3];
    const bool matches = expression.Match(name, 0, name.size(), RE2::UNANCHORED, found, groups + 1);
    const auto text = [&](int group) {
      return matches ? std::string(found[group].begin(), found[group].end()) : "";
    };
    parts.classes.push_back(text(std::min(groups, 1)));
    if (groups == 2) parts.patients.push_back(text(2));
  }
  return parts;
}

NameParts parts_by_words(const Names& names) {
  constexpr std::size_t kMostWords = 12;
  std::vector<NameWords> words;
  for (const auto& name : names) words.push_back(letter_words(name));

  int best_merit = 0;
  NameWords best;
  for (std::size_t position = 0; position <= kMostWords; ++position) {
    NameWords column;
    for (const NameWords& own : words) {
      // The last round takes each name's last word.
      const std::size_t at = position == kMostWords ? own.size() - 1 : position;
      if (at < own.size()) column.push_back(own[at]);
    }
    if (column.size() < names.size()) continue;
    const int merit = class_word_merit(levels_of(Names(column.begin(), column.end())));
    if (merit > best_merit) std::tie(best, best_merit) = std::tie(column, merit);
  }
  if (best.empty()) return {};

  NameParts parts{Names(best.begin(), best.end()), {}};
  for (std::size_t i = 0; i < names.size(); ++i) {
    std::string rest = names[i];
    rest.replace(static_cast<std::size_t>(best[i].data() - names[i].data()), best[i].size(), 1,
                 ' ');
    parts.patients.push_back(fmt::format("{}", fmt::join(pieces_of(rest, " _-./"), "-")));
  }
  if (!rests_are_patients(parts.patients, parts.classes)) parts.patients.clear();
  return parts;
}

Names patients_by_stem(const Names& ids) {
  Names stems;
  std::set<char> endings;
  for (const auto& id : ids) {
    const NameWords words = words_of(id);
    const bool has_ending = words.size() >= 2 && words.back().size() == 1 && is_letter(id.back()) &&
                            is_digit(words[words.size() - 2].front());
    if (has_ending) endings.insert(id.back());
    const std::string_view last = has_ending ? words[words.size() - 2] : std::string_view(id);
    stems.emplace_back(id.data(), last.data() + last.size());
  }
  const Levels levels = levels_of(stems);
  const bool pairs_most = endings.size() == 2 && 4 * levels.size() <= 3 * total_of(levels);
  return pairs_most ? stems : Names{};
}

}  // namespace svmrce
