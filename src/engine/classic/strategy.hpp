// Which engine searches when. Most grids end within a short dive; the rest go on here.
#pragma once

#include "engine/classic/kernel.hpp"
#include "nonagrid/budget.hpp"

namespace nonagrid::classic {

// The length of that first dive, in backtracks.
inline constexpr std::uint64_t kFirstDive = 24;

// Each of these finishes a search, unless the budget runs out.

// Meets every solution, in the order that the dive alone would.
void finish_in_order(const Kernel& kernel, Search& search, const Budget& budget);

// Only counts the solutions, keeping any one of them.
void finish_counting(const Kernel& kernel, Search& search, const Budget& budget, int threads);

}  // namespace nonagrid::classic
