// What the general engine finds, to compare with brute force.
#pragma once

#include "general/random_puzzles.hpp"

namespace nonagrid::test {

Solutions listed(const Puzzle& puzzle);
// With a patience of 1, the search asks its advisers at every dead end.
Solutions listed_with_patience(const Puzzle& puzzle, std::uint64_t patience);

std::vector<DigitSet> digits_taken(const Solutions& solutions);

// The formula allows a digit in a cell just if some solution has it there.
void expect_exact_formula(const Puzzle& puzzle, const Solutions& solutions, bool with_cadical);

}  // namespace nonagrid::test
