// Adds what the samples' names imply to what the table states.

#include <algorithm>

#include "io/labels/barcode.hpp"
#include "io/labels/from_names.hpp"
#include "io/labels/sample_facts.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/question.hpp"
#include "io/text/levels.hpp"
#include "io/text/words.hpp"

namespace svmrce {

SampleFacts::SampleFacts(const Table& table, const InputOptions& options)
    : table_(table), options_(options) {
  for (const bool from_sheet : {true, false}) {
    for (const auto& annotation : table.annotations) {
      if (annotation.from_sheet == from_sheet) facts_.push_back({annotation, ""});
    }
  }
  if (!options.class_from_name.empty()) infer_from_pattern();
  infer_from_stems();
  const std::size_t known = facts_.size();
  infer_from_barcodes();
  if (facts_.size() == known) infer_from_words();
}

void SampleFacts::infer(std::string name, Names values, std::string inference) {
  if (values.empty() || std::ranges::count(facts_, name, &Fact::name) > 0) return;
  facts_.push_back({{std::move(name), std::move(values)}, std::move(inference), true});
}

void SampleFacts::infer_from_barcodes() {
  Names classes, types, patients;
  for (const auto& name : table_.samples) {
    const Barcode barcode = parse_barcode(name).value_or(Barcode{});
    classes.emplace_back(barcode.is_tumor() ? "tumor" : barcode.is_normal() ? "normal" : "");
    types.push_back(barcode.type);
    patients.push_back(barcode.patient);
  }
  if (levels_of(patients).empty()) return;
  infer(
      "barcode class", classes,
      fmt::format("Classes come from the sample types in the barcodes, {}: 01 to 09 are tumor "
                  "and 10 to 19 normal. To keep types apart, use --class-column \"barcode type\".",
                  listed(levels_of(types))));
  infer("barcode type", types, "");
  infer("barcode patient", patients, "Patients come from the barcodes.");
}

void SampleFacts::infer_from_pattern() {
  // GEO names samples by accession, and describes them in their titles.
  std::vector<const Names*> candidates = {&table_.samples};
  const auto title = std::ranges::find(facts_, "title", &Fact::name);
  if (title != facts_.end()) candidates.push_back(&title->values);
  if (!options_.class_column.empty()) {
    candidates = {&named(options_.class_column, "class-column").values};
  }
  NameParts best;
  const auto merit = [](const NameParts& parts) {
    const Levels levels = levels_of(parts.classes);
    return std::pair(forms_groups(levels), total_of(levels));
  };
  for (const Names* names : candidates) {
    NameParts parts = parts_by_pattern(*names, options_.class_from_name);
    if (merit(parts) > merit(best)) best = std::move(parts);
  }
  if (best.classes.empty()) {
    const Names& names = *candidates.back();
    throw Question(fmt::format("{}: --class-from-name {} matches none of the sample names ({}).",
                               table_.source, in_quotes(options_.class_from_name),
                               names.empty() ? "there are none" : listed_in_quotes(names, 3)),
                   "class-from-name", {});
  }
  infer(std::string(kClassFromName), std::move(best.classes), "");
  infer("patient from name", std::move(best.patients), "");
}

void SampleFacts::infer_from_words() {
  const Names* names = &table_.samples;
  NameParts parts = parts_by_words(*names);
  const auto title = std::ranges::find(table_.annotations, "title", &Annotation::name);
  if (parts.classes.empty() && title != table_.annotations.end()) {
    names = &title->values;
    parts = parts_by_words(*names);
  }
  if (parts.classes.empty()) return;
  const std::string example = in_quotes(names->front());
  infer(std::string(kClassFromName), parts.classes,
        fmt::format("Classes come from the sample names, as {} from {}. If that is wrong, use "
                    "--labels or --class-from-name.",
                    in_quotes(parts.classes.front()), example));
  if (names != &table_.samples && facts_.back().is_inferred) facts_.back().origin = title->origin;
  if (parts.patients.empty()) return;
  infer("patient from name", parts.patients,
        fmt::format("Patients come from the sample names, as {} from {}. If that is wrong, use "
                    "--patient-column none.",
                    in_quotes(parts.patients.front()), example));
}

void SampleFacts::infer_from_stems() {
  for (const auto& annotation : table_.annotations) {
    if (heading_kind(annotation.name) != Heading::patient) continue;
    infer("patient from stem", patients_by_stem(annotation.values),
          fmt::format("Patients come from {} without its last letter, which pairs the samples. If "
                      "that is wrong, use --patient-column none.",
                      in_quotes(annotation.name)));
  }
}

}  // namespace svmrce
