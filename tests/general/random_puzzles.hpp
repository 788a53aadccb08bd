// Random variant puzzles, and their solutions by brute force and the rule checker.
#pragma once

#include <set>
#include <vector>

#include "nonagrid/puzzle.hpp"
#include "support/random.hpp"

namespace nonagrid::test {

using Solutions = std::set<std::vector<Digit>>;

// Fills the empty cells with no repeat in a row or column, and keeps what the checker accepts.
Solutions brute_force(const Puzzle& puzzle);

// A filled grid under the plain rules.
Grid random_filling(Shape shape, Random& random);

// Empties that many cells.
Puzzle with_holes(const Grid& filling, int holes, Random& random);

// Adds a well-formed constraint, which most often holds in `filling`.
void add_constraint(Puzzle& puzzle, KindName kind, const Grid& filling, Random& random);

// Some size from 4x4 to 9x9, with a few constraints of any kinds and now and then a global rule.
Puzzle random_variant(Random& random);

// Cages all over a grid with no clues, which `filling` solves.
Puzzle random_killer(const Grid& filling, int largest_cage, Random& random);

}  // namespace nonagrid::test
