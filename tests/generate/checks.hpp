// What every generated puzzle is held to, by means that the generator does not use.
#pragma once

#include <gtest/gtest.h>

#include <set>

#include "nonagrid/check.hpp"
#include "nonagrid/generate.hpp"
#include "nonagrid/solve.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {

inline constexpr Symmetry kAllSymmetries[] = {
    Symmetry::none, Symmetry::rotate180, Symmetry::rotate90, Symmetry::mirror,
    Symmetry::flip, Symmetry::diagonal,  Symmetry::dihedral};

inline std::set<Cell> orbit_of(Cell cell, Symmetry symmetry, Shape shape) {
  const int r = shape.row_of(cell), c = shape.column_of(cell), last = shape.side() - 1;
  const Cell half = shape.cell_at(last - r, last - c), quarter = shape.cell_at(c, last - r),
             back = shape.cell_at(last - c, r), mirrored = shape.cell_at(r, last - c),
             flipped = shape.cell_at(last - r, c), across = shape.cell_at(c, r);
  switch (symmetry) {
    case Symmetry::none: return {cell};
    case Symmetry::rotate180: return {cell, half};
    case Symmetry::rotate90: return {cell, half, quarter, back};
    case Symmetry::mirror: return {cell, mirrored};
    case Symmetry::flip: return {cell, flipped};
    case Symmetry::diagonal: return {cell, across};
    case Symmetry::dihedral: break;
  }
  return {cell, half, quarter, back, mirrored, flipped, across, shape.cell_at(last - c, last - r)};
}

inline bool is_unique(const Puzzle& puzzle) {
  return count(puzzle, {.limit = 2}).status == Status::unique;
}

inline std::vector<Cell> removable_clues(const Puzzle& puzzle, Symmetry symmetry = Symmetry::none) {
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < puzzle.clues.size(); cell++) {
    if (puzzle.clues[cell] == 0) continue;
    Puzzle fewer = puzzle;
    for (const Cell image : orbit_of(cell, symmetry, puzzle.shape())) fewer.clues[image] = 0;
    if (is_unique(fewer)) cells.push_back(cell);
  }
  return cells;
}

// Generates a puzzle, and checks that it is unique and has the symmetry and the solution claimed.
inline Puzzle sound_puzzle(const GenerateOptions& options, int index = 0) {
  const Generated made = generate(options, index);
  const Puzzle& puzzle = made.puzzle;
  EXPECT_EQ(made.outcome, Outcome::made);
  EXPECT_TRUE(is_unique(puzzle));
  EXPECT_EQ(judge(puzzle, made.solution), Verdict::correct);
  for (Cell cell = 0; cell < puzzle.clues.size(); cell++) {
    for (const Cell image : orbit_of(cell, options.symmetry, puzzle.shape())) {
      EXPECT_EQ(puzzle.clues[cell] == 0, puzzle.clues[image] == 0);
    }
  }
  return puzzle;
}

inline Puzzle minimal_puzzle(const GenerateOptions& options, int index = 0) {
  Puzzle puzzle = sound_puzzle(options, index);
  EXPECT_EQ(removable_clues(puzzle, options.symmetry), std::vector<Cell>{});
  return puzzle;
}

}  // namespace nonagrid::test
