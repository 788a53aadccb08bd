// Which column of a table, or key of a JSON object, holds what.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/settings.hpp"

namespace nonagrid::io {

// Each is an index, or -1.
struct Columns {
  int puzzle = -1;
  int solution = -1;
  int answer = -1;
  int status = -1;
  int title = -1;
  // Those that hold rules in prose, constraints or a jigsaw's layout.
  std::vector<int> rules = {};
  // Those that hold a model's instructions, which may mention rules.
  std::vector<int> prompts = {};
  // A full grid in the puzzle's column may be a solution: it has moved there from another column,
  // or the first row had no puzzle to go by.
  bool may_be_solutions = false;
};

bool names_a_puzzle(std::string_view name, const Settings& settings);
bool names_rules(std::string_view name);
bool names_a_prompt(std::string_view name);
// By any of the registry's spellings, in small letters: "antiknight", "thermos". Or null.
const Kind* kind_named(std::string_view word);
// The rule that a field states: its value, or its name if the value is such as "true".
std::string rule_in_column(std::string_view name, std::string_view value);
// Whether a header with this name in it is likely to be one.
bool names_a_grid(std::string_view name, const Settings& settings);
inline bool names_an_answer(std::string_view name, const Settings& settings) {
  return !names_a_puzzle(name, settings) && names_a_grid(name, settings);
}

// From the names, which are empty without a header, and the first row's values. Throws `Error` if
// the options name a column that is not there, or if several may hold the answers.
Columns choose_columns(std::span<const std::string> names, std::span<const std::string> values,
                       const Settings& settings);

}  // namespace nonagrid::io
