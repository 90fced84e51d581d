#include "io/draft_dataset.hpp"

#include <algorithm>
#include <cmath>

#include "io/contents.hpp"
#include "io/genes/gene_order.hpp"
#include "io/knowledge/knowledge.hpp"
#include "io/labels/barcode.hpp"
#include "io/labels/class_choice.hpp"
#include "io/labels/sample_facts.hpp"
#include "io/labels/study_design.hpp"
#include "io/named_files.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

void refuse_repeated_samples(const Table& table) {
  const Levels repeated = repeats_in(levels_of(table.samples));
  if (repeated.empty()) return;
  refuse(table.source,
         "sample names repeat: {}. Remove the copies. If they are several samples of one "
         "patient, name them apart and add a column \"patient\".",
         listed(repeated, 6));
}

void sort_samples(const Table& table, const Names& labels, Indices& rows) {
  if (!are_place_names(table.samples, "sample")) {
    std::ranges::sort(rows, {},
                      [&](Index row) -> const std::string& { return table.samples[row]; });
    return;
  }
  const std::vector<std::uint64_t> contents = row_contents(table.values);
  std::ranges::stable_sort(rows, {},
                           [&](Index row) { return std::tie(contents[row], labels[row]); });
}

/// The original KNIME workflow's tables call normal tissue "pos".
void note_normal_positives(Dataset& data) {
  for (std::size_t s = 0; s < data.samples.size(); ++s) {
    const auto barcode = parse_barcode(data.samples[s]);
    if (!barcode || barcode->is_normal() != (data.subjects.labels[s] == 1)) return;
  }
  data.notes.push_back(
      fmt::format("By the barcodes, the positive class {} is normal tissue. For "
                  "sensitivity to mean tumours found, use --positive {}.",
                  in_quotes(data.positive), in_quotes(data.negative)));
}

void choose_samples(const Table& table, const Fact& classes, const InputOptions& options,
                    DraftDataset& draft) {
  Dataset& data = draft.data;
  if (!classes.inference.empty()) data.notes.push_back(classes.inference);
  const std::string place = fmt::format("{}, column {}", table.source, in_quotes(classes.name));
  const ClassChoice choice = choose_classes(levels_of(classes.values), options, place, data.notes);
  const auto is_in = [&](const Names& labels, Index row) {
    return std::ranges::binary_search(labels, classes.values[row]);
  };

  const Names names = sample_names(table);
  Names unlabelled;
  for (Index row = 0; row < names.size(); ++row) {
    if (classes.values[row].empty()) unlabelled.push_back(names[row]);
    if (is_in(choice.positive, row) || is_in(choice.negative, row)) draft.rows.push_back(row);
  }
  if (!unlabelled.empty()) {
    data.notes.push_back(fmt::format("Left out {} without a class label: {}.",
                                     counted(unlabelled.size(), "sample"),
                                     listed_in_quotes(unlabelled)));
  }
  sort_samples(table, classes.values, draft.rows);
  data.samples = gather(names, draft.rows);
  for (const Index row : draft.rows) data.subjects.labels.push_back(is_in(choice.positive, row));
  data.positive = class_name(choice.positive);
  data.negative = class_name(choice.negative);
  data.positive_labels = choice.positive;
  data.negative_labels = choice.negative;
  data.positive_is_guess = choice.is_guess;
  if (options.positive.empty() && options.negative.empty()) note_normal_positives(data);
}

}  // namespace

void check_table_shape(const Table& table) {
  const std::size_t samples = table.values.rows();
  const auto fits = [](const Names& names, std::size_t count) {
    return names.empty() || names.size() == count;
  };
  const bool is_even = table.features.size() == table.values.columns() &&
                       fits(table.samples, samples) && fits(table.symbols, table.features.size()) &&
                       std::ranges::all_of(table.annotations, [&](const auto& a) {
                         return a.values.size() == samples;
                       });
  if (!is_even || table.features.empty()) {
    refuse(table.source, "the names and labels do not fit the {} by {} values.", samples,
           table.values.columns());
  }
}

DraftDataset draft_dataset(const Table& table, const InputOptions& options, Merge merge) {
  check_table_shape(table);
  refuse_repeated_samples(table);
  DraftDataset draft;
  Dataset& data = draft.data;
  data.name = data_name(table.source);
  data.notes = table.notes;

  const SampleFacts facts(table, options);
  const Fact& classes = facts.classes();
  if (options.class_column.empty() && !classes.is_inferred && plain_key(classes.name) != "class") {
    data.notes.push_back(fmt::format("Classes come from {}; --class-column chooses another.",
                                     in_quotes(classes.name)));
  }
  choose_samples(table, classes, options, draft);
  add_study_design(facts, options, table.source, draft.rows, data);
  draft.columns = order_genes(table, merge, data);
  if (!options.groups.empty()) {
    InputFile file = open_input(options.groups, options);
    add_gene_sets(file, options.encoding, data);
  }
  if (!options.network.empty()) {
    InputFile file = open_input(options.network, options);
    add_network(file, options.encoding, data);
  }
  data.file_columns = draft.columns;
  return draft;
}

}  // namespace svmrce
