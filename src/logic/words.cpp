#include "logic/words.hpp"

#include <fmt/args.h>

#include "logic/sketch.hpp"

namespace nonagrid::logic {

std::string phrase(std::string_view pattern, Words words) {
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const std::string& word : words) arguments.push_back(fmt::string_view(word));
  return fmt::vformat(pattern, arguments);
}

std::string listed(const std::vector<std::string>& items, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); i++) {
    if (i > 0) text += i + 1 < items.size() ? ", " : fmt::format(" {} ", last);
    text += items[i];
  }
  return text;
}

std::string cell_name(int cell) { return kClassicShape.name_of(cell); }
std::string digit_name(int digit) { return std::to_string(digit + 1); }
std::string house_name(int house) {
  constexpr std::array<std::string_view, 3> kKinds = {"box", "column", "row"};
  return fmt::format("{} {}", kKinds.at(house / 9), house % 9 + 1);
}

std::string cell_names(CellSet cells, std::string_view last) {
  std::vector<std::string> names;
  for (const int cell : cells) names.push_back(cell_name(cell));
  return listed(names, last);
}

std::string digit_names(Mask digits, std::string_view last) {
  std::vector<std::string> names;
  for (const int digit : Each(digits)) names.push_back(digit_name(digit));
  return listed(names, last);
}

std::string line_names(int first_line, Mask lines) {
  return (first_line == kFirstRow ? "rows " : "columns ") + digit_names(lines);
}

}  // namespace nonagrid::logic
