// Tells clinical measurements from the genes beside them. One that passed for a gene could give
// the class away, and no list of headings is complete. But genes are many and alike, so a line is
// judged by how its name, its numbers and its place differ from theirs. No one sign is enough.
// The classes play no part.

#include <algorithm>
#include <array>

#include "io/layout/layout.hpp"
#include "io/layout/vocabulary.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

constexpr int kEnoughSigns = 3;
constexpr std::size_t kFewestGenesToCompare = 15;
constexpr int kManyDecimals = 3;

/// As in "tumor size" or "OS_MONTHS"; "nodes"; "Gleason" or "Actb"; "TP53" or "1000_at".
enum class NameStyle { phrase, lower_case, capitalised, code };

bool has_digit(std::string_view name) { return std::ranges::any_of(name, is_digit); }

NameStyle style_of(std::string_view name) {
  const auto is_lower = [](char c) { return c >= 'a' && c <= 'z'; };
  if (name.find(' ') != name.npos || (name.find('_') != name.npos && !has_digit(name)))
    return NameStyle::phrase;
  if (name.size() < 2 || !std::ranges::all_of(name.substr(1, 2), is_lower)) return NameStyle::code;
  return is_lower(name[0]) ? NameStyle::lower_case : NameStyle::capitalised;
}

/// What the numbers of a line are like.
struct Numbers {
  std::size_t distinct = 0;
  int decimals = 0;  ///< That they need, up to `kManyDecimals`.
  float median = 0;  ///< Of their sizes, as is the largest.
  float largest = 0;

  Numbers(const Axis& genes, Index line, std::size_t step = 1) {
    constexpr std::array<double, kManyDecimals> kScales{1, 10, 100};
    const Indices& samples = genes.across.data;
    std::vector<float> sizes;
    for (std::size_t s = 0; s < samples.size(); s += step) {
      const float size = std::abs(genes.value(line, samples[s]));
      if (!(size < kWord)) continue;
      sizes.push_back(size);
      while (decimals < kManyDecimals &&
             static_cast<float>(std::round(size * kScales[decimals]) / kScales[decimals]) != size)
        ++decimals;
    }
    if (sizes.size() < 6) return;
    std::ranges::sort(sizes);
    median = sizes[sizes.size() / 2];
    largest = sizes.back();
    distinct = std::unique(sizes.begin(), sizes.end()) - sizes.begin();
  }

  bool are_codes() const { return distinct >= 2 && decimals == 0 && largest <= 10; }
};

/// What the genes are like, from an even sample of those well inside the table.
class TypicalGenes {
 public:
  explicit TypicalGenes(const Axis& genes) : genes_(genes) {
    const Indices& lines = genes.own.data;
    const std::size_t margin = lines.size() / 5;
    for (std::size_t i = margin; i + margin < lines.size(); i += lines.size() / 300 + 1) {
      const std::string name = genes.heading(lines[i]);
      ++count_;
      ++of_style_[static_cast<int>(style_of(name))];
      numbered_ += has_digit(name) && style_of(name) != NameStyle::phrase;
      const Numbers numbers(genes, lines[i], genes.across.data.size() / 64 + 1);
      if (numbers.distinct < 2) continue;
      fewest_decimals_ = std::min(fewest_decimals_, numbers.decimals);
      most_decimals_ = std::max(most_decimals_, numbers.decimals);
      largest_ = std::max(largest_, numbers.largest);
    }
  }

  /// `signs_in_place` is 1 beside an annotation, and 2 if one parts the line from the genes.
  bool stands_apart(Index line, int signs_in_place) const {
    const std::string name = genes_.heading(line);
    const int signs = signs_in_name(name);
    if (signs + signs_in_place == 0 || looks_like_gene(name)) return false;
    const bool is_outermost = line == genes_.own.data.front() || line == genes_.own.data.back();
    const Numbers numbers(genes_, line);
    if (numbers.distinct < 2) return false;
    return signs + signs_in_place + signs_in_numbers(numbers, signs > 0) +
               (numbers.are_codes() && (signs_in_place > 0 || is_outermost)) >=
           kEnoughSigns;
  }

 private:
  int signs_in_name(const std::string& name) const {
    const NameStyle style = style_of(name);
    if (name.empty() || (has_digit(name) && style != NameStyle::phrase)) return 0;
    const int signs = has_clinical_word(name) ? 2 : 0;
    if (count_ < kFewestGenesToCompare) return signs;
    if (style != NameStyle::code && 20 * of_style_[static_cast<int>(style)] < count_)
      return signs + 2;
    return signs + (numbered_ == count_);
  }

  /// People type few digits, and instruments give many. A true gene may dwarf all others.
  int signs_in_numbers(const Numbers& numbers, bool has_odd_name) const {
    if (count_ < kFewestGenesToCompare || largest_ == 0) return 0;
    const bool is_typed = numbers.decimals < fewest_decimals_ &&
                          numbers.largest * std::pow(10, numbers.decimals) < 1e4;
    const bool is_among_counts = numbers.decimals > 0 && most_decimals_ == 0;
    if (is_typed || is_among_counts || (has_odd_name && numbers.median > 2 * largest_)) return 2;
    return numbers.decimals >= std::max(1, most_decimals_) ? -1 : 0;
  }

  const Axis& genes_;
  std::size_t count_ = 0;
  std::size_t numbered_ = 0;
  std::array<std::size_t, 4> of_style_{};
  int fewest_decimals_ = kManyDecimals;
  int most_decimals_ = 0;
  float largest_ = 0;
};

}  // namespace

Indices clinical_lines(const Axis& genes) {
  const Indices& lines = genes.own.data;
  if (lines.empty()) return {};
  std::vector<bool> is_remark(lines.back() + 2);
  for (const Index line : genes.own.remarks) {
    if (line < is_remark.size()) is_remark[line] = true;
  }
  // The innermost annotations near either end of the table.
  const std::size_t margin = std::min<std::size_t>(lines.size() / 5, 50);
  Index head = 0, tail = kNoIndex;
  for (const Index line : genes.own.remarks) {
    if (line < lines[margin]) head = line;
    if (line > lines[lines.size() - 1 - margin]) tail = std::min(tail, line);
  }

  const TypicalGenes typical(genes);
  Indices found;
  const auto judge = [&](Index line) {
    const bool is_beside = is_remark[line + 1] || (line > 0 && is_remark[line - 1]);
    if (is_remark[line] || !typical.stands_apart(line, line < head || line > tail ? 2 : is_beside))
      return;
    is_remark[line] = true;
    found.push_back(line);
  };
  // Each find puts its neighbours beside an annotation, so a run is followed both ways.
  std::ranges::for_each(lines, judge);
  std::for_each(lines.rbegin(), lines.rend(), [&](Index line) {
    if (is_remark[line + 1]) judge(line);
  });
  std::ranges::sort(found);
  return found.size() < lines.size() ? found : Indices();
}

}  // namespace svmrce
