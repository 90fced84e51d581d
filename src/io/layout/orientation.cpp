// Weighs the signs of which way up a table lies.

#include <algorithm>

#include "core/order.hpp"
#include "io/layout/layout.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/question.hpp"
#include "io/text/levels.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// Symbols are short and capitalised, and begin in many ways; the names of samples share a scheme.
bool vary_as_symbols(const Names& names) {
  Names starts;
  for (const auto& name : names) {
    const auto words = words_of(name);
    const bool is_symbol = name.size() <= 12 && name[0] >= 'A' && name[0] <= 'Z' &&
                           name.find_first_of(" _") == std::string::npos;
    if (is_symbol) starts.emplace_back(words.front());
  }
  return names.size() >= 5 && 2 * levels_of(starts).size() > names.size();
}

/// The signs in the names of the lines of `axis`.
int signs_in_names(const Axis& axis, const SampleCounter& count_known) {
  // Genes go unnamed less often than samples do.
  if (axis.across.names == kNoIndex) return -2;
  const Names names = axis.crossing().cells(axis.across.names, 300);
  const auto most = [&](auto test) {
    return 2 * static_cast<std::size_t>(std::ranges::count_if(names, test)) > names.size();
  };
  int signs = 0;
  if (most(looks_like_gene)) signs += 8;
  if (vary_as_symbols(names)) signs += 3;
  if (most(looks_like_sample)) signs -= 8;
  if (const Levels levels = levels_of(names);
      forms_groups(levels) && levels.size() <= 3 + names.size() / 10)
    signs -= 8;
  // Numbers may match a sheet by chance.
  if (count_known && 2 * count_known(names) > names.size()) signs -= most(all_digits) ? 6 : 30;
  return signs;
}

/// The signs in the annotations that lie parallel to the lines of `axis`: those of samples run
/// alongside genes.
int signs_in_remarks(const Axis& axis, const InputOptions& options) {
  const Names named = named_annotations(options);
  int for_genes = 0, for_samples = 0;
  const auto weigh = [&](Index line, bool is_text) {
    const std::string heading = axis.heading(line);
    const Heading kind = heading_kind(heading);
    if (describes_genes(kind)) for_samples = 4;
    const bool is_named = std::ranges::count(named, heading) > 0;
    if (is_named) for_genes = 30;
    if (kind == Heading::patient) for_genes = std::max(for_genes, 6);
    const bool is_class = names_classes(kind);
    if (!is_class && !is_text) return;
    const Levels levels = levels_of(axis.cells(line, 2000));
    if (is_class && (levels.size() <= 2 || forms_groups(levels)))
      for_genes = std::max(for_genes, 7);
    if (forms_groups(levels)) for_genes = std::max(for_genes, 3);
  };
  for (const Index line : top(axis.own.remarks, 100)) weigh(line, true);
  for (const Index line : top(axis.own.data, 20)) weigh(line, false);
  if (axis.own.data.size() > 20) weigh(axis.own.data.back(), false);
  return for_genes - for_samples;
}

int signs_in_shape(const Axis& axis) {
  const std::size_t count = axis.own.data.size();
  if (count < 2 * axis.across.data.size()) return 0;
  if (count >= 2000) return 5;
  return count >= 100 ? 2 : 1;
}

/// Above 0 if the lines of `axis` seem to be genes.
int signs_of_genes(const Axis& axis, const InputOptions& options,
                   const SampleCounter& count_known) {
  return signs_in_names(axis, count_known) + signs_in_remarks(axis, options) + signs_in_shape(axis);
}

}  // namespace

bool find_orientation(const Grid& grid, Layout& layout, const InputOptions& options,
                      const SampleCounter& count_known, Orientation if_unclear) {
  if (options.orientation != Orientation::automatic) {
    return options.orientation == Orientation::genes_in_rows;
  }
  const Axis rows = Axis::rows(grid, layout);
  const Axis columns = rows.crossing();
  int signs =
      signs_of_genes(rows, options, count_known) - signs_of_genes(columns, options, count_known);
  if (layout.columns.names != kNoIndex) {
    // "sample" heads the genes of a Xena matrix too, so it says less.
    const Heading corner = heading_kind(columns.heading(layout.columns.names));
    if (describes_genes(corner)) signs += 6;
    if (corner == Heading::sample_id || corner == Heading::patient) signs -= 2;
  }
  if (std::abs(signs) >= 2 || rows.own.data.empty() || columns.own.data.empty()) return signs > 0;
  if (if_unclear != Orientation::automatic) return if_unclear == Orientation::genes_in_rows;
  throw Question(
      fmt::format("{}: it is unclear whether the {} or the {} are the genes. Add --orientation "
                  "genes-in-rows or --orientation samples-in-rows.",
                  grid.source, counted(rows.own.data.size(), "row"),
                  counted(columns.own.data.size(), "column")),
      "orientation", {"genes-in-rows", "samples-in-rows"});
}

}  // namespace svmrce
