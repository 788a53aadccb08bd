// The phrases that explanations are made of.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "logic/sets.hpp"

namespace nonagrid::logic {

using Words = std::initializer_list<std::string>;

// Fills each {} or {N} of the pattern.
std::string phrase(std::string_view pattern, Words words);

// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& items, std::string_view last = "and");

std::string cell_name(int cell);
std::string digit_name(int digit);
std::string house_name(int house);
std::string cell_names(CellSet cells, std::string_view last = "and");
std::string digit_names(Mask digits, std::string_view last = "and");
// "rows 1, 4 and 7", given kFirstRow and the rows.
std::string line_names(int first_line, Mask lines);

}  // namespace nonagrid::logic
