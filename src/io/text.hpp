// Characters, words and lines.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "support/words.hpp"

namespace nonagrid::io {

inline constexpr std::size_t kNowhere = std::string_view::npos;
inline constexpr std::string_view kDigits = "0123456789";

constexpr bool is_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c); }
constexpr bool is_alphanumeric(char c) { return is_digit(c) || is_letter(c); }
constexpr bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
// 0 may stand for an empty cell too, but it is a digit in some alphabets.
constexpr bool is_empty_mark(char c) { return c == '.' || c == '_' || c == '-' || c == '*'; }
// These count only in a grid that has none of the others.
inline constexpr std::string_view kRareEmptyMarks = "xX?#";
constexpr bool is_cell_character(char c) { return is_digit(c) || is_empty_mark(c); }

constexpr bool contains(std::string_view text, char c) { return text.find(c) != kNowhere; }
constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != kNowhere;
}
constexpr bool consists_of(std::string_view text, std::string_view characters) {
  return text.find_first_not_of(characters) == kNowhere;
}

// `list` has a space before and after each of its words.
constexpr bool is_listed(std::string_view word, std::string_view list) {
  if (word.empty()) return false;
  for (std::size_t at = list.find(word, 1); at != kNowhere; at = list.find(word, at + 1)) {
    if (list[at - 1] == ' ' && list.substr(at + word.size()).starts_with(' ')) return true;
  }
  return false;
}

constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::string lowercase(std::string_view text);
// "Puzzle 12" and "Puzzle 3" are the same without them.
std::string without_digits(std::string_view text);

// The pieces between `separator`s, the empty ones too.
std::vector<std::string_view> cut(std::string_view text, char separator);

// The side of a grid with this many cells, or 0.
int side_for(std::size_t cell_count);

// A line without what terminals, word processors and forums add: colour codes and [code] tags go,
// and box-drawing and other look-alike characters become ASCII. A tag of unapplied rules goes too,
// since it may hold any text. The result may be in `storage`.
std::string_view tidy(std::string_view line, std::string& storage);

}  // namespace nonagrid::io
