#pragma once

#include <optional>
#include <string_view>

namespace svmrce {

/// The value of a cell whose decimal mark is `decimal`. Digits may be grouped in threes by spaces,
/// apostrophes or the other mark. Empty for anything else, infinities included.
std::optional<float> parse_number(std::string_view text, char decimal = '.');

/// The same, without grouping or typeset signs, for hot loops: returning an optional stalls them.
bool parse_plain_number(std::string_view text, char decimal, float& number);

/// Digits alone, as in the counts that head a file.
std::optional<std::size_t> parse_count(std::string_view text);

/// Whether the text says that there is no value: empty, NA, NaN, null and the like.
bool means_missing(std::string_view text);

}  // namespace svmrce
