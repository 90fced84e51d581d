#include "io/text/numbers.hpp"

#include <fast_float/fast_float.h>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "io/text/words.hpp"

namespace svmrce {
namespace {

/// The length of the grouping mark that `text` starts with, or 0.
std::size_t grouping_mark(std::string_view text, char decimal) {
  for (const std::string_view mark :
       {decimal == '.' ? "," : ".", " ", "'", "\u00A0", "\u202F", "\u2009", "\u2019"}) {
    if (text.starts_with(mark)) return mark.size();
  }
  return 0;
}

std::optional<float> parse_typeset_number(std::string_view text, char decimal) {
  constexpr std::string_view kMinusSign = "\u2212";
  std::string plain;
  if (text.starts_with(kMinusSign)) {
    plain = "-";
    text.remove_prefix(kMinusSign.size());
  } else if (text.starts_with('-') || text.starts_with('+')) {
    if (text.front() == '-') plain = "-";
    text.remove_prefix(1);
  }
  const auto leading_digits = [&] {
    return static_cast<std::size_t>(std::ranges::find_if_not(text, is_digit) - text.begin());
  };
  std::size_t digits = leading_digits();
  if (digits == 0) return std::nullopt;
  const bool may_be_grouped = digits <= 3 && text.front() != '0';
  while (may_be_grouped) {
    const std::size_t mark = grouping_mark(text.substr(digits), decimal);
    if (mark == 0) break;
    plain += text.substr(0, digits);
    text.remove_prefix(digits + mark);
    digits = leading_digits();
    if (digits != 3) return std::nullopt;
  }
  if (float number = 0; parse_plain_number(plain.append(text), decimal, number)) return number;
  return std::nullopt;
}

}  // namespace

// Every format goes through double, so that one value gives one float however it was stored.
[[gnu::flatten]] bool parse_plain_number(std::string_view text, char decimal, float& number) {
  double value = 0;
  const char* end = text.data() + text.size();
  const auto result = fast_float::from_chars_advanced(
      text.data(), end, value,
      fast_float::parse_options{fast_float::chars_format::general, decimal});
  if (result.ec != std::errc{} || result.ptr != end) return false;
  if (!(std::abs(value) <= std::numeric_limits<float>::max())) return false;
  number = static_cast<float>(value);
  return true;
}

std::optional<float> parse_number(std::string_view text, char decimal) {
  if (text.empty() || (text.front() >= 'A' && text.front() <= 'z')) return std::nullopt;
  if (float number = 0; parse_plain_number(text, decimal, number)) return number;
  return parse_typeset_number(text, decimal);
}

std::optional<std::size_t> parse_count(std::string_view text) {
  std::size_t count = 0;
  const char* end = text.data() + text.size();
  const auto result = std::from_chars(text.data(), end, count);
  if (result.ec != std::errc{} || result.ptr != end) return std::nullopt;
  return count;
}

bool means_missing(std::string_view text) {
  if (text.empty() || text == "NA") return true;
  if (text.size() > 4 || is_digit(text.back())) return false;
  return is_one_of(lowered(text), "na n/a n.a. nan -nan null #n/a <na> ? . - -- ---");
}

}  // namespace svmrce
