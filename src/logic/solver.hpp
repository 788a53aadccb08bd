// The way in to the techniques, for callers that have proved that a puzzle has exactly one
// solution. On any other puzzle the results mean nothing.
#pragma once

#include "nonagrid/logic.hpp"

namespace nonagrid::logic {

struct LogicalSolver {
  Rating (*rate)(const Puzzle& puzzle, const RateOptions& options);
  Explanation (*explain)(const Puzzle& puzzle, const Grid& solution, const Budget& budget);
  Hint (*hint)(const Position& position, const Grid& solution, const HintOptions& options);
  // Whether `explain` takes a step of this technique, or `rate` if the technique is rated. False if
  // a step above the ceiling comes first, or the budget runs out.
  bool (*needs_technique)(const Puzzle& puzzle, Technique technique, const RateOptions& options);
  // Every step of a technique that a position offers, if the puzzle is one that it applies to.
  std::vector<Step> (*all_steps)(const Position& position, Technique technique);
};

// For classic puzzles only.
namespace classic {
extern const LogicalSolver kSolver;
}

// For any puzzle. It reasons from the cells that must differ, and knows nothing of other rules.
// It is not in the library: tests/CMakeLists.txt builds it.
namespace general {
extern const LogicalSolver kSolver;
}

}  // namespace nonagrid::logic
