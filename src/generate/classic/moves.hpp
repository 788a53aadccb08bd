// The small changes by which local search goes from one classic puzzle to the next. Each keeps the
// symmetry of the clues.
#pragma once

#include <vector>

#include "generate/classic/target.hpp"
#include "generate/orbits.hpp"

namespace nonagrid::generation {

using Pattern = std::vector<Cell>;

// Random orbits that add up to a count in the range, as high a one as they easily can. Some count
// in the range must be possible.
Pattern random_pattern(const Orbits& orbits, Range<int> counts, Random& random);

// Digits for the pattern's cells, which often have a solution.
Cells random_digits(const Pattern& pattern, Random& random);

// Makes several tries, each giving up to three clues new digits that clash with no other clue. The
// results may have any number of solutions.
std::vector<Cells> change_digits(const Cells& clues, Random& random);

// Takes one orbit of clues out, and lists the ways to put one in that leave a single solution.
std::vector<Cells> exchange_orbit(const Cells& clues, const Orbits& orbits, Random& random,
                                  Effort& effort);

// Adds a few orbits of the solution, so that digging can end somewhere else.
Cells add_orbits(const Cells& clues, const Cells& solution, const Orbits& orbits, Random& random);

}  // namespace nonagrid::generation
