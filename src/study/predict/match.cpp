#include "study/predict/match.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <unordered_map>
#include <unordered_set>

#include "core/error.hpp"
#include "core/listed.hpp"

namespace svmrce {
namespace {

using PlacesByName = std::unordered_map<std::string, Indices>;

PlacesByName places_by_name(const Names& names, IndexSpan order) {
  PlacesByName places;
  for (const Index place : order) places[names[place]].push_back(place);
  return places;
}

/// What is left of an identifier whatever its case, punctuation, R's leading X or Ensembl version.
std::string plain_spelling(std::string_view id) {
  if (id.starts_with("ENS")) id = id.substr(0, id.find('.'));
  if (id.size() > 1 && id[0] == 'X' && id[1] >= '0' && id[1] <= '9') id.remove_prefix(1);
  std::string plain(id);
  for (char& c : plain) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte < 128) c = std::isalnum(byte) ? static_cast<char>(std::tolower(byte)) : '.';
  }
  return plain;
}

/// The names of `these` that `others` lacks, by their plain spelling.
std::unordered_map<std::string, Names> unmatched_spellings(const PlacesByName& these,
                                                           const PlacesByName& others) {
  std::unordered_map<std::string, Names> spellings;
  for (const auto& [name, places] : these) {
    if (!others.contains(name)) spellings[plain_spelling(name)].push_back(name);
  }
  return spellings;
}

void assign_source(FeatureMatch& match, IndexSpan features, Indices columns) {
  for (const Index feature : features) match.source_of_feature[feature] = match.sources.size();
  match.sources.push_back(std::move(columns));
}

/// As many repeats as in training pair off in the order of the files; another number is merged,
/// unless training kept them apart.
void assign_identifier(const Model& model, FeatureMatch& match, IndexSpan features,
                       const Indices& columns) {
  if (features.size() != columns.size()) {
    const auto [first, last] =
        std::ranges::minmax(gather(model.preparation.gene_of_feature, features));
    if (first == last) assign_source(match, features, columns);
    return;
  }
  for (std::size_t i = 0; i < features.size(); ++i) {
    assign_source(match, features.subspan(i, 1), {columns[i]});
  }
}

FeatureMatch match_identifiers(const Model& model, const PlacesByName& columns) {
  const PlacesByName features =
      places_by_name(model.features, model.file_order.empty() ? first_indices(model.features.size())
                                                              : model.file_order);
  FeatureMatch match{{}, Indices(model.features.size(), kNoIndex)};
  for (const auto& [id, places] : features) {
    if (columns.contains(id)) assign_identifier(model, match, places, columns.at(id));
  }
  const auto wanted = unmatched_spellings(features, columns);
  if (wanted.empty()) return match;
  for (const auto& [plain, offered] : unmatched_spellings(columns, features)) {
    const auto found = wanted.find(plain);
    if (found == wanted.end() || found->second.size() > 1 || offered.size() > 1) continue;
    assign_identifier(model, match, features.at(found->second.front()),
                      columns.at(offered.front()));
  }
  return match;
}

/// Gives each gene that lacks a feature whatever the cohort has of that gene. Returns those genes.
Indices match_symbols(const Model& model, const Cohort& cohort, const PlacesByName& by_id,
                      FeatureMatch& match) {
  const PlacesByName by_symbol =
      places_by_name(cohort.symbols, first_indices(cohort.symbols.size()));
  Indices matched;
  for (Index gene = 0; gene < model.genes.size(); ++gene) {
    const Indices features = features_in_use(model, gene);
    if (std::ranges::none_of(features, [&](Index f) { return match.lacks(f); })) continue;
    const bool has_symbol = !model.symbols.empty() && !model.symbols[gene].empty();
    const std::string& symbol = has_symbol ? model.symbols[gene] : model.genes[gene];
    Indices columns;
    const auto add = [&](const Indices& more) {
      columns.insert(columns.end(), more.begin(), more.end());
    };
    if (by_symbol.contains(symbol)) add(by_symbol.at(symbol));
    if (by_id.contains(symbol) && symbol != model.features[features.front()]) add(by_id.at(symbol));
    for (const Index f : features) {
      if (!match.lacks(f)) add(match.sources[match.source_of_feature[f]]);
    }
    if (columns.empty()) continue;
    std::ranges::sort(columns);
    columns.erase(std::unique(columns.begin(), columns.end()), columns.end());
    assign_source(match, features, std::move(columns));
    matched.push_back(gene);
  }
  return matched;
}

[[noreturn]] void refuse_absent_genes(const Model& model, const Cohort& cohort,
                                      const Names& absent) {
  const std::string advice =
      absent.size() == model.panel.size()
          ? fmt::format(
                "Its features are {}. For another platform, give both the run and the prediction "
                "gene symbols with --annotation; if those are samples, give --orientation. If it "
                "has only some genes, repeat the run and give it this table with --genes.",
                listed(cohort.features, 3))
          : "Repeat the run and give it this table with --genes, so that the panel is chosen among "
            "the genes that both tables have.";
  throw InputError(fmt::format("{} lacks {} of the model's {} panel genes: {}. {}", cohort.source,
                               absent.size(), model.panel.size(), listed(absent, 100), advice));
}

void review_panel_match(const Model& model, const Cohort& cohort, const FeatureMatch& match,
                        IndexSpan by_symbol, Notes& notes) {
  Names absent, by_gene, respelled, repeated;
  for (const ModelGene& panel_gene : model.panel) {
    const Index feature = features_in_use(model, panel_gene.gene).front();
    const std::string name = model_gene_name(model, panel_gene.gene);
    if (match.lacks(feature)) {
      absent.push_back(name);
      continue;
    }
    const Indices& columns = match.sources[match.source_of_feature[feature]];
    const std::string& id = cohort.features[columns.front()];
    if (std::ranges::binary_search(by_symbol, panel_gene.gene)) {
      by_gene.push_back(name);
    } else if (id != model.features[feature]) {
      respelled.push_back(fmt::format("{} as {}", model.features[feature], id));
    }
    if (columns.size() > 1) repeated.push_back(name);
  }
  if (!absent.empty()) refuse_absent_genes(model, cohort, absent);

  const auto note = [&](const Names& genes, std::string_view what) {
    if (genes.empty()) return;
    notes.push_back(fmt::format("Panel genes {}: {}.", what, listed(genes)));
  };
  note(respelled, "found under another spelling");
  note(by_gene, "matched as genes, because their probes differ from the training table's");
  note(repeated, fmt::format("with several features here, merged by their {} in each sample",
                             model.preparation.options.merge == Merge::mean ? "mean" : "maximum"));
}

}  // namespace

std::string model_gene_name(const Model& model, Index gene) {
  const std::string& name = model.genes[gene];
  const bool plain =
      model.symbols.empty() || model.symbols[gene].empty() || model.symbols[gene] == name;
  return plain ? name : fmt::format("{} ({})", name, model.symbols[gene]);
}

Indices features_among(const Names& names, const Names& features, const Names& symbols) {
  const std::unordered_set<std::string_view> exact(names.begin(), names.end());
  std::unordered_set<std::string> plain;
  for (const std::string& name : names) plain.insert(plain_spelling(name));
  Indices found = first_indices(features.size());
  std::erase_if(found, [&](Index f) {
    const bool by_symbol = !symbols.empty() && !symbols[f].empty() && exact.contains(symbols[f]);
    return !by_symbol && (features[f].empty() || !plain.contains(plain_spelling(features[f])));
  });
  return found;
}

FeatureMatch match_features(const Model& model, const Cohort& cohort, Notes& notes) {
  const PlacesByName by_id = places_by_name(cohort.features, first_indices(cohort.features.size()));
  FeatureMatch match = match_identifiers(model, by_id);
  const Indices by_symbol = match_symbols(model, cohort, by_id, match);
  review_panel_match(model, cohort, match, by_symbol, notes);
  return match;
}

}  // namespace svmrce
