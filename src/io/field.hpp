// Reading text that must hold one puzzle, in any layout.
#pragma once

#include <string_view>

#include "io/settings.hpp"

namespace nonagrid::io {

// For a table's field, a JSON string or a section.
Record read_field(std::string_view text, const Settings& settings);

// A grid for a puzzle of this shape and symbols, such as a solution. Numbers will do for any
// alphabet.
Record read_grid(std::string_view text, Shape shape, std::string_view symbols);

// Gives a puzzle that was read the solution in `text`, if that is readable.
void add_solution(std::string_view text, const Settings& settings, Record& record);

}  // namespace nonagrid::io
