#pragma once

#include <string>

#include "core/types.hpp"

namespace svmrce {

// Parsers throw `InputError` with what the text should have been. Letter case does not matter.

/// Split at commas, and trimmed.
Names parse_list(const std::string& text);
bool parse_flag(const std::string& text);
std::uint64_t parse_integer(const std::string& text, std::uint64_t least, std::uint64_t most);
/// Also takes a percentage.
double parse_number(const std::string& text, double least, double most);
/// The position of `text` among `choices`.
std::size_t parse_choice(const std::string& text, const Names& choices);

template <class Enum>
Names choices_of() {
  constexpr auto names = names_of(Enum{});
  return {names.begin(), names.end()};
}

}  // namespace svmrce
