#include "io/labels/sample_facts.hpp"

#include <algorithm>

#include "io/labels/polarity.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/question.hpp"
#include "io/text/levels.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

constexpr int kNeverUnasked = 100;

/// Whether the labels name classes, as "tumor" does, and do not just answer the heading.
bool has_class_words(const Levels& levels, Origin origin) {
  return std::ranges::any_of(levels, [&](const auto& level) {
    const std::string label = lowered(level.first);
    const bool is_test_result = is_one_of(label, "pos neg positive negative") ||
                                label.ends_with('+') || label.ends_with('-');
    return polarity_of(label) != Polarity::unknown && !all_digits(label) &&
           !is_one_of(label, "yes no true false") && !(is_test_result && origin == Origin::geo);
  });
}

bool are_sexes(const Levels& levels) {
  return std::ranges::all_of(levels, [](const auto& level) {
    return is_one_of(lowered(level.first), "m f male female man woman men women");
  });
}

/// Whether a second class is more than a stray label or two.
bool has_two_real_groups(const Fact& fact) {
  const Levels levels = levels_of(fact.values);
  const std::size_t enough = std::min<std::size_t>(3, total_of(levels) / 4);
  return std::ranges::count_if(levels, [&](const auto& l) { return l.second >= enough; }) >= 2;
}

}  // namespace

const Fact& SampleFacts::named(const std::string& name, const std::string& option) const {
  auto found = std::ranges::find(facts_, name, &Fact::name);
  if (found == facts_.end()) {
    found =
        std::ranges::find(facts_, plain_key(name), [](const Fact& f) { return plain_key(f.name); });
  }
  if (found != facts_.end()) return *found;
  Names names;
  for (const Fact& fact : facts_) names.push_back(fact.name);
  throw Question(
      fmt::format("{}: --{} names {}, but there is no such column. {}", table_.source, option,
                  in_quotes(name),
                  names.empty()
                      ? "The samples have no annotations; give a sample sheet with --labels."
                      : fmt::format("Choose from {}.", listed_in_quotes(names, 20))),
      option, names);
}

bool SampleFacts::may_be_class(const Fact& fact) const {
  const Heading kind = heading_kind(fact.name);
  if (kind == Heading::patient ||
      (fact.is_inferred && fact.name.find("patient") != std::string::npos)) {
    return false;
  }
  const Levels levels = levels_of(fact.values);
  // A class column of one label is still the class column, and is refused as such.
  const bool is_declared = kind == Heading::class_label && !levels.empty();
  return forms_groups(levels) || (is_declared && levels.size() <= 2);
}

bool SampleFacts::may_be_patient(const Fact& fact) const {
  const Levels levels = levels_of(fact.values);
  if (levels.size() == total_of(levels)) return false;
  if (fact.is_inferred) return fact.name.find("patient") != std::string::npos;
  return heading_kind(fact.name) == Heading::patient ||
         (levels.size() >= 8 && 6 * levels.size() >= total_of(levels));
}

/// Lower for what is more surely meant as the class.
int SampleFacts::class_rank(const Fact& fact) const {
  const Heading kind = heading_kind(fact.name);
  for (const auto* other :
       {&options_.patient_column, &options_.batch_column, &options_.split_column}) {
    if (!other->empty() && plain_key(*other) == plain_key(fact.name)) return kNeverUnasked;
  }
  const bool has_own_classes = std::ranges::any_of(table_.annotations, [](const Annotation& a) {
    return a.origin != Origin::found_sheet && names_classes(heading_kind(a.name));
  });
  if (fact.origin == Origin::found_sheet && names_classes(kind) && has_own_classes) return 4;
  if (kind == Heading::class_label) return fact.from_sheet ? 0 : 2;
  if (kind == Heading::likely_class) return fact.from_sheet ? 1 : 4;
  const bool is_status = plain_key(fact.name).ends_with("status");
  if ((kind != Heading::unknown && !is_status) || fact.name == "barcode type") return kNeverUnasked;
  const Levels levels = levels_of(fact.values);
  const bool has_words = has_class_words(levels, fact.origin);
  if (has_words && fact.is_inferred) return 7;
  if (has_words && levels.size() == 2) return fact.from_sheet ? 3 : 5;
  // Nothing says that these are classes, unless the user took the trouble to add them.
  if (fact.origin == Origin::geo) return kNeverUnasked;
  if (fact.is_inferred) return 9;
  if (are_sexes(levels)) return kNeverUnasked;
  return fact.from_sheet ? 6 : 8;
}

const Fact& SampleFacts::classes() const {
  if (!options_.class_from_name.empty())
    return named(std::string(kClassFromName), "class-from-name");
  if (!options_.class_column.empty()) return named(options_.class_column, "class-column");

  std::multimap<std::pair<int, bool>, const Fact*> ranked;
  for (const Fact& fact : facts_) {
    if (may_be_class(fact))
      ranked.emplace(std::pair(class_rank(fact), !has_two_real_groups(fact)), &fact);
  }
  if (ranked.empty()) {
    const std::string names = listed_in_quotes(table_.samples, 3);
    throw Question(
        fmt::format("{}: found no class column. Add a column named \"class\", or give a sample "
                    "sheet with --labels{}.",
                    table_.source,
                    names.empty() ? ""
                                  : ", or take the classes from the sample names (" + names +
                                        ") with --class-from-name"),
        "labels", {});
  }
  const auto& [rank, best] = *ranked.begin();
  if (rank.first != kNeverUnasked && ranked.count(rank) == 1) return *best;

  Names names, described;
  for (const auto& [any_rank, fact] : ranked) {
    names.push_back(fact->name);
    described.push_back(
        fmt::format("{} [{}]", in_quotes(fact->name), listed(levels_of(fact->values), 3)));
  }
  throw Question(
      fmt::format("{}: it is unclear which column holds the classes. Name it with "
                  "--class-column, or give a sample sheet with --labels. Candidates: {}.",
                  table_.source, listed(described, 8)),
      "class-column", names);
}

const Fact* SampleFacts::patients() const {
  if (options_.patient_column == "none") return nullptr;
  if (!options_.patient_column.empty()) return &named(options_.patient_column, "patient-column");
  const auto found = std::ranges::find_if(facts_, [&](const Fact& fact) {
    const bool is_obvious = fact.is_inferred || heading_kind(fact.name) == Heading::patient;
    return is_obvious && may_be_patient(fact);
  });
  return found == facts_.end() ? nullptr : &*found;
}

}  // namespace svmrce
