// Makes an object for each row of a table that is kept by columns, or as lists.
#include "io/formats/formats.hpp"
#include "io/syntax/line_search.hpp"

namespace nonagrid::io {
namespace {

// The names of the columns are written in every row, so what they add must be bounded.
void add_row(Item place, std::span<const Item> fields, JsonTable& table) {
  table.size += table.rows.emplace_back(place, object_of(fields)).second.size();
  if (table.size > kMostBytesAdded) refuse_large_document();
}

// {"columns": ["id", "puzzle"], "data": [[7, A], [8, B]]}
JsonTable table_of_lists(std::string_view object, const Settings& settings) {
  const std::vector<Item> names = items_in(member(object, "columns"));
  const auto is_familiar = [&](const Item& name) {
    return names_a_grid(text_of(name.value), settings);
  };
  // With a column for each cell, a row is a grid as it stands.
  const bool are_cells = names.size() == kPlainLength;
  if (!are_cells && std::ranges::none_of(names, is_familiar)) return {};
  JsonTable table;
  for (const Item& item : items_in(object)) {
    if (is_listed(text_of(item.key), " columns index data ")) table.sources.push_back(item.value);
  }
  for (const Item& row : items_in(member(object, "data"))) {
    if (are_cells) {
      table.rows.emplace_back(row, "");
      continue;
    }
    std::vector<Item> fields = items_in(row.value);
    if (fields.size() != names.size()) return {};
    for (std::size_t i = 0; i < fields.size(); i++) fields[i].key = names[i].value;
    add_row(row, fields, table);
  }
  return table;
}

// Then the lists that they came from are sets of puzzles, such as "easy" and "hard".
bool have_different_puzzles(std::span<const std::vector<Item>> rows, const Settings& settings) {
  if (settings.answers || !settings.column.empty() || !settings.answer_column.empty()) return false;
  for (std::size_t compared = 0; std::vector<Item> fields : rows) {
    std::erase_if(fields, [&](const Item& field) {
      return field.value.size() < 16 || names_an_answer(text_of(field.key), settings);
    });
    if (fields.size() < 2) continue;
    std::vector<Record> records;
    for (const Item& field : fields) {
      if (is_grid_value(field.value, settings))
        records.push_back(read_literal(field.value, {}, settings));
    }
    if (has_different_puzzles(records)) return true;
    if (records.size() > 1 && ++compared == kMostCompared) break;
  }
  return false;
}

// {"id": [7, 8], "puzzle": [A, B]}, or with a map for each column.
JsonTable table_of_columns(std::string_view object, const Settings& settings) {
  constexpr std::size_t kMostRules = 16;
  const std::vector<Item> members = items_in(object);
  const auto is_grid = [&](const Item& item) { return is_grid_value(item.value, settings); };
  const auto grids = std::ranges::find_if(members, [&](const Item& each) {
    return (settings.answers || names_a_grid(text_of(each.key), settings)) && !is_grid(each) &&
           std::ranges::any_of(items_in(each.value), is_grid);
  });
  if (members.size() < 2 || grids == members.end()) return {};
  const std::vector<Item> places = items_in(grids->value);
  JsonTable table;
  std::vector<std::vector<Item>> rows(places.size());
  for (const Item& column : members) {
    const std::vector<Item> fields = items_in(column.value);
    // A few rules may each hold for every row, even if there are just as many rows.
    const bool are_shared =
        text_of(column.key) == "rules" && is_list(column.value) && fields.size() <= kMostRules;
    if (!std::ranges::equal(fields, places, {}, &Item::key, &Item::key) || are_shared) continue;
    table.sources.push_back(column.value);
    for (std::size_t i = 0; i < rows.size(); i++) rows[i].push_back({column.key, fields[i].value});
  }
  if (table.sources.size() < 2 || have_different_puzzles(rows, settings)) return {};
  for (std::size_t i = 0; i < rows.size(); i++) add_row(places[i], rows[i], table);
  return table;
}

}  // namespace

JsonTable table_in(std::string_view object, const Settings& settings) {
  JsonTable table = table_of_lists(object, settings);
  return table.rows.empty() ? table_of_columns(object, settings) : table;
}

}  // namespace nonagrid::io
