#include "io/variants/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "nonagrid/error.hpp"

namespace nonagrid::variants {

std::vector<std::string_view> split(std::string_view text, std::string_view separators) {
  std::vector<std::string_view> pieces;
  for (std::size_t start = 0; start < text.size();) {
    const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
    if (end > start) pieces.push_back(text.substr(start, end - start));
    start = end + 1;
  }
  return pieces;
}

std::string quoted(std::string_view text) {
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
  throw Error(fmt::format("expected a number, found {}", quoted(text)));
}

Digit checked_digit(int number, Cell cell, Shape shape) {
  if (number >= 1 && number <= shape.side()) return static_cast<Digit>(number);
  throw Error(fmt::format("{} is given {}, but the digits are 1 to {}", shape.name_of(cell), number,
                          shape.side()));
}

Cell read_cell(std::string_view name, Shape shape) {
  const std::size_t middle = name.find_first_of("Cc", 2);
  std::optional<int> row;
  std::optional<int> column;
  if (middle != std::string_view::npos && (name[0] == 'R' || name[0] == 'r')) {
    const int base = name.size() == 4 ? 36 : 10;
    row = to_number(name.substr(1, middle - 1), base);
    column = to_number(name.substr(middle + 1), base);
  }
  if (!row || !column) {
    throw Error(fmt::format("expected a cell such as R4C7, found {}", quoted(name)));
  }
  if (std::min(*row, *column) < 1 || std::max(*row, *column) > shape.side()) {
    throw Error(
        fmt::format("{} is outside the {}x{} grid", quoted(name), shape.side(), shape.side()));
  }
  return shape.cell_at(*row - 1, *column - 1);
}

}  // namespace nonagrid::variants
