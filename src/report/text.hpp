#pragma once

#include <string>
#include <string_view>

#include "core/listed.hpp"
#include "core/types.hpp"
#include "stats/intervals.hpp"

namespace svmrce {

// Numbers and lists as people read them. An undefined number is a dash.

/// Nudged, so that 0.8425 and 84.25% both round up, whatever their binary forms.
constexpr double off_the_tie(double number) { return number * (1 + 1e-12); }

/// With a true minus sign.
std::string decimal(double number, int digits = 3);
std::string percent(double share, int digits = 1);
/// Rounded, with commas between thousands.
std::string whole(double number);
/// Such as "0.042" or "< 0.001".
std::string p_value(double p);
/// Such as "p = 0.042" or "p < 0.001".
std::string p_statement(double p);
/// Such as "0.771 to 0.946".
std::string interval_text(const Estimate& estimate);
/// Such as "0.880 (0.771 to 0.946)".
std::string with_interval(const Estimate& estimate);

/// Such as "a, b and c".
inline std::string in_words(const Names& items) { return listed(items, items.size()); }
std::string capitalised(std::string text);

/// How many characters the UTF-8 text has.
std::size_t character_count(std::string_view text);
/// The first `count` characters, or all of the text if it is shorter.
std::string_view first_characters(std::string_view text, std::size_t count);

}  // namespace svmrce
