// The public calls for whatever the classic kernel does not take. The caller has made sure that the
// puzzle is not malformed and that its clues do not conflict.
#pragma once

#include "nonagrid/solve.hpp"

namespace nonagrid {

Solution solve_general(const Puzzle& puzzle, const SolveOptions& options);

// `visit` may be empty.
Count count_general(const Puzzle& puzzle, const std::function<void(const Grid&)>& visit,
                    const CountOptions& options);

}  // namespace nonagrid
