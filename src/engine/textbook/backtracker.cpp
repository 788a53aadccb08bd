#include "engine/textbook/backtracker.hpp"

#include <utility>

namespace nonagrid::textbook {

Backtracker::Backtracker(const Puzzle& puzzle, TraceObserver observer, const Budget& budget)
    : puzzle_(puzzle),
      shape_(puzzle.shape()),
      grid_(shape_),
      rows_(shape_.side()),
      columns_(shape_.side()),
      boxes_(shape_.side()),
      observer_(std::move(observer)),
      deadline_(budget) {
  for (Cell cell = 0; cell < grid_.size(); cell++) {
    if (puzzle.clues[cell] != 0) place(cell, puzzle.clues[cell]);
  }
}

bool Backtracker::solve() { return !solutions(1).empty(); }

std::vector<Grid> Backtracker::solutions(std::size_t limit) {
  wanted_ = limit;
  fill(0, 0);
  return std::move(found_);
}

// Returns true once enough solutions are found, leaving the last one in the grid.
bool Backtracker::fill(Cell from, int depth) {
  Cell cell = from;
  while (cell < grid_.size() && grid_[cell] != 0) cell++;
  if (cell == grid_.size()) {
    found_.push_back(grid_);
    return found_.size() == wanted_;
  }

  const DigitSet in_row = rows_[shape_.row_of(cell)];
  const DigitSet in_column = columns_[shape_.column_of(cell)];
  const DigitSet in_box = boxes_[shape_.box_of(cell)];
  DigitSet fitting = DigitSet::all(shape_.side()) - in_row - in_column - in_box;
  if (!puzzle_.candidates.empty()) fitting &= puzzle_.candidates[cell];

  for (const Digit digit : fitting) {
    if (stopped_) return false;
    place(cell, digit);
    placed_++;
    report({TraceStep::Kind::place, cell, digit, depth + 1});
    if (fill(cell + 1, depth + 1)) return true;
    undo(cell);
    if (stopped_) return false;
    undone_++;
    report({TraceStep::Kind::undo, cell, digit, depth});
  }
  report({TraceStep::Kind::dead_end, cell, 0, depth, in_row, in_column, in_box, fitting});
  return false;
}

void Backtracker::place(Cell cell, Digit digit) {
  grid_[cell] = digit;
  rows_[shape_.row_of(cell)].insert(digit);
  columns_[shape_.column_of(cell)].insert(digit);
  boxes_[shape_.box_of(cell)].insert(digit);
}

void Backtracker::undo(Cell cell) {
  const Digit digit = std::exchange(grid_[cell], 0);
  rows_[shape_.row_of(cell)].erase(digit);
  columns_[shape_.column_of(cell)].erase(digit);
  boxes_[shape_.box_of(cell)].erase(digit);
}

void Backtracker::report(const TraceStep& step) {
  if (!stopped_) stopped_ = (observer_ && !observer_(step, grid_)) || deadline_.poll();
}

}  // namespace nonagrid::textbook
