#include <numeric>

#include "io/escape.hpp"
#include "io/formats/formats.hpp"
#include "io/syntax/csv.hpp"

namespace nonagrid::io {
namespace {

// What the columns of one grid have in common, or empty. In a header their names are alike, as "c0"
// to "c80" or "A1" to "I9"; in a row they are the fields of one character.
std::string likeness_of(std::string field, bool is_name) {
  if (!is_name) return plain_word(field).size() <= 1 ? "cell" : "";
  const bool is_numbered = std::erase_if(field, is_digit) > 0;
  return !is_numbered ? "" : field.size() == 1 ? "letter" : field + '#';
}

// Numbered columns may have been sorted as text: c0, c1, c10 and so on.
void sort_by_number(std::vector<std::size_t>& columns, std::span<const std::string> names) {
  const auto number_of = [names](std::size_t column) {
    std::string digits = names[column];
    std::erase_if(digits, [](char c) { return !is_digit(c); });
    return to_number(digits);
  };
  // In names such as "A1", the number is only half of the place.
  if (std::ranges::count(columns, number_of(columns[0]), number_of) == 1) {
    std::ranges::sort(columns, {}, number_of);
  }
}

// As one line; empty if no field has a digit, as in a row of units.
std::string cells_in(std::span<const std::string_view> fields,
                     std::span<const std::size_t> columns) {
  std::string cells;
  bool has_text = false;
  for (std::string quoted, tidied; const std::size_t column : columns) {
    const Word word = plain_word(trim(tidy(unquoted(fields[column], quoted), tidied)));
    has_text |= std::ranges::any_of(word, is_alphanumeric);
    cells += is_empty_word(word) ? '.' : word.size() == 1 ? word[0] : '?';
  }
  return has_text ? cells : "";
}

}  // namespace

ColumnGroups group_columns(std::string_view header, std::string_view row, char delimiter) {
  const bool has_names = !header.empty();
  // A spreadsheet pads a title with empty fields.
  if (!has_names && std::ranges::count_if(row, is_digit) < kFewestClues) return {};
  const std::vector<std::string> fields = names_in(has_names ? header : row, delimiter);
  ColumnGroups groups;
  std::size_t grids = 0;
  for (std::size_t start = 0, end = 0; start < fields.size();) {
    const std::string likeness = likeness_of(fields[start], has_names);
    while (end < fields.size() && likeness_of(fields[end], has_names) == likeness) end++;
    const bool are_cells = !likeness.empty() && (end - start) % kPlainLength == 0;
    for (; start < end; start += groups.back().size()) {
      std::vector<std::size_t>& group = groups.emplace_back(are_cells ? kPlainLength : 1);
      std::iota(group.begin(), group.end(), start);
      if (are_cells && has_names) sort_by_number(group, fields);
      grids += are_cells;
    }
  }
  const bool has_others = groups.size() > grids + header.ends_with(delimiter);
  return (has_others || !std::ranges::is_sorted(groups[0])) && (grids == 1 || grids == 2)
             ? groups
             : ColumnGroups{};
}

std::string join_groups(const ColumnGroups& groups, std::string_view row, char delimiter,
                        bool is_header) {
  std::vector<std::string_view> fields = raw_fields(row, delimiter);
  fields.resize(std::ranges::max(groups.back()) + 1);
  std::string text;
  for (std::string_view name = "puzzle"; const std::vector<std::size_t>& group : groups) {
    if (&group != groups.data()) text += delimiter;
    if (group.size() == 1) {
      text += fields[group[0]];
    } else if (is_header) {
      text += std::exchange(name, "solution");
    } else {
      append_field(cells_in(fields, group), text, delimiter);
    }
  }
  return text;
}

}  // namespace nonagrid::io
