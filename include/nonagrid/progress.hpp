#pragma once

#include "nonagrid/error.hpp"
#include "nonagrid/puzzle.hpp"

namespace nonagrid {

/// The position of a player whose grid, with or without the clues, is `progress`. Throws `Error`
/// if that is of another size or changes a clue.
inline Position with_progress(const Puzzle& puzzle, const Position& progress) {
  Grid entries = progress.digits();
  if (entries.side() != puzzle.clues.side()) {
    throw Error("the player's grid is not the puzzle's size");
  }
  for (Cell cell = 0; cell < entries.size(); cell++) {
    if (puzzle.clues[cell] == 0 || entries[cell] == 0) continue;
    if (entries[cell] != puzzle.clues[cell]) {
      throw Error("the player's grid changes the clue in " + puzzle.shape().name_of(cell));
    }
    entries[cell] = 0;
  }
  // A grid of pencil marks, read by itself, is a puzzle with candidates.
  return {puzzle, entries, progress.marks.empty() ? progress.puzzle.candidates : progress.marks};
}

}  // namespace nonagrid
