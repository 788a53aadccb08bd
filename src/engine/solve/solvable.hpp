#pragma once

#include <span>

#include "engine/classic/search_state.hpp"

namespace nonagrid {

using classic::CandidateMasks;

// Sets `solvable[i]` to whether `puzzles[i]` has a solution. This is the generator's question: a
// clue is redundant just when no solution has another digit in its place. It runs at the speed of
// `solve_many`, so ask about hundreds of puzzles at once.
void find_solvable(std::span<const CandidateMasks> puzzles, std::span<bool> solvable);

}  // namespace nonagrid
