// The rules of a variant, for a drawing in text that has no room for them.
#pragma once

#include <string>

#include "nonagrid/puzzle.hpp"

namespace nonagrid::render {

// Lines that begin with "# ": the rules of the whole grid, a map of the cages, and the cells of
// every other constraint. Empty for plain Sudoku. The puzzle must be well formed.
std::string text_legend(const Puzzle& puzzle);

}  // namespace nonagrid::render
