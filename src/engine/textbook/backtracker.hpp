// Recursive backtracking as a textbook gives it. It is what `trace` shows, and the reference that
// the tests hold every faster solver to, so it stays plain.
#pragma once

#include <vector>

#include "nonagrid/trace.hpp"
#include "support/deadline.hpp"

namespace nonagrid::textbook {

class Backtracker {
 public:
  // The puzzle's clues must not clash.
  explicit Backtracker(const Puzzle& puzzle, TraceObserver observer = {},
                       const Budget& budget = {});

  // Fills the grid with the first solution in reading order, or leaves it as it was found.
  bool solve();
  // The first `limit` solutions in reading order.
  std::vector<Grid> solutions(std::size_t limit);

  const Grid& grid() const { return grid_; }
  bool stopped() const { return stopped_; }
  std::uint64_t placed() const { return placed_; }
  std::uint64_t undone() const { return undone_; }

 private:
  bool fill(Cell from, int depth);
  void place(Cell cell, Digit digit);
  void undo(Cell cell);
  void report(const TraceStep& step);

  const Puzzle& puzzle_;
  Shape shape_;
  Grid grid_;
  std::vector<DigitSet> rows_, columns_, boxes_;
  std::vector<Grid> found_;
  std::size_t wanted_ = 1;
  TraceObserver observer_;
  Deadline deadline_;
  bool stopped_ = false;
  std::uint64_t placed_ = 0, undone_ = 0;
};

}  // namespace nonagrid::textbook
