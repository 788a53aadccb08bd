// Puzzles of other sizes and variants. Everything here asks the solver only how many solutions
// there are, or for all of them, so no result depends on which it finds first.
#pragma once

#include "generate/orbits.hpp"
#include "nonagrid/solve.hpp"
#include "support/deadline.hpp"
#include "support/random.hpp"

namespace nonagrid::generation {

// `generate`, for any but the classic 9x9.
Generated generate_general(const GenerateOptions& options, std::uint64_t index);

// What the functions below throw when the deadline passes. The public calls make it a status.
struct OutOfTime {};

// The result of a search, which is not `timeout`.
template <class Result>
Result in_time(Result result, const Deadline& deadline) {
  if (result.status == Status::timeout || deadline.passed()) throw OutOfTime();
  return result;
}

// Takes these cells' clues out of a puzzle with one solution, unless that would give it more.
void try_removing(Puzzle& puzzle, std::span<const Cell> cells, const Deadline& deadline);

// Tries each orbit once, in a random order, but leaves at least `floor` clues.
void dig(Puzzle& puzzle, const Orbits& orbits, int floor, Random& random, const Deadline& deadline);

// These take a puzzle whose clues are a whole solution. The first bends its regions, or else its
// boxes, into a jigsaw, changing the digits to suit; the second puts cages in place of all its
// clues.
void bend_regions(Puzzle& puzzle, Random& random, const Deadline& deadline);
void draw_cages(Puzzle& puzzle, Symmetry symmetry, Random& random, const Deadline& deadline);

}  // namespace nonagrid::generation
