// Puzzles of other sizes and variants. Everything here asks the solver only how many solutions
// there are, or for all of them, so no result depends on which it finds first.
#pragma once

#include "generate/orbits.hpp"
#include "support/deadline.hpp"
#include "support/random.hpp"

namespace nonagrid::generation {

// `generate`, for valid options.
Generated generate_general(const GenerateOptions& options, std::uint64_t index);

// The box of each cell.
std::vector<int> boxes_as_regions(Shape shape);

// Each of these returns false if the deadline passes.

// Takes these cells' clues out of a puzzle with one solution, unless that would give it more.
bool try_removing(Puzzle& puzzle, std::span<const Cell> cells, const Deadline& deadline);

// Tries each orbit once, in a random order, but leaves at least `floor` clues.
bool dig(Puzzle& puzzle, const Orbits& orbits, int floor, Random& random, const Deadline& deadline);

// These take a puzzle whose clues are a whole solution. The first bends its regions, or else its
// boxes, into a jigsaw, changing the digits to suit; the second puts cages in place of all its
// clues.
bool bend_regions(Puzzle& puzzle, Random& random, const Deadline& deadline);
bool draw_cages(Puzzle& puzzle, Symmetry symmetry, Random& random, const Deadline& deadline);

}  // namespace nonagrid::generation
