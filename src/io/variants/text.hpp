// The words that the variant formats are made of.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/grid.hpp"

namespace nonagrid::variants {

inline constexpr std::string_view kBlanks = " \t\r\n";

// The pieces between any of `separators`, without the empty ones.
std::vector<std::string_view> split(std::string_view text, std::string_view separators);

// For a message: in quotes, printable and short.
std::string quoted(std::string_view text);

std::optional<int> to_number(std::string_view text, int base = 10);

// These throw `Error`, naming the text.
int read_number(std::string_view text);
Digit checked_digit(int number, Cell cell, Shape shape);
// "R4C7", "R12C16", or with one base-36 symbol each, "RcCg".
Cell read_cell(std::string_view name, Shape shape);

}  // namespace nonagrid::variants
