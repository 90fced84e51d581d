#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <string_view>

#include "core/error.hpp"
#include "core/listed.hpp"
#include "core/types.hpp"

namespace svmrce {

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
/// Bytes beyond ASCII count as letters.
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || static_cast<unsigned char>(c) > 127;
}
inline bool all_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, is_digit);
}

/// Without surrounding spaces, no-break spaces included.
std::string_view trimmed(std::string_view text);
std::string lowered(std::string_view text);
/// Letters and digits alone, in lower case: "sampleid" for "Sample_ID".
std::string plain_key(std::string_view text);
/// The runs of letters and the runs of digits.
std::vector<std::string_view> words_of(std::string_view text);
/// The trimmed pieces between any of `separators`, without the empty ones.
std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators);
/// Whether `word` is one of the space-separated `choices`.
bool is_one_of(std::string_view word, std::string_view choices);
/// Whether any word of the text is, in lower case.
bool has_word(std::string_view text, std::string_view choices);

/// Throws a `Question` for the encoding if a name from `source` is not UTF-8.
void require_utf8(const std::string& source, std::string_view name);

/// "sample 1" for place 0: the name of something that has no identifier.
std::string place_name(std::string_view noun, std::size_t place);
bool are_place_names(const Names& names, std::string_view noun);

/// In quotation marks, cut to a length that suits a message, with control characters blanked.
std::string in_quotes(std::string_view text);
/// As `listed`, each item in quotation marks.
std::string listed_in_quotes(const Names& items, std::size_t most = 6);

/// Throws an `InputError` that reads "place: message".
template <class... Arguments>
[[noreturn]] void refuse(std::string_view place, fmt::format_string<Arguments...> message,
                         Arguments&&... arguments) {
  throw InputError(
      fmt::format("{}: {}", place, fmt::format(message, std::forward<Arguments>(arguments)...)));
}

}  // namespace svmrce
