// Puzzles for the tests of human techniques.
#pragma once

#include <utility>
#include <vector>

#include "nonagrid/solve.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {

// Each call with one seed gives the same minimal puzzle.
inline Puzzle minimal_puzzle(std::uint64_t seed) {
  Random random(seed);
  Puzzle puzzle{random_solution(random)};
  std::vector<Cell> cells(81);
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  for (const Cell cell : cells) {
    const Digit clue = std::exchange(puzzle.clues[cell], 0);
    if (count(puzzle, {.limit = 2}).status != Status::unique) puzzle.clues[cell] = clue;
  }
  return puzzle;
}

// No clues: false candidates are added, in random order, while the solution stays unique.
inline Puzzle pencil_mark_puzzle(std::uint64_t seed, int tries) {
  Random random(seed);
  const Grid solution = random_solution(random);
  Puzzle puzzle;
  for (const Digit digit : solution) puzzle.candidates.push_back({digit});
  for (int i = 0; i < tries; i++) {
    DigitSet& digits = puzzle.candidates[random.below(81)];
    const DigitSet before = digits;
    digits.insert(1 + random.below(9));
    if (count(puzzle, {.limit = 2}).status != Status::unique) digits = before;
  }
  return puzzle;
}

}  // namespace nonagrid::test
