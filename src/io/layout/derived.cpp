// Tells samples from the statistics and second measures that analysts add beside them.

#include <algorithm>
#include <array>

#include "io/layout/layout.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// Of a sample that is given in several of these, the first is read.
constexpr std::array<std::string_view, 6> kMeasures{
    "signal", "count counts readcount", "tpm", "fpkm", "rpkm", "cpm"};
constexpr std::string_view kStatistics =
    "mean average avg median stdev stderr pval pvalue padj qvalue fdr detection logfc foldchange "
    "nbeads narrays";
/// These may as well name samples, so they count only after a statistic.
constexpr std::string_view kShortStatistics = "t b f z p q sd std se sem var cv fc stat ratio";

}  // namespace

Indices derived_lines(const Axis& samples) {
  Indices derived;
  std::array<Indices, kMeasures.size()> of_measure;
  bool follows_statistic = false;
  for (const Index line : samples.own.data) {
    const std::string heading = samples.heading(line);
    const auto measure =
        std::ranges::find_if(kMeasures, [&](auto words) { return has_word(heading, words); });
    // Illumina calls a sample's value AVG_Signal.
    const bool is_statistic = (has_word(heading, kStatistics) && measure != kMeasures.begin()) ||
                              plain_key(heading).ends_with("pvalue") ||
                              (follows_statistic && is_one_of(lowered(heading), kShortStatistics));
    if (is_statistic) {
      derived.push_back(line);
    } else if (measure != kMeasures.end()) {
      of_measure[measure - kMeasures.begin()].push_back(line);
    }
    follows_statistic = is_statistic || heading_kind(heading) == Heading::gene_detail;
  }
  std::size_t kept = 0;
  for (const Indices& lines : of_measure) {
    if (lines.size() == kept) derived.insert(derived.end(), lines.begin(), lines.end());
    if (kept == 0) kept = lines.size();
  }
  std::ranges::sort(derived);
  return derived.size() < samples.own.data.size() ? derived : Indices();
}

}  // namespace svmrce
