#include "nonagrid/puzzle.hpp"

#include "nonagrid/error.hpp"

namespace nonagrid {

Grid Position::digits() const {
  Grid grid = puzzle.clues;
  if (!entries) return grid;
  if (entries->side() != grid.side()) throw Error("the player's grid is not the puzzle's size");
  for (Cell cell = 0; cell < grid.size(); cell++) {
    if (grid[cell] == 0) grid[cell] = (*entries)[cell];
  }
  return grid;
}

std::string_view to_string(Status status) {
  constexpr std::string_view kNames[] = {"unique",   "multiple",  "solved", "unsolvable",
                                         "conflict", "malformed", "timeout"};
  return kNames[static_cast<int>(status)];
}

}  // namespace nonagrid
