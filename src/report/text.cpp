#include "report/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cmath>

namespace svmrce {
namespace {

constexpr const char* kUndefined = "–";
constexpr double kSmallestShownP = 0.001;

bool starts_character(char byte) { return (byte & 0xC0) != 0x80; }

}  // namespace

std::string decimal(double number, int digits) {
  if (!std::isfinite(number)) return kUndefined;
  const std::string size = fmt::format("{:.{}f}", off_the_tie(std::abs(number)), digits);
  const bool rounds_to_zero = size.find_first_not_of("0.") == std::string::npos;
  return number < 0 && !rounds_to_zero ? "−" + size : size;
}

std::string percent(double share, int digits) {
  return std::isfinite(share) ? decimal(100 * share, digits) + "%" : kUndefined;
}

std::string whole(double number) {
  if (!std::isfinite(number)) return kUndefined;
  return fmt::to_string(fmt::group_digits(std::llround(number)));
}

std::string p_value(double p) {
  return p < kSmallestShownP ? "< " + decimal(kSmallestShownP) : decimal(p);
}

std::string p_statement(double p) { return (p < kSmallestShownP ? "p " : "p = ") + p_value(p); }

std::string interval_text(const Estimate& estimate) {
  if (std::isnan(estimate.low)) return kUndefined;
  return decimal(estimate.low) + " to " + decimal(estimate.high);
}

std::string with_interval(const Estimate& estimate) {
  if (std::isnan(estimate.low)) return decimal(estimate.mean);
  return fmt::format("{} ({})", decimal(estimate.mean), interval_text(estimate));
}

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = std::toupper(static_cast<unsigned char>(text[0]));
  return text;
}

std::size_t character_count(std::string_view text) {
  return std::count_if(text.begin(), text.end(), starts_character);
}

std::string_view first_characters(std::string_view text, std::size_t count) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (starts_character(text[i]) && count-- == 0) return text.substr(0, i);
  }
  return text;
}

}  // namespace svmrce
