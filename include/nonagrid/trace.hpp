// Textbook backtracking, step by step: take the first empty cell, try its digits in ascending
// order, recurse, undo.
#pragma once

#include <cstdint>
#include <functional>

#include "nonagrid/budget.hpp"
#include "nonagrid/puzzle.hpp"

namespace nonagrid {

struct TraceStep {
  enum class Kind : std::uint8_t { place, undo, dead_end };

  Kind kind;
  Cell cell;
  /// The digit placed or undone; 0 at a dead end.
  Digit digit;
  /// How many placed digits stand after this step.
  int depth;
  /// At a dead end, why each digit fails: the cell's row, column or box holds it already, or it
  /// was tried and led nowhere. A digit in none of these is not among the puzzle's candidates.
  DigitSet in_row = {}, in_column = {}, in_box = {}, tried = {};
};

struct Trace {
  /// `solved`, or why not. An observer that stops the search makes it `timeout`.
  Status status;
  /// The first solution in reading order; if none was reached, the clues.
  Grid grid;
  std::uint64_t placed = 0;
  std::uint64_t undone = 0;
};

/// Sees each step and the grid after it, and returns whether to go on.
using TraceObserver = std::function<bool(const TraceStep&, const Grid&)>;

/// Works at any size. Throws `Error` for a puzzle with variant rules.
Trace trace(const Puzzle& puzzle, const TraceObserver& observer = {}, const Budget& budget = {});

}  // namespace nonagrid
