#include "support/words.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "nonagrid/error.hpp"

namespace nonagrid {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::string shown(text.substr(0, kLongest));
  std::replace_if(
      shown.begin(), shown.end(), [](char symbol) { return symbol < ' ' || symbol > '~'; }, '?');
  return fmt::format("'{}{}'", shown, text.size() > kLongest ? "..." : "");
}

std::optional<int> to_number(std::string_view text, int base) {
  int number = 0;
  const char* const last = std::to_address(text.end());
  const auto [end, error] = std::from_chars(std::to_address(text.begin()), last, number, base);
  if (error != std::errc{} || end != last) return std::nullopt;
  return number;
}

int read_number(std::string_view text) {
  if (const std::optional<int> number = to_number(text)) return *number;
  throw Error(fmt::format("expected a number, found {}", in_quotes(text)));
}

}  // namespace nonagrid
