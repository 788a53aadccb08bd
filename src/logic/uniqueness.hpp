#pragma once

#include "nonagrid/error.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::logic {

// Solves the puzzle and proves that it has no other solution, which some techniques assume.
inline Solution prove_unique(const Puzzle& puzzle, const Budget& budget) {
  if (!puzzle.is_classic()) {
    throw Error("ratings, explanations and hints are only for classic 9x9 puzzles");
  }
  return solve(puzzle, {.budget = budget});
}

}  // namespace nonagrid::logic
