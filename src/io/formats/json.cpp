#include <fmt/core.h>

#include "io/detection/line_kind.hpp"
#include "io/formats/variants/variants.hpp"
#include "io/grid/repair.hpp"
#include "io/rules_mention.hpp"
#include "io/syntax/line_search.hpp"
#include "io/syntax/literal.hpp"

namespace nonagrid::io {
namespace {

// So many keys of an object may be columns.
constexpr std::size_t kMostKeys = 1000;
// A list with this many rows or cells too few or too many is a damaged grid.
constexpr int kSlack = 2;

bool is_row_string(std::string_view value) { return is_string(value) && value.size() >= 6; }
bool is_cell_value(std::string_view value) {
  return !value.empty() && !is_list(value) && !is_object(value) && !is_row_string(value);
}

// Whether these are all the cells of a grid, and not just any numbers.
bool are_all_cells(std::span<const std::string_view> values) {
  const int side = side_for(values.size());
  const auto fits = [side](std::string_view value) {
    const Word word = plain_word(text_of(value));
    return word.size() <= 1 ? !is_digit(word[0]) || word[0] - '0' <= side
                            : is_empty_word(word) || to_number(word).value_or(side + 1) <= side;
  };
  const bool is_near_81 = std::abs(std::ssize(values) - 81) <= kSlack;
  return (is_near_81 && is_cell_value(values[0]) && values[0].size() <= 4) ||
         (side >= 4 && std::ranges::all_of(values, is_cell_value) &&
          std::ranges::all_of(values, fits));
}

// The number of cells in a value that is a row, or 0.
int width_of(std::string_view value, const Settings& settings) {
  if (is_row_string(value) && value.size() <= 4 * kMaxSide) {
    const Row row = read_row(text_of(value), settings.symbols);
    return row.kind >= Row::Kind::filler && row.width() <= kMaxSide ? row.width() : 0;
  }
  const std::vector<std::string_view> cells = values_of(value, kMaxSide + 1);
  return cells.size() <= kMaxSide && std::ranges::all_of(cells, is_cell_value)
             ? static_cast<int>(cells.size())
             : 0;
}

struct Members {
  std::vector<std::string> keys;
  std::vector<std::string> values;

  explicit Members(std::string_view object) {
    for (Items items(object); const std::optional<Item> item = items.next();) {
      if (keys.size() == kMostKeys) break;
      keys.push_back(text_of(item->key));
      values.push_back(item->value.size() <= kMaxRecordBytes ? text_of(item->value) : "");
    }
  }
};

// A grid as a list of rows, or of all its cells.
Record read_array(std::string_view list, const Settings& settings) {
  if (is_cell_list(list)) return read_cell_list(list, settings);
  const auto cells_of = [](std::span<const std::string_view> values) {
    std::vector<Word> cells;
    for (const std::string_view value : values) {
      if (is_list(value) || is_object(value)) {
        throw Error(fmt::format("expected a cell, found {}", in_quotes(value)));
      }
      cells.push_back(plain_word(trim(text_of(value))));
    }
    return cells;
  };
  const std::vector<std::string_view> values = grid_values(list, kMostCells);
  if (values.empty() || (!is_list(values[0]) && !is_row_string(values[0]))) {
    return read_words(cells_of(values), Spacing::separators, settings);
  }
  std::vector<Row> rows;
  for (const std::string_view value : grid_values(list)) {
    if (is_cell_value(value))
      throw Error(fmt::format("expected a row, found {}", in_quotes(value)));
    rows.push_back(is_list(value) ? Row{.cells = cells_of(grid_values(value, kMostCells))}
                                  : read_row(text_of(value).substr(0, 1000), settings.symbols));
    if (!rows.back().cells.empty()) rows.back().kind = Row::Kind::cells;
  }
  fill_in_spaces(rows);
  return read_rows(std::move(rows), settings);
}

Record read_value(std::string_view value, const Settings& settings) {
  if (is_object(value) && is_ipuz(value)) return read_ipuz(value, settings);
  if (is_object(value) && has_own_format(value)) return read_variant(value, settings);
  if (!is_list(value)) return read_field(text_of(value), settings);
  if (!is_tuple(value, settings, /*is_expected=*/true)) return read_array(value, settings);
  std::string_view puzzle;
  std::string_view solution;
  std::string title;
  for (const std::string_view item : values_of(value, kMaxSide)) {
    if (!is_grid_value(item, settings)) {
      title.append(title.empty() ? "" : " ").append(text_of(item));
    } else {
      (looks_filled(item) ? solution : puzzle) = item;
    }
  }
  Record record = read_value(puzzle, settings);
  add_solution(text_of(solution), settings, record);
  if (record.position) add_mentioned(mentioned_rules(title), record.position->puzzle);
  record.title = std::move(title);
  return record;
}

bool fits_table(std::string_view object, const Schema& schema) {
  return schema.table && schema.table->delimiter == 0 &&
         (!schema.settings.column.empty() ||
          !member(object, schema.table->columns[schema.columns.puzzle]).empty());
}

// Objects need not have the same keys, so one that lacks the table's has its own chosen.
Record read_object(std::string_view object, const Schema& schema, const Settings& settings) {
  const Members own(object);
  const bool has_table = fits_table(object, schema);
  const std::vector<std::string>& keys = has_table ? schema.table->columns : own.keys;
  const Columns columns =
      has_table ? schema.columns : choose_columns(keys, own.values, settings.for_field());
  const auto value_of = [&](int column) { return column < 0 ? "" : member(object, keys[column]); };

  const std::string_view puzzle = value_of(columns.puzzle);
  if (const std::string text = text_of(puzzle); text.empty() || text == "-") {
    return read_status(text_of(member(object, "status")))
        .value_or(malformed("the object holds no puzzle"));
  }
  std::vector<std::string> rules = rules_inside(object);
  std::erase(rules, text_of(puzzle));
  for (const int column : columns.rules) {
    if (!names_rules(keys[column])) rules.push_back(text_of(value_of(column)));
  }
  for (const std::string& value : own.values) {
    if (value != puzzle) std::ranges::move(rules_inside(value), std::back_inserter(rules));
  }
  const auto read = [puzzle](const Settings& under) { return read_value(puzzle, under); };
  Record record = read_with_rules(read, rules, settings);
  for (std::size_t i = 0; i < own.keys.size() && record.position; i++) {
    if (names_a_prompt(own.keys[i]))
      add_mentioned(mentioned_rules(own.values[i]), record.position->puzzle);
  }
  add_solution(text_of(value_of(columns.solution)), settings, record);
  if (columns.title >= 0) record.title = text_of(value_of(columns.title));
  return record;
}

}  // namespace

std::vector<std::string_view> grid_values(std::string_view list, std::size_t most) {
  std::vector<std::string_view> values = values_of(list, most + 1);
  if (values.size() > most) throw Error(fmt::format("the largest grid is {0}x{0}", kMaxSide));
  return values;
}

bool has_own_format(std::string_view object) {
  return is_ipuz(object) || (is_fpuzzles_json(object) && !member(object, "grid").empty());
}

bool is_grid_value(std::string_view value, const Settings& settings) {
  if (value.size() > kMaxRecordBytes) return false;
  if (is_string(value)) return looks_like_puzzle(text_of(value), settings);
  const std::vector<std::string_view> values = values_of(value, kMostCells + 1);
  if (values.empty()) return false;
  if (are_all_cells(values) || is_cell_list(value)) return true;
  const int width = std::max(width_of(values.front(), settings), width_of(values.back(), settings));
  const int count = static_cast<int>(values.size());
  // Sixteen, 36 or 64 cells may be a whole grid, unless there are as many such rows.
  if (side_for(width) >= 4 && (count != width || settings.side() == side_for(width))) {
    const std::string_view first = values.front();
    if (is_list(first) ? are_all_cells(values_of(first, kMaxSide))
                       : is_exact_grid(text_of(first), settings))
      return false;
  }
  return width >= 4 && count >= 3 && (std::abs(count - width) <= kSlack || width == 9);
}

bool is_tuple(std::string_view list, const Settings& settings, bool is_expected) {
  constexpr std::size_t kMostItems = 6;
  if (list.size() > kMaxRecordBytes) return false;
  const std::vector<std::string_view> values = values_of(list, kMostItems + 1);
  if (values.size() < 2 || values.size() > kMostItems) return false;
  int puzzles = 0;
  int solutions = 0;
  int missing = 0;
  for (const std::string_view value : values) {
    if (is_grid_value(value, settings)) {
      (looks_filled(value) ? solutions : puzzles)++;
    } else if (is_list(value) || is_object(value)) {
      return false;
    } else {
      missing += is_null(value) || tells_of_failure(text_of(value));
    }
  }
  // Only a number or a name shows that a gap and a grid are one record.
  const bool has_label = std::ssize(values) > puzzles + solutions + missing;
  if (missing > 0 && !has_label && !is_expected) return false;
  return (puzzles == 1 && solutions <= 1) || (missing > 0 && puzzles == 0 && solutions == 1);
}

void begin_json_table(std::string_view record, Output& output) {
  if (!is_row_object(record)) return;
  Members members(record);
  const Columns columns = choose_columns(members.keys, members.values, output.settings());
  if (columns.puzzle >= 0) {
    output.set_table({.columns = std::move(members.keys), .delimiter = 0}, columns);
  }
}

Record read_literal(std::string_view record, const Schema& schema, const Settings& settings) {
  const bool is_bracketed = record.starts_with('{') || record.starts_with('[');
  if (is_bracketed && Nesting().scan(record) != record.size()) {
    return malformed("the line is not one JSON value");
  }
  return or_malformed([&] {
    return is_row_object(record) ? read_object(record, schema, settings)
                                 : read_value(record, settings);
  });
}

std::vector<std::string> rules_inside(std::string_view value) {
  std::vector<std::string> rules;
  if (!is_row_object(value)) return rules;
  for (Items items(value); const std::optional<Item> item = items.next();) {
    const std::string name = text_of(item->key);
    if (names_rules(name)) rules.push_back(rule_in_column(name, text_of(item->value)));
  }
  return rules;
}

std::string_view answer_in_object(std::string_view object, const Schema& schema) {
  if (schema.table && schema.table->delimiter == 0) {
    const int column = schema.columns.answer;
    return column < 0 ? "" : member(object, schema.table->columns[column]);
  }
  try {
    const Members own(object);
    const int column = choose_columns(own.keys, own.values, schema.settings).answer;
    return column < 0 ? "" : member(object, own.keys[column]);
  } catch (const Error&) {
    return {};
  }
}

bool read_plain_object(std::string_view object, const Schema& schema, Cells& cells) {
  if (!object.starts_with('{') || !object.ends_with('}')) return false;
  const std::string_view key = schema.table->columns[schema.columns.puzzle];
  // The keys that come as in the first record, if it had no rules, are known to name none.
  std::span<const std::string> known = schema.table->columns;
  if (!schema.columns.rules.empty()) known = {};
  bool is_read = false;
  Items items(object);
  for (std::size_t i = 0; const std::optional<Item> item = items.next(); i++) {
    if (!item->key.starts_with('"') || contains(item->key, '\\')) return false;
    const std::string_view name = item->key.substr(1, item->key.size() - 2);
    if (name != key) {
      if ((i >= known.size() || name != known[i]) && (names_rules(name) || names_a_prompt(name)) &&
          !is_listed(item->value, " null false [] \"\" ")) {
        return false;
      }
      if (item->value.starts_with('{') && !rules_inside(item->value).empty()) return false;
    } else if (std::exchange(is_read, true) || !is_string(item->value) ||
               !read_cells(item->value.substr(1, item->value.size() - 2), cells)) {
      return false;
    }
  }
  return is_read && !items.is_broken();
}

}  // namespace nonagrid::io
