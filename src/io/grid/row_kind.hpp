// Telling a row of cells from a title or a border, once a line has been cut into words.
#pragma once

#include <string_view>

#include "io/grid/tokens.hpp"

namespace nonagrid::io {

// For a line with digits or letters in it: cells or prose.
Row::Kind kind_with_symbols(const Row& row, std::string_view line, std::string_view symbols);

// For a line of punctuation: an empty row, a filler or a border.
Row::Kind kind_without_symbols(const Row& row, std::string_view line);

}  // namespace nonagrid::io
