#include "io/inspection.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "io/draft_dataset.hpp"
#include "io/labels/sample_facts.hpp"
#include "io/make_dataset.hpp"
#include "io/question.hpp"
#include "io/text/levels.hpp"
#include "io/text/words.hpp"
#include "prepare/row_kernels.hpp"
#include "prepare/transform.hpp"

namespace svmrce {
namespace {

using Inspection = nlohmann::ordered_json;

/// The shortest decimal that gives the float back; JSON would print its exact binary value.
Inspection json_number(float value) {
  return std::isfinite(value) ? Inspection::parse(fmt::format("{}", value)) : Inspection();
}

void inspect_values(const Table& table, Inspection& json) {
  float low = std::numeric_limits<float>::infinity(), high = -low;
  bool is_whole = true;
  std::vector<std::size_t> gaps(table.values.columns());
  for (std::size_t s = 0; s < table.values.rows(); ++s) {
    const auto row = table.values.row(s);
    for (std::size_t f = 0; f < row.size(); ++f) {
      gaps[f] += std::isnan(row[f]);
      low = std::min(low, row[f]);
      high = std::max(high, row[f]);
    }
    is_whole = is_whole && summarise_row(row).fractional == 0;
  }
  const Transform transform = choose_transform(table.values);
  const char* kind = transform == Transform::log2     ? "linear"
                     : transform != Transform::logcpm ? "logarithmic or standardised"
                     : is_whole                       ? "counts"
                                                      : "proportions";
  json["scale"] = {{"kind", kind}, {"min", json_number(low)}, {"max", json_number(high)}};
  json["transform"] = name_of(transform);
  json["missing"] = {{"cells", std::accumulate(gaps.begin(), gaps.end(), std::size_t{0})},
                     {"genes", gaps.size() - static_cast<std::size_t>(std::ranges::count(gaps, 0))},
                     {"empty_genes", std::ranges::count(gaps, table.values.rows())}};
}

Inspection inspect_repeats(const Table& table) {
  const Levels all = levels_of(table.features);
  const Levels repeated = repeats_in(all);
  Names examples = labels_of(repeated);
  examples.resize(std::min<std::size_t>(examples.size(), 5));
  return {{"distinct", all.size()},
          {"identifiers", repeated.size()},
          {"features", total_of(repeated)},
          {"examples", examples}};
}

Inspection inspect_preview(const Table& table) {
  const Indices rows = first_indices(std::min<std::size_t>(table.values.rows(), 5));
  const Indices columns = first_indices(std::min<std::size_t>(table.values.columns(), 6));
  Inspection values = Inspection::array();
  for (const Index row : rows) {
    values.push_back(Inspection::array());
    for (const Index column : columns)
      values.back().push_back(json_number(table.values(row, column)));
  }
  return {{"samples", gather(sample_names(table), rows)},
          {"genes", gather(table.features, columns)},
          {"values", values}};
}

void inspect_facts(const SampleFacts& facts, const InputOptions& options, Inspection& json) {
  constexpr std::size_t kMostLevelsShown = 40;
  for (const Fact& fact : facts.all()) {
    Levels levels = levels_of(fact.values);
    const std::size_t distinct = levels.size();
    const std::size_t missing = fact.values.size() - total_of(levels);
    if (distinct > kMostLevelsShown)
      levels.erase(std::next(levels.begin(), kMostLevelsShown), levels.end());
    json["columns"].push_back({{"name", fact.name},
                               {"levels", levels},
                               {"distinct", distinct},
                               {"missing", missing},
                               {"class_candidate", facts.may_be_class(fact)},
                               {"patient_candidate", facts.may_be_patient(fact)}});
  }
  if (const Fact* patients = facts.patients()) {
    const Levels levels = levels_of(patients->values);
    json["patients"] = {{"column", patients->name},
                        {"count", levels.size() + patients->values.size() - total_of(levels)},
                        {"repeated", repeats_in(levels).size()}};
  }
  if (!options.batch_column.empty())
    json["batches"] = levels_of(facts.named(options.batch_column, "batch-column").values);
  const Fact& classes = facts.classes();
  json["class_column"] = classes.name;
  json["classes"] = levels_of(classes.values);
}

Inspection inspect(const Table& table, const InputOptions& options, Merge merge) {
  Inspection json = {{"file", table.source},
                     {"format", table.format},
                     {"orientation", name_of(table.orientation)},
                     {"samples", table.values.rows()},
                     {"genes", table.values.columns()},
                     {"merged_genes", nullptr},
                     {"classes", Inspection::object()},
                     {"class_column", nullptr},
                     {"positive", nullptr},
                     {"negative", nullptr},
                     {"positive_is_guess", false},
                     {"patients", nullptr},
                     {"batches", nullptr},
                     {"columns", Inspection::array()}};
  inspect_values(table, json);
  json["repeats"] = inspect_repeats(table);
  json["preview"] = inspect_preview(table);
  json["notes"] = table.notes;

  const auto attempt = [&](const auto& step) {
    try {
      step();
    } catch (const InputError& error) {
      if (json.contains("problem")) return;
      const auto* question = dynamic_cast<const Question*>(&error);
      json["problem"] = {{"message", error.what()},
                         {"option", question ? Inspection(question->option()) : Inspection()},
                         {"answers", question ? question->answers() : Names()}};
    }
  };
  attempt([&] {
    const Dataset data = draft_dataset(table, contrasts(table, options).front(), merge).data;
    json["merged_genes"] = data.genes.size();
    json["positive"] = data.positive;
    json["negative"] = data.negative;
    json["positive_is_guess"] = data.positive_is_guess;
    json["notes"] = data.notes;
  });
  attempt([&] { inspect_facts(SampleFacts(table, options), options, json); });
  if (json["columns"].empty()) {
    // An option that names no column must not hide the columns to choose from.
    attempt([&] { inspect_facts(SampleFacts(table, {}), {}, json); });
  }
  return json;
}

}  // namespace

std::string inspection_json(const Table& table, const InputOptions& options, Merge merge) {
  return inspect(table, options, merge).dump(2, ' ', false, Inspection::error_handler_t::replace);
}

}  // namespace svmrce
