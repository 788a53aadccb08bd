// Rules in a table that is held in memory by columns, as a trainer's batch is.
#include "io/syntax/columns.hpp"

#include <algorithm>

#include "io/formats/formats.hpp"
#include "io/rules_mention.hpp"
#include "nonagrid/api.hpp"

namespace nonagrid::api {

std::vector<RowRules> rules_by_row(std::string_view columns) {
  std::vector<RowRules> rows;
  const auto is_rule = [](auto value) { return io::is_applicable_rule(io::text_of(value)); };
  for (io::Items items(columns); const std::optional<io::Item> column = items.next();) {
    const std::string name = io::text_of(column->key);
    const std::vector<std::string_view> values = io::values_of(column->value, SIZE_MAX);
    const bool holds_prompts = io::names_a_prompt(name);
    const bool holds_rules = io::names_rules(name) ||
                             (!io::names_a_grid(name, {}) && std::ranges::any_of(values, is_rule));
    for (std::size_t row = 0; row < values.size(); row++) {
      std::vector<std::string> rules = io::rules_inside(values[row]);
      if (holds_rules) rules.push_back(io::rule_in_column(name, io::text_of(values[row])));
      const std::string mentioned = holds_prompts ? io::mentioned_rules(values[row]) : "";
      if (rules.empty() && mentioned.empty()) continue;
      rows.resize(std::max(rows.size(), row + 1));
      rows[row].stated.insert(rows[row].stated.end(), rules.begin(), rules.end());
      rows[row].mentioned += mentioned + '\n';
    }
  }
  return rows;
}

Record read_with_rules(const std::function<Record(const ReadOptions&)>& read,
                       const RowRules& rules) {
  Record record = io::read_with_rules(read, rules.stated, {});
  if (record.position) io::add_mentioned(rules.mentioned, record.position->puzzle);
  return record;
}

}  // namespace nonagrid::api
