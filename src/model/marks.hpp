#pragma once

#include "nonagrid/puzzle.hpp"

namespace nonagrid {

// Throws `Error` if the puzzle is malformed, or the player's digits or marks do not fit its grid.
void require_well_formed(const Position& position);

}  // namespace nonagrid
