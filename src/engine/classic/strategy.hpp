// Which method searches when. Most grids end within a short depth-first search. The rest go on in
// the lanes, or with the pruner's help.
#pragma once

#include "engine/classic/kernel.hpp"
#include "nonagrid/budget.hpp"

namespace nonagrid::classic {

// Runs a fresh search to its end, unless the budget runs out. One with a visitor, or in reading
// order, meets the solutions in depth-first order and uses one thread. Any other only counts them,
// and keeps any one.
void run_search(const Kernel& kernel, const Cells& clues, SearchState& search, const Budget& budget,
                int threads);
void run_search(const Kernel& kernel, const CandidateMasks& candidates, SearchState& search,
                const Budget& budget, int threads);

}  // namespace nonagrid::classic
