#include <fmt/core.h>

#include <array>

#include "io/formats/candidates.hpp"
#include "io/formats/variants/variants.hpp"
#include "io/grid/repair.hpp"
#include "io/rules_text.hpp"
#include "io/syntax/literal.hpp"

namespace nonagrid::io {
namespace {

// A shorter list is more likely something else, and no 4x4 has fewer clues.
constexpr int kFewestCells = 4;

// Parts of the words with which apps tell a clue from a player's digit.
constexpr std::string_view kClueStems =
    "fixed given clue initial original preset prefill readonly lock immutable";
constexpr std::string_view kPlayerStems = "edit hidden mutable modif user player";

enum Role : std::uint8_t { kRow, kColumn, kDigit, kNoRole };

struct ListedCell {
  std::array<int, 3> numbers = {-1, -1, -1};
  std::optional<bool> is_clue = {};
  int region = -1;
  // A key that names another rule, such as "cage".
  std::string rule = {};
};

Role role_of(std::string_view name) {
  const std::string lower = lowercase(name);
  if (is_listed(lower, " row r y i ")) return kRow;
  if (is_listed(lower, " column col c x j ")) return kColumn;
  return is_listed(lower, " value val v digit d number num n k ") ? kDigit : kNoRole;
}

// From such as "isGiven": true, "editable": 0 or "type": "user".
std::optional<bool> tells_of_clue(const std::string& key, const std::string& value) {
  const bool is_true = is_listed(value, " true 1 yes ");
  const bool is_flag = is_true || is_listed(value, " false 0 no ");
  if (!is_flag && !is_listed(key, " type kind source state ")) return std::nullopt;
  const auto has = [&](std::string_view stem) { return contains(is_flag ? key : value, stem); };
  if (std::ranges::any_of(split(kClueStems, " "), has)) return is_true || !is_flag;
  if (std::ranges::any_of(split(kPlayerStems, " "), has)) return !is_true && is_flag;
  return std::nullopt;
}

// Only the digit may be left empty.
int number_in(std::string_view value, int role) {
  const Word word = plain_word(text_of(value));
  return role == kDigit && is_empty_word(word) ? 0 : to_number(word).value_or(-1);
}

// [r, c, d], or an object such as {"x": 3, "y": 0, "value": 9} or {"position": [0, 3], "value": 9}.
// What it does not say is as in `cell`.
std::optional<ListedCell> cell_in(std::string_view literal, ListedCell cell) {
  if (!is_list(literal) && !is_object(literal)) return std::nullopt;
  std::size_t index = 0;
  for (Items items(literal); const std::optional<Item> item = items.next(); index++) {
    const std::string key = lowercase(text_of(item->key));
    if (item->key.empty() && index >= 3) return std::nullopt;
    const Role role = item->key.empty() ? static_cast<Role>(index) : role_of(key);
    if (role != kNoRole) cell.numbers[role] = number_in(item->value, role);
    if (role != kNoRole) continue;
    const std::string value = lowercase(text_of(item->value));
    if (const std::optional<bool> is_clue = tells_of_clue(key, value)) cell.is_clue = is_clue;
    if (is_listed(key, " region group area ")) {
      cell.region = to_number(plain_word(value)).value_or(-1);
    } else if (names_rules(key) && !is_listed(value, " false [] {} ") && !value.empty()) {
      cell.rule = key;
    }
    if (is_listed(key, " position pos ") && is_list(item->value)) {
      Items place(item->value);
      for (const Role own : {kRow, kColumn}) {
        cell.numbers[own] = number_in(place.next().value_or(Item{}).value, own);
      }
    }
  }
  return std::ranges::min(cell.numbers) >= 0 ? std::optional(cell) : std::nullopt;
}

// A list's values, or those of its rows if they are lists of objects.
std::vector<std::string_view> listed_values(std::string_view list) {
  std::vector<std::string_view> all;
  for (const std::string_view value : values_of(list, kMostCells + 1)) {
    const std::vector<std::string_view> inner = values_of(value, kMaxSide);
    if (inner.empty() || !is_object(inner[0])) {
      all.push_back(value);
    } else if (all.size() <= kMostCells) {
      all.insert(all.end(), inner.begin(), inner.end());
    }
  }
  return all;
}

// Objects for all the cells of a grid need not say where they are. One with as many digits as a
// 4x4 may be a puzzle's record.
std::optional<ListedCell> cell_at(std::span<const std::string_view> values, int index) {
  const int side = side_for(values.size());
  const std::string_view value = values[index];
  const bool is_in_order = (side == 9 || side == 16) && is_object(value) &&
                           !cell_in(values[0], {}) &&
                           std::ranges::count_if(value, is_cell_character) < 16;
  return cell_in(value, is_in_order ? ListedCell{{index / side, index % side, -1}} : ListedCell{});
}

// Rows and columns count from 0 if one is 0, and from 1 if one is the last.
Record read_cells_listed(std::span<const ListedCell> cells, const Settings& settings) {
  int first = 1;
  int last = 0;
  int largest_digit = 0;
  for (const ListedCell& cell : cells) {
    first = std::min({first, cell.numbers[kRow], cell.numbers[kColumn]});
    last = std::max({last, cell.numbers[kRow], cell.numbers[kColumn]});
    largest_digit = std::max(largest_digit, cell.numbers[kDigit]);
  }
  int side = settings.side();
  for (const int usual : {4, 6, 9, 12, 16, 25}) {
    if (side == 0 && last - first < usual && largest_digit <= usual) side = usual;
  }
  if (side == 0 || last - first >= side)
    throw Error("a listed cell is outside the grid; --box gives its size");
  if (first == 1 && last < side) {
    throw Error(
        fmt::format("the rows and columns of the list may count from 0 or from 1; add the empty "
                    "cell 0 0 0 or {0} {0} 0",
                    side));
  }
  std::vector<Word> state(side * side);
  std::vector<Word> clues(state.size());
  std::vector<int> regions(state.size(), -1);
  std::string rules;
  // An app may mark only its clues, or only the player's digits.
  const bool marks_clues = std::ranges::count(cells, true, &ListedCell::is_clue) > 0;
  for (const auto& [numbers, is_clue, region, rule] : cells) {
    const Cell cell = (numbers[kRow] - first) * side + numbers[kColumn] - first;
    const Word digit = std::to_string(numbers[kDigit]);
    if (!state[cell].empty() && state[cell] != digit) {
      throw Error(fmt::format("the list gives {} twice", Shape::for_side(side).name_of(cell)));
    }
    state[cell] = digit;
    if (is_clue.value_or(!marks_clues)) clues[cell] = digit;
    regions[cell] = region;
    if (!rule.empty()) add_unapplied("The cells have a key named " + rule, rules);
  }
  Record record = read_words(clues, Spacing::separators, settings);
  set_entries(read_words(state, Spacing::separators, settings).position->puzzle.clues,
              *record.position);
  if (std::ranges::min(regions) >= 0) {
    set_regions(record.position->puzzle, regions);
  } else if (std::ranges::max(regions) >= 0) {
    add_unapplied("Some cells name a region", rules);
  }
  record.position->puzzle.unapplied_rules = std::move(rules);
  return with_options(std::move(record), {});
}

}  // namespace

bool names_a_cell(std::span<const std::string> names) {
  const auto is_named = [&](Role role) { return std::ranges::count(names, role, role_of) == 1; };
  // The columns of a grid may be lettered from A to I.
  return names.size() < 9 && is_named(kRow) && is_named(kColumn) && is_named(kDigit);
}

bool is_triple(const Row& row) {
  return row.spacing == Spacing::separators && !row.is_filler() &&
         (row.width() == 3 || (row.width() == 4 && row.cells[3].empty() && !row.cells[2].empty()));
}

bool is_cell_list(std::span<const Row> rows) {
  return rows.size() >= kFewestCells &&
         4 * std::ranges::count_if(rows, is_triple) > 3 * std::ssize(rows);
}

bool is_cell_list(std::string_view literal) {
  const std::string_view first = Items(literal).next().value_or(Item{}).value;
  if (!contains(first, '{') && !cell_in(first, {})) return false;
  const std::vector<std::string_view> values = listed_values(literal);
  for (int i = 0; i < kFewestCells; i++) {
    if (i == std::ssize(values) || !cell_at(values, i)) return false;
  }
  return true;
}

Record read_cell_list(std::span<const Row> rows, const Settings& settings) {
  std::vector<ListedCell> cells;
  for (const Row& row : rows) {
    // A count may come first.
    if (row.is_filler() || (row.line == rows[0].line && to_number(trim(row.text)))) continue;
    ListedCell& cell = cells.emplace_back();
    for (int i = 0; i < 3 && is_triple(row); i++) cell.numbers[i] = number_in(row.cells[i], i);
    if (std::ranges::min(cell.numbers) < 0) {
      throw Error(fmt::format("line {} is not a row, a column and a digit", row.line));
    }
  }
  return read_cells_listed(cells, settings);
}

Record read_cell_list(std::string_view literal, const Settings& settings) {
  std::vector<ListedCell> cells;
  const std::vector<std::string_view> values = listed_values(literal);
  if (values.size() > kMostCells) throw Error("the list has more cells than the largest grid");
  for (int i = 0; i < std::ssize(values); i++) {
    const std::optional<ListedCell> cell = cell_at(values, i);
    if (!cell)
      throw Error(fmt::format("{} is not a row, a column and a digit", in_quotes(values[i])));
    cells.push_back(*cell);
  }
  return read_cells_listed(cells, settings);
}

}  // namespace nonagrid::io
