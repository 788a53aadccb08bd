// The small changes by which local search goes from one classic puzzle to the next. Each keeps the
// symmetry of the clues.
#pragma once

#include <vector>

#include "generate/classic/target.hpp"

namespace nonagrid::generation {

// A place to start: digits that often have a solution, in the target's pattern or else a random
// one.
Cells random_clues(const Target& target, Random& random);

// Makes several tries, each giving up to three clues new digits that clash with no other clue. The
// results may have any number of solutions.
std::vector<Cells> change_digits(const Cells& clues, Random& random);

// Takes one orbit of clues out, and lists the ways to put one in that leave a single solution.
std::vector<Cells> exchange_orbit(const Cells& clues, const Orbits& orbits, Random& random,
                                  Effort& effort);

// Adds a few orbits of the solution, so that digging can end somewhere else.
Cells add_orbits(const Cells& clues, const Cells& solution, const Orbits& orbits, Random& random);

// The solutions of each grid, counted as far as `limit`.
std::vector<int> count_solutions(const std::vector<Cells>& grids, int limit, Effort& effort);

}  // namespace nonagrid::generation
