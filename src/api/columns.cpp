// Rules in a table that is held in memory by columns, as a trainer's batch is.
#include "io/syntax/columns.hpp"

#include <algorithm>

#include "io/formats/formats.hpp"
#include "nonagrid/api.hpp"

namespace nonagrid::api {

std::vector<std::vector<std::string>> rules_by_row(std::string_view columns) {
  std::vector<std::vector<std::string>> rows;
  const auto is_rule = [](auto value) { return io::is_applicable_rule(io::text_of(value)); };
  for (io::Items items(columns); const std::optional<io::Item> column = items.next();) {
    const std::string name = io::text_of(column->key);
    const std::vector<std::string_view> values = io::values_of(column->value, SIZE_MAX);
    const bool holds_rules = io::names_rules(name) ||
                             (!io::names_a_grid(name, {}) && std::ranges::any_of(values, is_rule));
    for (std::size_t row = 0; row < values.size(); row++) {
      std::vector<std::string> rules = io::rules_inside(values[row]);
      if (holds_rules) rules.push_back(io::rule_in_column(name, io::text_of(values[row])));
      if (rules.empty()) continue;
      rows.resize(std::max(rows.size(), row + 1));
      rows[row].insert(rows[row].end(), rules.begin(), rules.end());
    }
  }
  return rows;
}

Record read_with_rules(const std::function<Record(const ReadOptions&)>& read,
                       std::span<const std::string> rules) {
  return io::read_with_rules(read, rules, {});
}

}  // namespace nonagrid::api
