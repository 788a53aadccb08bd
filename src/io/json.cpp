#include "io/json.hpp"

#include <fmt/core.h>

#include "io/arrange.hpp"
#include "io/field.hpp"
#include "io/ipuz.hpp"
#include "io/line.hpp"
#include "io/line_search.hpp"
#include "io/literal.hpp"
#include "io/text.hpp"
#include "io/variants/variants.hpp"

namespace nonagrid::io {
namespace {

// How far in a wrapper such as {"data": {"puzzles": [...]}} may hold its puzzles.
constexpr int kDeepestWrapper = 4;
// A puzzle is looked for among this many keys of an object.
constexpr std::size_t kMostKeys = 1000;

std::string_view first_value(std::string_view list) {
  for (Items items(list); const std::optional<Item> item = items.next();) {
    if (!is_null(item->value)) return item->value;
  }
  return {};
}

std::size_t count_items(std::string_view list, std::size_t limit) {
  std::size_t count = 0;
  for (Items items(list); count < limit && items.next();) count++;
  return count;
}

bool is_row_string(std::string_view value) { return is_string(value) && value.size() >= 6; }

bool is_puzzle_string(std::string_view value, const Settings& settings) {
  return is_string(value) && value.size() <= kMaxRecordBytes &&
         looks_like_puzzle(text_of(value), settings);
}

// Whether a list's items are whole puzzles, rather than the rows or cells of one.
bool holds_records(std::string_view list, const Settings& settings) {
  const std::string_view first = first_value(list);
  if (is_object(first)) return true;
  if (is_string(first)) {
    const bool are_rows = first.size() == 18 && count_items(list, 17) == 16 && settings.side() != 4;
    return !are_rows && is_puzzle_string(first, settings);
  }
  if (!is_list(first)) return false;
  const std::string_view inner = first_value(first);
  return is_list(inner) || is_row_string(inner) || count_items(first, kMaxSide + 1) > kMaxSide;
}

bool has_own_format(std::string_view object) {
  return is_ipuz(object) || (!member(object, "grid").empty() && variants::is_fpuzzles_json(object));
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

// Such as {"easy": "...", "hard": "..."}.
bool is_map_of_puzzles(std::string_view object, const Settings& settings) {
  int count = 0;
  for (Items items(object); const std::optional<Item> item = items.next();) {
    const bool is_puzzle = is_puzzle_string(item->value, settings) && !looks_filled(item->value);
    if (!is_puzzle || names_a_grid(text_of(item->key), settings)) return false;
    if (++count == 8) break;
  }
  return count > 1;
}

// The list or map of records inside a wrapper, or its only record; or empty.
std::string_view find_contents(std::string_view value, const Settings& settings, int depth) {
  if (is_list(value)) {
    const std::string_view first = first_value(value);
    const bool is_of_others =
        is_object(first) && depth > 0 && find_contents(first, settings, depth + 1).empty();
    return holds_records(value, settings) && !is_of_others ? value : "";
  }
  if (!is_object(value) || depth > kDeepestWrapper) return {};
  if (has_own_format(value) || is_map_of_puzzles(value, settings)) return value;
  std::string_view contents;
  std::size_t key_count = 0;
  for (Items items(value); const std::optional<Item> item = items.next();) {
    if (++key_count > kMostKeys) break;
    const std::string_view inner = item->value;
    const bool is_named = names_a_grid(text_of(item->key), settings);
    const bool is_grid = is_list(inner) && inner.size() <= kMaxRecordBytes &&
                         !holds_records(inner, settings) &&
                         (is_named || looks_like_puzzle(inner, settings));
    if (is_grid || is_puzzle_string(inner, settings) ||
        (is_named && (is_null(inner) || is_string(inner)))) {
      return value;
    }
    if (contents.empty()) contents = find_contents(inner, settings, depth + 1);
  }
  return contents;
}

Record read_value(std::string_view value, const Settings& settings) {
  if (is_list(value)) return or_malformed([&] { return read_array(value, settings); });
  return read_field(text_of(value), settings);
}

Record read_object(std::string_view object, const Layout& layout) {
  const Settings& settings = layout.settings;
  if (is_ipuz(object)) return read_ipuz(object, settings);
  if (has_own_format(object)) return read_variant_text(object, settings);

  // Rows of JSON need not have the same keys, so one that lacks the table's has its own chosen.
  const bool has_table = layout.table && layout.table->delimiter == 0 &&
                         (!settings.column.empty() ||
                          !member(object, layout.table->columns[layout.columns.puzzle]).empty());
  const Members own(has_table ? "{}" : object);
  const std::vector<std::string>& keys = has_table ? layout.table->columns : own.keys;
  const Columns columns =
      has_table ? layout.columns : choose_columns(keys, own.values, settings.for_field());
  const auto value_of = [&](int column) { return column < 0 ? "" : member(object, keys[column]); };

  const std::string_view puzzle = value_of(columns.puzzle);
  if (const std::string text = text_of(puzzle); text.empty() || text == "-") {
    const std::optional<Status> status = status_named(text_of(member(object, "status")));
    return status ? record_without_grid(*status) : malformed("the object holds no puzzle");
  }
  Record record = read_value(puzzle, settings);
  add_solution(text_of(value_of(columns.solution)), settings, record);
  if (columns.title >= 0) record.title = text_of(value_of(columns.title));
  return record;
}

}  // namespace

void for_each_record(std::string_view document, const Settings& settings,
                     const std::function<void(std::string_view)>& visit) {
  const std::string_view contents = find_contents(document, settings, 0);
  if (contents.empty()) return visit(document);
  if (is_object(contents) && !is_map_of_puzzles(contents, settings)) return visit(contents);
  for (Items items(contents); const std::optional<Item> item = items.next();) visit(item->value);
}

void begin_json_table(std::string_view record, Output& output) {
  if (!is_object(record) || has_own_format(record)) return;
  Members members(record);
  const Columns columns = choose_columns(members.keys, members.values, output.settings());
  if (columns.puzzle >= 0) {
    output.set_table({.columns = std::move(members.keys), .delimiter = 0}, columns);
  }
}

Record read_literal(std::string_view record, const Layout& layout) {
  const bool is_bracketed = record.starts_with('{') || record.starts_with('[');
  if (is_bracketed && Nesting().scan(record) != record.size()) {
    return malformed("the line is not one JSON value");
  }
  if (is_object(record)) return or_malformed([&] { return read_object(record, layout); });
  if (!is_list(record) || !holds_records(record, layout.settings) || count_items(record, 3) > 2) {
    return read_value(record, layout.settings);
  }
  // A puzzle and its solution.
  Items items(record);
  Record pair = read_value(items.next()->value, layout.settings);
  add_solution(text_of(items.next().value_or(Item{}).value), layout.settings, pair);
  return pair;
}

Record read_array(std::string_view list, const Settings& settings) {
  const auto add_cell = [](std::string_view value, Row& row) {
    if (row.width() > kMaxSide * kMaxSide) {
      throw Error(fmt::format("the largest grid is {0}x{0}", kMaxSide));
    }
    if (is_list(value) || is_object(value)) {
      throw Error(fmt::format("expected a cell, found {}", shown(value)));
    }

    row.cells.push_back(plain_word(trim(text_of(value))));
  };
  std::vector<Row> rows;
  Row flat;
  for (Items items(list); const std::optional<Item> item = items.next();) {
    if (rows.size() > kMaxSide) throw Error(fmt::format("the largest grid is {0}x{0}", kMaxSide));
    if (is_list(item->value)) {
      Row& row = rows.emplace_back(Row{Row::Kind::cells});
      for (Items cells(item->value); const std::optional<Item> cell = cells.next();) {
        add_cell(cell->value, row);
      }
    } else if (is_row_string(item->value) && flat.cells.empty()) {
      rows.push_back(read_row(text_of(item->value).substr(0, 1000), settings.symbols));
      rows.back().kind = Row::Kind::cells;
    } else {
      add_cell(item->value, flat);
    }
  }
  if (rows.empty()) return read_words(flat.cells, Spacing::separators, settings);
  if (!flat.cells.empty()) {
    throw Error(fmt::format("expected a row, found {}", shown(flat.cells[0])));
  }
  const int side = settings.side() != 0 ? settings.side()
                   : rows.size() == 9   ? 9
                                        : commonest_width(rows);
  return read_rows(std::move(rows), side, settings);
}

}  // namespace nonagrid::io
