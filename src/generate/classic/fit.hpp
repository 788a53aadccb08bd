#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "generate/classic/moves.hpp"

namespace nonagrid::generation {

// One try at digits that make a pattern of clues a unique puzzle. It draws many patterns and keeps
// to the one that starts best.
std::optional<Cells> fit_digits(const std::function<Pattern()>& draw_pattern, Random& random,
                                Effort& effort);

// The solutions of each grid, counted as far as `limit`.
std::vector<int> count_solutions(const std::vector<Cells>& grids, int limit, Effort& effort);

}  // namespace nonagrid::generation
