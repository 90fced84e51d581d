#include "app/gene_list.hpp"

#include "core/error.hpp"
#include "core/listed.hpp"
#include "io/formats/formats.hpp"
#include "io/named_files.hpp"
#include "io/text/words.hpp"
#include "study/predict/match.hpp"

namespace svmrce {
namespace {

/// On both sides, so that it does not matter which way the table lies. Empty if it is none.
Names names_in_table(const std::string& file, const InputOptions& input) {
  InputOptions plain;
  plain.encoding = input.encoding;
  plain.stored_files = input.stored_files;
  try {
    Table other = read_table(file, plain);
    for (const Names* more : {&other.symbols, &other.samples}) {
      other.features.insert(other.features.end(), more->begin(), more->end());
    }
    return std::move(other.features);
  } catch (const InputError&) {
    return {};
  }
}

Names names_in_list(const std::string& file, const InputOptions& input) {
  InputFile opened = open_input(file, input);
  const Grid grid = read_names(opened, input.encoding);
  Names names;
  for (std::size_t row = 0; row < grid.rows(); ++row) {
    for (std::size_t c = 0; c < grid.extent(row); ++c) names.push_back(grid.text(row, c));
  }
  return names;
}

}  // namespace

void keep_listed_genes(const std::string& file, const InputOptions& input, Table& table) {
  Indices kept = features_among(names_in_table(file, input), table.features, table.symbols);
  if (kept.empty())
    kept = features_among(names_in_list(file, input), table.features, table.symbols);
  if (kept.size() < 2) {
    refuse(file,
           "names {} of {}, which has {}. To match probes with symbols, give their table with "
           "--annotation.",
           counted(kept.size(), "gene"), table.source, listed(table.features, 3));
  }
  table.notes.push_back(fmt::format("Kept the {} that {} names, of {}.",
                                    counted(kept.size(), "feature"), in_quotes(data_name(file)),
                                    table.features.size()));
  table.values = table.values.subset(first_indices(table.values.rows()), kept);
  table.features = gather(table.features, kept);
  if (!table.symbols.empty()) table.symbols = gather(table.symbols, kept);
}

}  // namespace svmrce
