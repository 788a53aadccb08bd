#pragma once

#include <array>
#include <cstdint>
#include <span>

namespace nonagrid {

// The candidates of each cell of a classic grid: digit d is bit d - 1.
using CandidateMasks = std::array<std::uint16_t, 81>;

// Sets `solvable[i]` to whether `puzzles[i]` has a solution. This is the generator's question: a
// clue is redundant just when no solution has another digit in its place. It runs at the speed of
// `solve_many`, so ask about hundreds of puzzles at once.
void find_solvable(std::span<const CandidateMasks> puzzles, std::span<bool> solvable);

}  // namespace nonagrid
