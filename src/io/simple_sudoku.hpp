// Simple Sudoku's .ss, in which one puzzle may go on after its grid: with moves such as "I388", or
// as the clipboard has it, with a grid of the player's digits and a grid of pencil marks.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "io/grid_collector.hpp"

namespace nonagrid::io {

// Holds back a grid in that style until it is known what follows. Any other passes straight on.
class SimpleSudokuJoiner {
 public:
  explicit SimpleSudokuJoiner(std::function<void(FoundGrid)> found) : found_(std::move(found)) {}

  void add(FoundGrid grid);
  // Takes the line if it is a move in the puzzle held.
  bool take_move(std::string_view line);
  void flush();
  bool is_empty() const { return !puzzle_; }

 private:
  bool take_pencil_marks(const FoundGrid& grid);
  bool take_state(FoundGrid& grid);

  std::function<void(FoundGrid)> found_;
  std::optional<Record> puzzle_;
  // A second grid equal to the first: a puzzle of its own, unless pencil marks follow.
  std::optional<FoundGrid> repeat_;
  bool has_progress_ = false;
  std::vector<DigitSet> removed_;
};

}  // namespace nonagrid::io
