#include "io/text.hpp"

#include <optional>

#include "io/rules_text.hpp"
#include "nonagrid/grid.hpp"

namespace nonagrid::io {
namespace {

std::optional<std::string> ascii_for(char32_t code) {
  constexpr std::u32string_view kBars = U"│┃┆┇┊┋╎╏║¦";
  constexpr std::u32string_view kDots = U"·•∙⋅□";
  constexpr std::u32string_view kDashes = U"‐‑‒–—−";
  constexpr std::u32string_view kSpaces = U"\u00a0\u2002\u2003\u2007\u2009\u202f\u3000";
  const auto among = [code](std::u32string_view codes) { return codes.find(code) != kNowhere; };
  if (among(kBars)) return "|";
  if (code >= U'─' && code <= U'╿') return "=";
  if (among(kDots)) return ".";
  if (among(kDashes)) return "-";
  if (among(kSpaces)) return " ";
  if (among(U"\ufeff\u200b")) return "";
  if (code == U'…') return "...";
  if (code >= U'！' && code <= U'～') return std::string(1, static_cast<char>(code - U'！' + '!'));
  return std::nullopt;
}

// These give the length of what `text` starts with, or 0.

std::size_t colour_code_length(std::string_view text) {
  if (!text.starts_with("\x1b[")) return 0;
  return std::min(text.find_first_not_of("0123456789;", 2), text.size() - 1) + 1;
}

std::size_t forum_tag_length(std::string_view text) {
  if (text[0] != '[') return 0;
  const std::size_t end = text.substr(0, 24).find(']');
  if (end == kNowhere) return 0;
  const std::size_t start = text[1] == '/' ? 2 : 1;
  const std::string name = lowercase(text.substr(start, end - start));
  const bool is_tag = name == "code" || name == "quote" || name.starts_with("color") ||
                      (name == "b" && (start == 2 || contains(text.substr(0, 256), "[/b]")));
  return is_tag ? end + 1 : 0;
}

// Every look-alike takes two or three bytes.
std::size_t replace_look_alike(std::string_view text, std::string& out) {
  const auto byte = [text](std::size_t i) { return static_cast<unsigned char>(text[i]); };
  const std::size_t length = byte(0) >> 5 == 0b110 ? 2 : byte(0) >> 4 == 0b1110 ? 3 : 0;
  if (length == 0 || length > text.size()) return 0;
  char32_t code = byte(0) & (0x7f >> length);
  for (std::size_t i = 1; i < length; i++) {
    if (byte(i) >> 6 != 0b10) return 0;
    code = code << 6 | (byte(i) & 0x3f);
  }
  const std::optional<std::string> ascii = ascii_for(code);
  if (!ascii) return 0;
  out += *ascii;
  return length;
}

}  // namespace

std::string lowercase(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), to_lower);
  return lower;
}

std::string without_digits(std::string_view text) {
  std::string stem(text);
  std::erase_if(stem, is_digit);
  return stem;
}

std::vector<std::string_view> cut(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start <= text.size();) {
    const std::size_t end = std::min(text.find(separator, start), text.size());
    pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

int side_for(std::size_t cell_count) {
  std::size_t side = 1;
  while (side < kMaxSide && side * side < cell_count) side++;
  return side * side == cell_count ? static_cast<int>(side) : 0;
}

std::string_view tidy(std::string_view line, std::string& storage) {
  unsigned char suspect = 0;
  for (const char c : line) {
    suspect |= (c & 0x80) | (c == '\x1b') | (c == '[') | (c == '\x1a') | (c == '"');
  }
  if (suspect == 0) return line;
  const std::string_view tag = find_rules_tag(line);
  storage.clear();
  while (!line.empty()) {
    std::size_t length = line.data() == tag.data()
                             ? tag.size()
                             : std::max(colour_code_length(line), forum_tag_length(line));
    if (length == 0) length = replace_look_alike(line, storage);
    if (length == 0 && line[0] != '\x1a') storage += line[0];  // DOS ends a file with Ctrl-Z
    line.remove_prefix(std::max<std::size_t>(length, 1));
  }
  return storage;
}

}  // namespace nonagrid::io
