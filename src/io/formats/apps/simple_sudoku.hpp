// Simple Sudoku's .ss, in which one puzzle may go on after its grid: with moves such as "I388", or
// as the clipboard has it, with a grid of the player's digits and a grid of pencil marks.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "io/framing/block.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::io {

// Holds back a grid in that style until it is known what follows.
class SimpleSudokuJoiner {
 public:
  explicit SimpleSudokuJoiner(Output& output) : output_(output) {}

  // Takes a grid that is in that style, or that belongs to the puzzle held.
  bool take(const std::vector<Row>& rows, const Heading* heading);
  static bool is_move(std::string_view line);
  // False if no puzzle is held.
  bool take_move(std::string_view move);
  void flush();

 private:
  bool take_progress(Record& grid, bool has_ss_style, bool has_marks);
  void move_to_repeat();

  Output& output_;
  std::optional<Record> puzzle_;
  // A second grid equal to the first: a puzzle of its own, unless pencil marks follow.
  std::optional<Record> repeat_;
  bool has_progress_ = false;
  std::vector<DigitSet> removed_;
};

std::string write_ss(const Position& position, const WriteOptions& options);

}  // namespace nonagrid::io
