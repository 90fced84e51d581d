// Tells identifiers and annotations from measurements.

#include <algorithm>

#include "core/order.hpp"
#include "io/layout/layout.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/text/levels.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

constexpr std::size_t kCellsToJudge = 500;

bool is_whole_line(const Axis& axis, Index line) {
  return std::ranges::all_of(top(axis.across.data, kCellsToJudge), [&](Index at) {
    const float value = axis.value(line, at);
    return std::isnan(value) || value == std::floor(value);
  });
}

/// Whether most of the data, sampled evenly, has fractions.
bool has_fractions(const Axis& axis) {
  const std::size_t step = axis.own.data.size() / 16 + 1;
  std::size_t seen = 0, whole = 0;
  for (std::size_t i = step / 2; i < axis.own.data.size(); i += step, ++seen) {
    whole += is_whole_line(axis, axis.own.data[i]);
  }
  return 2 * whole < seen;
}

bool is_named(const Names& names, const std::string& heading) {
  return std::ranges::any_of(names, [&](const auto& name) {
    return name == heading || (!heading.empty() && plain_key(name) == plain_key(heading));
  });
}

bool rises_throughout(const Axis& axis, Index line) {
  const auto falls = [&](Index a, Index b) { return !(axis.value(line, a) < axis.value(line, b)); };
  return axis.across.data.size() >= 10 &&
         std::ranges::adjacent_find(axis.across.data, falls) == axis.across.data.end();
}

/// How well a column would serve to name the rows; 0 for not at all.
int naming_merit(const Axis& columns, Index column, bool is_text, bool is_first) {
  const std::string heading = columns.heading(column);
  const Heading kind = heading_kind(heading);
  const bool is_id = names_lines(kind);
  if (!is_id && !is_text && !is_first && kind != Heading::patient) return 0;

  const Names cells = columns.cells(column, kCellsToJudge);
  const Levels levels = levels_of(cells);
  const bool all_differ = levels.size() == cells.size();
  // Some arrays spot every gene twice or more.
  const bool are_many = is_first && levels.size() > (is_id ? 3 : 40);
  const bool most_differ = 2 * levels.size() > cells.size() || are_many;
  if (is_id && (most_differ || describes_genes(kind))) return columns.counts_up(column) ? 2 : 5;
  if (kind == Heading::patient) return all_differ ? 3 : 0;
  if (kind >= Heading::class_label)
    return is_first && is_text && all_differ && cells.size() > 2 ? 3 : 0;
  if (is_text) {
    if (!most_differ) return 0;
    if (kind == Heading::gene_detail) return 3;
    return is_first && heading.empty() && all_differ ? 6 : 4;
  }
  if (columns.counts_up(column) && cells.size() > 2) return 1;
  if (kind == Heading::index || (heading.empty() && columns.across.names != kNoIndex)) return 1;
  const bool stands_out = all_differ && cells.size() >= 10 && has_fractions(columns);
  return is_whole_line(columns, column) && (stands_out || rises_throughout(columns, column));
}

/// An outermost line of a few small whole numbers holds classes, though its heading is silent.
bool holds_class_codes(const Axis& genes, Index line) {
  if (genes.across.data.size() < 6 || !is_whole_line(genes, line)) return false;
  const Levels levels = levels_of(genes.cells(line));
  if (!forms_groups(levels) || levels.size() > 9) return false;
  if (std::ranges::any_of(levels, [](const auto& level) { return level.first.size() > 2; })) {
    return false;
  }
  const std::string heading = genes.heading(line);
  if (heading.empty()) return true;
  return !looks_like_gene(heading) && has_fractions(genes);
}

bool is_bookkeeping(const Axis& axis, Index line, Heading kind) {
  if (kind == Heading::index || names_lines(kind)) return true;
  if (line != axis.own.data.front()) return false;
  const bool lacks_heading = axis.across.names != kNoIndex && axis.heading(line).empty();
  return axis.across.data.size() > (lacks_heading ? 2 : 5) && axis.counts_up(line);
}

}  // namespace

void find_identifiers(const Grid& grid, Layout& layout, const InputOptions& options) {
  const Axis columns = Axis::columns(grid, layout);
  Lines& lines = layout.columns;
  const IndexSpan leading = top(lines.data, 8);
  Indices candidates(leading.begin(), leading.end());
  for (const Index column : top(lines.remarks, 100)) candidates.push_back(column);
  std::ranges::sort(candidates);

  const Names taken = {options.class_column, options.batch_column, options.split_column};
  int best_merit = 0;
  Index best = kNoIndex;
  for (const Index column : candidates) {
    const std::string heading = columns.heading(column);
    if (!heading.empty() && is_named(taken, heading) && column != candidates.front()) continue;
    const bool is_text = std::ranges::binary_search(lines.remarks, column);
    const int merit = naming_merit(columns, column, is_text, column == candidates.front());
    if (merit > best_merit) std::tie(best, best_merit) = std::tie(column, merit);
  }
  lines.names = best;
  std::erase(lines.data, best);
  std::erase(lines.remarks, best);
}

void find_numeric_remarks(const Grid& grid, Layout& layout, const InputOptions& options,
                          Notes& notes) {
  const Axis genes = Axis::genes(grid, layout);
  const Axis samples = genes.crossing();
  const auto set_aside = [&](const Axis& axis, const auto& test) {
    axis.own.set_aside([&](Index line) {
      if (!test(line)) return false;
      const std::string heading = axis.heading(line);
      return heading.empty() || std::ranges::count(options.keep, heading) == 0;
    });
  };
  const auto among = [](Indices lines) {
    return
        [lines = std::move(lines)](Index line) { return std::ranges::binary_search(lines, line); };
  };
  const auto was_text = among(genes.own.remarks);
  const Names named = named_annotations(options);
  set_aside(genes, [&](Index line) {
    const std::string heading = genes.heading(line);
    const Heading kind = heading_kind(heading);
    return describes_samples(kind) || is_named(named, heading) || is_bookkeeping(genes, line, kind);
  });
  set_aside(samples, among(derived_lines(samples)));
  set_aside(samples, [&](Index line) {
    const Heading kind = heading_kind(samples.heading(line));
    return describes_genes(kind) || is_bookkeeping(samples, line, kind);
  });
  if (genes.own.data.size() >= 2) {
    const Index first = genes.own.data.front(), last = genes.own.data.back();
    set_aside(genes, [&](Index line) {
      return (line == first || line == last) && holds_class_codes(genes, line);
    });
    set_aside(genes, among(clinical_lines(genes)));
  }

  Names of_samples, of_genes;
  for (const Index line : genes.own.remarks) {
    const std::string heading = genes.heading(line);
    const Heading kind = heading_kind(heading);
    if (was_text(line) || heading.empty() || is_named(named, heading)) continue;
    if (kind == Heading::sample_detail || kind == Heading::unknown) of_samples.push_back(heading);
  }
  for (const Index line : samples.own.remarks) of_genes.push_back(samples.heading_or_place(line));
  if (!of_samples.empty()) {
    notes.push_back(
        fmt::format("Read as describing the samples, not as genes: {}. --keep takes any back.",
                    listed_in_quotes(of_samples, 20)));
  }
  if (!of_genes.empty()) {
    notes.push_back(fmt::format("Read as describing the genes, not as samples: {}.",
                                listed_in_quotes(of_genes)));
  }
}

}  // namespace svmrce
