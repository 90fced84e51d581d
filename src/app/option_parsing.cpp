#include "app/option_parsing.hpp"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <boost/algorithm/string.hpp>
#include <charconv>

#include "core/error.hpp"

namespace svmrce {

Names parse_list(const std::string& text) {
  Names items;
  boost::split(items, text, boost::is_any_of(","));
  for (std::string& item : items) boost::trim(item);
  std::erase(items, "");
  return items;
}

bool parse_flag(const std::string& text) {
  return parse_choice(text, {"false", "true", "no", "yes", "off", "on", "0", "1"}) % 2 == 1;
}

std::uint64_t parse_integer(const std::string& text, std::uint64_t least, std::uint64_t most) {
  const std::string digits = boost::trim_copy(text);
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), value);
  if (error != std::errc() || end != digits.data() + digits.size() || value < least ||
      value > most) {
    throw InputError(fmt::format("a whole number from {} to {}", least, most));
  }
  return value;
}

double parse_number(const std::string& text, double least, double most) {
  const std::string digits = boost::trim_copy(text);
  const bool is_percentage = digits.ends_with('%');
  const char* last = digits.data() + digits.size() - is_percentage;
  double value = 0;
  const auto [end, error] = fast_float::from_chars(digits.data(), last, value);
  if (is_percentage) value /= 100;
  if (error != std::errc() || end != last || !(value >= least && value <= most)) {
    throw InputError(fmt::format("a number from {:g} to {:g}", least, most));
  }
  return value;
}

std::size_t parse_choice(const std::string& text, const Names& choices) {
  const auto found = std::ranges::find_if(choices, [&](const std::string& choice) {
    return boost::iequals(choice, boost::trim_copy(text));
  });
  if (found == choices.end()) throw InputError("one of " + boost::join(choices, ", "));
  return found - choices.begin();
}

}  // namespace svmrce
