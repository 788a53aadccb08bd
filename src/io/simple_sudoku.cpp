#include "io/simple_sudoku.hpp"

#include <fmt/core.h>

#include <utility>

#include "io/candidates.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

bool extends(const Grid& later, const Grid& earlier) {
  return std::ranges::equal(later, earlier, [](Digit a, Digit b) { return a == b || b == 0; });
}

bool is_nine_by_nine(const Record& record) {
  return record.position && record.position->puzzle.shape() == kClassicShape;
}

}  // namespace

void SimpleSudokuJoiner::add(FoundGrid grid) {
  if (puzzle_ && puzzle_->position && is_nine_by_nine(grid.record) &&
      extends(grid.record.position->puzzle.clues, puzzle_->position->digits())) {
    if (take_pencil_marks(grid)) return flush();
    if (take_state(grid)) return;
  }
  if (std::optional<FoundGrid> repeat = std::exchange(repeat_, {})) {
    flush();
    puzzle_ = std::move(repeat->record);
    return add(std::move(grid));
  }
  flush();
  if (grid.has_ss_style && is_nine_by_nine(grid.record)) {
    puzzle_ = std::move(grid.record);
  } else {
    found_(std::move(grid));
  }
}

bool SimpleSudokuJoiner::take_pencil_marks(const FoundGrid& grid) {
  const Puzzle& marks = grid.record.position->puzzle;
  // Near the end of a game, every cell may be down to one mark.
  const bool are_singles = has_progress_ && !grid.has_ss_style && marks.clues.is_filled();
  if (!grid.has_pencil_marks && !are_singles) return false;
  set_marks(marks.candidates.empty() ? allowed_digits(marks.clues) : marks.candidates,
            *puzzle_->position);
  repeat_.reset();
  removed_.clear();
  return true;
}

bool SimpleSudokuJoiner::take_state(FoundGrid& grid) {
  if (!grid.has_ss_style || has_progress_ || repeat_) return false;
  set_entries(grid.record.position->puzzle.clues, *puzzle_->position);
  has_progress_ = puzzle_->position->entries.has_value();
  if (!has_progress_) repeat_ = std::move(grid);
  return true;
}

// "I388" puts 8 in cell 38, and "E78007" removes the candidate 7 from cell 78.
bool SimpleSudokuJoiner::take_move(std::string_view line) {
  if (!puzzle_ || line.size() < 4 || line.size() > 6 || !contains("IE", line[0]) ||
      !std::ranges::all_of(line.substr(1), is_digit)) {
    return false;
  }
  if (std::optional<FoundGrid> repeat = std::exchange(repeat_, {})) {
    flush();
    puzzle_ = std::move(repeat->record);
  }
  if (!puzzle_->position) return true;
  Position& position = *puzzle_->position;
  const Cell cell = *to_number(line.substr(1, 2));
  const int digit = *to_number(line.substr(3));
  has_progress_ = true;
  if (cell > 80 || digit > 9 || (line[0] == 'E' && digit == 0)) {
    puzzle_->position.reset();
    puzzle_->error = fmt::format("the move {} is outside the grid", shown(line));
  } else if (line[0] == 'E') {
    removed_.resize(81);
    removed_[cell].insert(digit);
  } else if (position.puzzle.clues[cell] == 0) {
    Grid state = position.digits();
    state[cell] = static_cast<Digit>(digit);
    set_entries(state, position);
  }
  return true;
}

void SimpleSudokuJoiner::flush() {
  if (!puzzle_) return;
  Record record = *std::exchange(puzzle_, {});
  if (record.position && !removed_.empty()) {
    std::vector<DigitSet> marks = allowed_digits(record.position->digits());
    for (std::size_t cell = 0; cell < marks.size(); cell++) marks[cell] -= removed_[cell];
    set_marks(std::move(marks), *record.position);
  }
  removed_.clear();
  has_progress_ = false;
  found_({std::move(record)});
  if (repeat_) found_(*std::exchange(repeat_, {}));
}

}  // namespace nonagrid::io
