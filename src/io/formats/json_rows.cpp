// Makes an object for each row of data that is kept in another shape: by columns, or as a chat.
#include <fmt/core.h>

#include "io/formats/formats.hpp"
#include "io/syntax/line_search.hpp"

namespace nonagrid::io {
namespace {

std::vector<Item> items_in(std::string_view value) {
  std::vector<Item> all;
  if (!is_list(value) && !is_object(value)) return all;
  for (Items items(value); const std::optional<Item> item = items.next();) all.push_back(*item);
  return all;
}

std::string object_of(std::span<const Item> members) {
  std::string text;
  for (const auto& [key, value] : members) {
    text.append(text.empty() ? "{" : ", ").append(key).append(": ").append(value);
  }
  return text + '}';
}

// Then the lists that they came from are sets of puzzles, such as "easy" and "hard".
bool are_different_puzzles(std::span<const Item> fields, const Settings& settings) {
  if (settings.answers || !settings.column.empty() || !settings.answer_column.empty()) return false;
  std::vector<Record> records;
  for (const auto& [key, value] : fields) {
    if (!names_an_answer(text_of(key), settings))
      records.push_back(read_literal(value, {}, settings));
  }
  return has_different_puzzles(records);
}

// {"columns": ["id", "puzzle"], "data": [[7, A], [8, B]]}
JsonTable table_of_lists(std::string_view object, const Settings& settings) {
  const std::vector<Item> names = items_in(member(object, "columns"));
  const auto is_familiar = [&](const Item& name) {
    return names_a_grid(text_of(name.value), settings);
  };
  if (std::ranges::none_of(names, is_familiar)) return {};
  JsonTable table{{R"("data")", "'data'"}};
  for (const Item& row : items_in(member(object, "data"))) {
    std::vector<Item> fields = items_in(row.value);
    if (fields.size() != names.size()) return {};
    for (std::size_t i = 0; i < fields.size(); i++) fields[i].key = names[i].value;
    table.rows.emplace_back(row, object_of(fields));
  }
  return table;
}

// {"id": [7, 8], "puzzle": [A, B]}, or with a map for each column.
JsonTable table_of_columns(std::string_view object, const Settings& settings) {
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
    // A list of rules may hold for every row, whatever its length.
    if (!std::ranges::equal(fields, places, {}, &Item::key, &Item::key) || is_grid(column) ||
        (is_list(column.value) && names_rules(text_of(column.key)))) {
      continue;
    }
    table.keys.push_back(column.key);
    for (std::size_t i = 0; i < rows.size(); i++) rows[i].push_back({column.key, fields[i].value});
  }
  if (table.keys.size() < 2) return {};
  for (std::size_t i = 0; i < rows.size(); i++) {
    if (i < kMostCompared && are_different_puzzles(rows[i], settings)) return {};
    table.rows.emplace_back(places[i], object_of(rows[i]));
  }
  return table;
}

}  // namespace

JsonTable table_in(std::string_view object, const Settings& settings) {
  JsonTable table = table_of_lists(object, settings);
  return table.rows.empty() ? table_of_columns(object, settings) : table;
}

std::string row_of_chat(std::string_view object) {
  if (!contains(object, "role") && !contains(object, "from")) return {};
  std::vector<Item> members = items_in(object);
  Item puzzle{R"("puzzle")", ""};
  Item response{R"("response")", "null"};
  for (const Item& chat : members) {
    for (const auto& [key, message] : items_in(chat.value)) {
      if (!is_object(message)) break;
      const auto either = [message = message](std::string_view name, std::string_view other) {
        return member(message, member(message, name).empty() ? other : name);
      };
      const std::string role = text_of(either("role", "from"));
      const std::string_view content = either("content", "value");
      if (is_listed(role, " assistant gpt model ")) response.value = content;
      // Earlier puzzles are examples. A later message may only ask for another try.
      if (is_listed(role, " user human ") &&
          (puzzle.value.empty() || read_literal(content, {}, {}).position)) {
        puzzle.value = content;
        response.value = "null";
      }
    }
  }
  if (puzzle.value.empty()) return {};
  if (member(object, "response").empty()) members.insert(members.begin(), response);
  members.insert(members.begin(), puzzle);
  return object_of(members);
}

}  // namespace nonagrid::io
