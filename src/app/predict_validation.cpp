#include "app/predict_validation.hpp"

#include <algorithm>
#include <cmath>

#include "io/labels/class_choice.hpp"
#include "io/labels/polarity.hpp"
#include "io/labels/study_design.hpp"
#include "io/question.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// The model's classes as `fact` spells them, which may be in another case.
ClassChoice model_classes_in(const Model& model, const Fact& fact) {
  const Names labels = labels_of(levels_of(fact.values));
  const auto spelled = [&](const Names& own, const Names& other) {
    Names found = labels;
    std::erase_if(found, [&](const std::string& label) {
      return std::ranges::count(other, label) > 0 ||
             std::ranges::count(own, lowered(label), lowered) == 0;
    });
    return found;
  };
  return {spelled(model.positive_labels, model.negative_labels),
          spelled(model.negative_labels, model.positive_labels)};
}

/// Of two labels, one may be the model's and the other its opposite in other words: "tumor" beside
/// "normal", where the model has "RCC".
ClassChoice with_opposite_label(ClassChoice choice, const Levels& levels) {
  if (levels.size() != 2 || choice.positive.size() + choice.negative.size() != 1) return choice;
  const Names labels = labels_of(levels);
  const auto [low, high] = std::minmax({polarity_of(labels[0]), polarity_of(labels[1])});
  if (low != Polarity::negative || high != Polarity::positive) return choice;
  const std::string known = (choice.positive.empty() ? choice.negative : choice.positive).front();
  (choice.positive.empty() ? choice.positive : choice.negative) = {labels[labels[0] == known]};
  return choice;
}

/// Where the user names no column, one that holds both of the model's classes is the one. Labels
/// such as 0 or "yes" could be any column's, and do not tell.
const Fact* column_of_model_classes(const Model& model, const SampleFacts& facts) {
  const std::string label = lowered(model.positive);
  if (all_digits(label) || is_one_of(label, "yes no y n true false pos neg positive negative")) {
    return nullptr;
  }
  const Fact* found = nullptr;
  for (const Fact& fact : facts.all()) {
    const ClassChoice choice = model_classes_in(model, fact);
    if (choice.positive.empty() || choice.negative.empty()) continue;
    if (found != nullptr) return nullptr;
    found = &fact;
  }
  return found;
}

/// Null for a table with no labels, which is what most new cohorts are.
const Fact* validation_column(const Model& model, const SampleFacts& facts,
                              const InputOptions& input, bool classes_typed) {
  const bool column_typed = !input.class_column.empty() || !input.class_from_name.empty();
  if (column_typed || classes_typed) return &facts.classes();
  const Fact* matching = column_of_model_classes(model, facts);
  // A stated class outranks one that the samples' names suggest.
  if (matching != nullptr && !matching->is_inferred) return matching;
  try {
    return &facts.classes();
  } catch (const Question& question) {
    if (matching == nullptr && question.option() == "class-column") throw;
    return matching;
  }
}

std::optional<Validation> validate_on_column(const Model& model, const Table& table,
                                             const InputOptions& input,
                                             std::span<const float> decisions, Notes& notes) {
  const SampleFacts facts(table, input);
  const bool classes_typed = !input.positive.empty() || !input.negative.empty();
  const Fact* column = validation_column(model, facts, input, classes_typed);
  if (column == nullptr) return std::nullopt;
  const Levels levels = levels_of(column->values);
  const std::string place = fmt::format("{}, column {}", table.source, in_quotes(column->name));
  const ClassChoice choice = classes_typed
                                 ? choose_classes(levels, input, place, notes)
                                 : with_opposite_label(model_classes_in(model, *column), levels);
  if (choice.positive.empty() && choice.negative.empty()) {
    if (column->is_inferred && input.class_from_name.empty()) return std::nullopt;
    refuse(place,
           "the labels are {}, and the model's classes are {} and {}. If they are the same, say "
           "which is which with --positive and --negative.",
           listed(levels, 6), in_quotes(model.positive), in_quotes(model.negative));
  }

  Dataset known;
  Indices rows;
  for (Index row = 0; row < decisions.size(); ++row) {
    const bool positive = std::ranges::binary_search(choice.positive, column->values[row]);
    const bool negative = std::ranges::binary_search(choice.negative, column->values[row]);
    if (positive == negative || !std::isfinite(decisions[row])) continue;
    rows.push_back(row);
    known.subjects.labels.push_back(positive);
  }
  if (rows.empty()) return std::nullopt;
  const std::vector<float> judged = gather(decisions, rows);
  const Confusion confusion = confusion_of(known.subjects.labels, judged, model.threshold);
  const std::size_t positives = std::ranges::count(known.subjects.labels, 1);
  if (positives == 0 || positives == rows.size()) {
    refuse(place, "of the model's classes it has only {}, predicted rightly in {} of {}.{}",
           in_quotes(positives > 0 ? model.positive : model.negative),
           confusion.true_positives + confusion.true_negatives, counted(rows.size(), "sample"),
           levels.size() > 1 && !classes_typed
               ? " If another label is the other class, say so with --positive or --negative."
               : "");
  }

  add_study_design(facts, InputOptions{}, table.source, rows, known);
  notes.push_back(
      fmt::format("Validated on {} of {}, from {}, with the labels in {}: {} against {}.",
                  rows.size(), counted(decisions.size(), "sample"),
                  counted(evidence_of(known.subjects).patients, "patient"), in_quotes(column->name),
                  listed_in_quotes(choice.positive), listed_in_quotes(choice.negative)));
  return validate(known.subjects, judged, model.threshold);
}

}  // namespace

std::optional<Validation> validate_on_labels(const Model& model, const Table& table,
                                             const InputOptions& input,
                                             std::span<const float> decisions, Notes& notes) {
  if (std::ranges::none_of(decisions, [](float x) { return std::isfinite(x); }))
    return std::nullopt;
  try {
    return validate_on_column(model, table, input, decisions, notes);
  } catch (const InputError& error) {
    notes.push_back(fmt::format("No validation metrics: {}", error.what()));
    return std::nullopt;
  }
}

}  // namespace svmrce
