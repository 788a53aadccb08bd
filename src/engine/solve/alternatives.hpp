// What else a puzzle that is not unique could be.
#pragma once

#include <optional>
#include <vector>

#include "nonagrid/budget.hpp"
#include "nonagrid/puzzle.hpp"

namespace nonagrid {

/// The other shapes of box under which the puzzle has exactly one solution. The budget is for each.
std::vector<Shape> boxes_that_make_unique(Puzzle puzzle, const Budget& budget);

/// A solution other than `known`, if one is found within the budget.
std::optional<Grid> another_solution(const Puzzle& puzzle, const Grid& known, const Budget& budget);

}  // namespace nonagrid
