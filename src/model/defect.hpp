#pragma once

#include "nonagrid/puzzle.hpp"

namespace nonagrid {

// The first cell whose digit is too great for the layout, or that is filled but not live.
std::optional<Cell> find_stray_digit(const Grid& grid, const Layout& layout);

// Throws `Error` if the puzzle is malformed, or the player's digits or marks do not fit its grid.
void require_well_formed(const Position& position);

}  // namespace nonagrid
