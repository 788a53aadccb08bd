// Cutting text into words, and reading numbers from them.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace nonagrid {

// The pieces between any of `separators`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// Unlike `std::tolower`, it gives the same in a Turkish locale.
constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

// For a message: in quotes, printable and short.
std::string in_quotes(std::string_view text);

std::optional<int> to_number(std::string_view text, int base = 10);
// Throws `Error`, naming the text, if it is no number.
int read_number(std::string_view text);

}  // namespace nonagrid
