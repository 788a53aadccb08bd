#pragma once

#include "nonagrid/puzzle.hpp"

namespace nonagrid {

// Whether the digits in `grid` break the constraint, whatever goes in the empty cells. It may miss
// that in a partly filled constraint, but never in a filled one. A minimum or maximum is never
// broken alone: it depends on which of its neighbours are marked too.
bool is_broken(const Constraint& constraint, const Puzzle& puzzle, const Grid& grid);

}  // namespace nonagrid
