// Rules that came with a puzzle as prose or drawings. They cannot be applied, so they are kept.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace nonagrid::io {

// False for a text that is empty or only restates the plain rules, as "Normal sudoku rules apply".
bool states_further_rules(std::string_view text);

// The rules in a line such as "Rules: ..." or "Normal sudoku rules apply. ...". They are empty for
// a heading such as "## Rules", and absent for any other line.
std::optional<std::string_view> rules_in_prose(std::string_view line);

// Appends `text` on a line of its own, unless it is there already.
void add_unapplied(std::string_view text, std::string& rules);

// In `line` and `grid` they are a tag with a JSON string: ` unapplied_rules="..."`.
std::string rules_tag(std::string_view rules);
// The whole tag in a line, or a null view.
std::string_view find_rules_tag(std::string_view line);
inline bool has_rules_tag(std::string_view line) { return !find_rules_tag(line).empty(); }
std::string rules_in_tag(std::string_view line);

}  // namespace nonagrid::io
