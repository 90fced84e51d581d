#include "io/labels/polarity.hpp"

#include "io/text/numbers.hpp"
#include "io/text/words.hpp"

namespace svmrce {
namespace {

constexpr std::string_view kNegativeWords =
    "neg negative 0 control controls ctrl ctl ctr normal normals healthy wt wild wildtype no non "
    "not none never without false untreated unaffected uninfected unexposed unstimulated benign "
    "adjacent vehicle placebo mock sham dmso baseline absent free nontumor nontumour noncancer "
    "nonresponder nonresponders nonsmoker";
constexpr std::string_view kPositiveWords =
    "pos positive 1 case cases tumor tumors tumour tumours cancer carcinoma "
    "malignant disease diseased patient patients sick affected infected exposed stimulated treated "
    "mut mutant mutated ko knockout yes true relapse relapsed recurrence metastasis metastatic "
    "responder responders poor died dead deceased present";

}  // namespace

Polarity polarity_of(std::string_view label) {
  if (const auto number = parse_number(label)) {
    if (*number == 0 || *number == -1) return Polarity::negative;
    return *number == 1 ? Polarity::positive : Polarity::unknown;
  }
  if (label.ends_with('-')) return Polarity::negative;
  const std::string lower = lowered(label);
  Polarity polarity = label.ends_with('+') ? Polarity::positive : Polarity::unknown;
  for (const std::string_view word : pieces_of(lower, " _-./,;:()[]")) {
    if (is_one_of(word, kNegativeWords)) return Polarity::negative;
    if (is_one_of(word, kPositiveWords)) polarity = Polarity::positive;
  }
  return polarity;
}

}  // namespace svmrce
