#include "render/typeset.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <functional>
#include <pugixml.hpp>

#include "nonagrid/error.hpp"

namespace nonagrid::render {
namespace {

// In the widest of the Times fonts, rounded up.
double width_of_byte(char byte) {
  const auto among = [&](std::string_view set) { return set.find(byte) != set.npos; };
  const auto code = static_cast<unsigned char>(byte);
  if (code >= 0x80) return code >= 0xc0 ? 1 : 0;  // a whole em for each character
  if (among(" .,:;!'()-/\\ijlftI")) return 0.34;
  if (among("MWmw@%&")) return 1;
  return byte >= 'A' && byte <= 'Z' ? 0.78 : 0.54;
}

// A word wider than `width` gets a line of its own.
std::vector<std::string> break_lines(std::string_view text, double width) {
  std::vector<std::string> lines;
  double used = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(" \t\r\n", start), text.size());
    const std::string_view word = text.substr(start, end - start);
    used += width_of(" ") + width_of(word);
    if (lines.empty() || used > width) {
      lines.emplace_back(word);
      used = width_of(word);
    } else {
      lines.back().append(" ").append(word);
    }
    start = end + 1;
  }
  return lines;
}

bool can_show(std::uint32_t code) {
  const bool control = code < ' ' || (code >= 0x7f && code < 0xa0);
  const bool surrogate = code >= 0xd800 && code < 0xe000;
  return !control && !surrogate && code != 0xfffe && code != 0xffff && code <= 0x10ffff;
}

}  // namespace

std::wstring characters_of(std::string_view text) {
  std::wstring characters = pugi::as_wide(std::string(text));
  if (pugi::as_utf8(characters) != text) throw Error("a title or symbol is not valid UTF-8");
  for (const wchar_t character : characters) {
    const auto code = std::char_traits<wchar_t>::to_int_type(character);
    if (!can_show(code)) {
      throw Error(fmt::format("a title or symbol holds U+{:04X}, which cannot be shown", code));
    }
  }
  return characters;
}

std::string showable(std::string_view text) {
  std::wstring characters = pugi::as_wide(std::string(text));
  std::ranges::replace_if(characters, std::not_fn(can_show), L' ');
  return pugi::as_utf8(characters);
}

double width_of(std::string_view text) {
  double width = 0;
  for (const char byte : text) width += width_of_byte(byte);
  return width;
}

void TextBlock::draw(Canvas& canvas, const Style& style, Align align, Point top) const {
  Point anchor = top + Point{0, size};
  for (const std::string& line : lines) {
    canvas.text(style, {size, align}, anchor, line);
    anchor.y += kLeading * size;
  }
}

TextBlock fit_text(std::string_view text, double size, Point room) {
  while (true) {
    TextBlock block{size, break_lines(text, room.x / size)};
    const auto fits = [&](const std::string& line) { return width_of(line) * size <= room.x; };
    if (block.height() <= room.y && std::ranges::all_of(block.lines, fits)) return block;
    size *= 0.95;
  }
}

}  // namespace nonagrid::render
