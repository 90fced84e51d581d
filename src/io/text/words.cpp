#include "io/text/words.hpp"

#include <boost/locale/encoding_utf.hpp>

#include <algorithm>

#include "io/question.hpp"

namespace svmrce {
namespace {

std::string without_stray_bytes(std::string_view text) {
  return boost::locale::conv::utf_to_utf<char>(text.data(), text.data() + text.size());
}

constexpr char lower_case(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c; }
constexpr bool is_blank_or_control(char c) { return static_cast<unsigned char>(c) <= ' '; }

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kNoBreakSpace = "\xC2\xA0";
  while (!text.empty()) {
    if (is_blank_or_control(text.front())) {
      text.remove_prefix(1);
    } else if (is_blank_or_control(text.back())) {
      text.remove_suffix(1);
    } else if (text.starts_with(kNoBreakSpace)) {
      text.remove_prefix(2);
    } else if (text.ends_with(kNoBreakSpace)) {
      text.remove_suffix(2);
    } else {
      break;
    }
  }
  return text;
}

std::string lowered(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_case);
  return lower;
}

std::string plain_key(std::string_view text) {
  std::string key;
  for (const char c : text) {
    if (is_letter(c) || is_digit(c)) key += lower_case(c);
  }
  return key;
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  for (std::size_t start = 0; start < text.size();) {
    const auto same_kind = is_digit(text[start]) ? is_digit : is_letter;
    std::size_t end = start;
    while (end < text.size() && same_kind(text[end])) ++end;
    if (end > start) words.push_back(text.substr(start, end - start));
    start = std::max(end, start + 1);
  }
  return words;
}

std::vector<std::string_view> pieces_of(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start < text.size();) {
    // Searching for one character is many times faster.
    const std::size_t end =
        std::min(text.size(), separators.size() == 1 ? text.find(separators[0], start)
                                                     : text.find_first_of(separators, start));
    const std::string_view piece = trimmed(text.substr(start, end - start));
    if (!piece.empty()) pieces.push_back(piece);
    start = end + 1;
  }
  return pieces;
}

bool is_one_of(std::string_view word, std::string_view choices) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (auto at = choices.find(word); at != std::string_view::npos;
       at = choices.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || choices[at - 1] == ' ') && (end == choices.size() || choices[end] == ' ')) {
      return true;
    }
  }
  return false;
}

bool has_word(std::string_view text, std::string_view choices) {
  const std::string lower = lowered(text);
  return std::ranges::any_of(words_of(lower), [&](auto word) { return is_one_of(word, choices); });
}

void require_utf8(const std::string& source, std::string_view name) {
  const auto is_ascii = [](char c) { return static_cast<unsigned char>(c) < 128; };
  if (std::ranges::all_of(name, is_ascii) || without_stray_bytes(name) == name) return;
  throw Question(
      fmt::format("{}: the text is not UTF-8, which garbles {}. Save the file as \"CSV UTF-8\", or "
                  "name its encoding, as in --encoding windows-1252.",
                  source, in_quotes(name)),
      "encoding",
      {"windows-1252", "windows-1250", "windows-1251", "macintosh", "gb18030", "shift_jis"});
}

std::string place_name(std::string_view noun, std::size_t place) {
  return fmt::format("{} {}", noun, place + 1);
}

bool are_place_names(const Names& names, std::string_view noun) {
  return std::ranges::all_of(names, [&](std::string_view name) {
    return name.starts_with(noun) && name.substr(noun.size()).starts_with(' ') &&
           all_digits(name.substr(noun.size() + 1));
  });
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 60;
  std::string shown = without_stray_bytes(text.substr(0, kLongest));
  std::ranges::replace_if(shown, is_blank_or_control, ' ');
  return fmt::format("\"{}{}\"", shown, text.size() > kLongest ? "..." : "");
}

std::string listed_in_quotes(const Names& items, std::size_t most) {
  Names shown(items.size());
  for (std::size_t i = 0; i < std::min(items.size(), most); ++i) shown[i] = in_quotes(items[i]);
  return listed(shown, most);
}

}  // namespace svmrce
