#include "io/formats/apps/simple_sudoku.hpp"

#include <fmt/core.h>

#include <utility>

#include "io/formats/candidates.hpp"
#include "io/formats/formats.hpp"

namespace nonagrid::io {
namespace {

std::string ss_rows(const Grid& grid) {
  const std::string cells = to_line(grid);
  std::string text;
  for (Cell start = 0; start < 81; start += 3) {
    if (start == 27 || start == 54) text += "-----------\n";
    text.append(cells, start, 3) += start % 9 == 6 ? '\n' : '|';
  }
  return text;
}

}  // namespace

bool SimpleSudokuJoiner::take(const std::vector<Row>& rows, const Heading* heading) {
  const bool has_ss_style = std::ranges::all_of(rows, &Row::has_ss_style);
  if (!has_ss_style && !puzzle_) return false;
  Record grid = read_under(heading, output_.settings(), [&](const Settings& settings) {
    return read_grid_rows(rows, heading, settings);
  });
  grid.line = rows[0].line;
  const bool is_nine = grid.position && grid.position->puzzle.shape() == kClassicShape;
  const bool has_marks = std::ranges::any_of(rows, [](const Row& row) {
    return std::ranges::any_of(row.cells, [](const Word& word) { return word.size() > 1; });
  });
  if (is_nine && take_progress(grid, has_ss_style, has_marks)) return true;
  if (repeat_) {
    move_to_repeat();
    return take(rows, heading);
  }
  flush();
  if (has_ss_style && is_nine) puzzle_ = std::move(grid);
  return puzzle_.has_value();
}

bool SimpleSudokuJoiner::take_progress(Record& grid, bool has_ss_style, bool has_marks) {
  const Puzzle& later = grid.position->puzzle;
  if (!puzzle_ || !puzzle_->position || !extends(later.clues, puzzle_->position->digits())) {
    return false;
  }
  Position& position = *puzzle_->position;
  // Near the end of a game, every cell may be down to one mark.
  if (has_marks || (has_progress_ && !has_ss_style && later.clues.is_filled())) {
    set_marks(later.candidates.empty() ? allowed_digits(later.clues) : later.candidates, position);
    repeat_.reset();
    removed_.clear();
    flush();
    return true;
  }
  if (!has_ss_style || has_progress_ || repeat_) return false;
  set_entries(later.clues, position);
  has_progress_ = position.entries.has_value();
  if (!has_progress_) repeat_ = std::move(grid);
  return true;
}

void SimpleSudokuJoiner::move_to_repeat() {
  Record repeat = *std::exchange(repeat_, {});
  flush();
  puzzle_ = std::move(repeat);
}

// "I388" puts 8 in cell 38, and "E78007" removes the candidate 7 from cell 78.
bool SimpleSudokuJoiner::is_move(std::string_view line) {
  return line.size() >= 4 && line.size() <= 6 && contains("IE", line[0]) &&
         std::ranges::all_of(line.substr(1), is_digit);
}

bool SimpleSudokuJoiner::take_move(std::string_view move) {
  if (!puzzle_) return false;
  if (repeat_) move_to_repeat();
  if (!puzzle_->position) return true;
  Position& position = *puzzle_->position;
  const Cell cell = *to_number(move.substr(1, 2));
  const int digit = *to_number(move.substr(3));
  has_progress_ = true;
  if (cell > 80 || digit > 9 || (move[0] == 'E' && digit == 0)) {
    puzzle_->position.reset();
    puzzle_->error = fmt::format("the move {} is outside the grid", in_quotes(move));
  } else if (move[0] == 'E') {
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
  output_.add(record, record.line);
  if (repeat_) output_.add(*repeat_, repeat_->line);
  repeat_.reset();
}

// Moves cannot say which marks a player has written, so marks take the clipboard's form.
std::string write_ss(const Position& position, const WriteOptions&) {
  std::string text = ss_rows(position.puzzle.clues);
  const Grid digits = position.digits();
  if (!position.marks.empty()) {
    return text + '\n' + ss_rows(digits) + '\n' +
           bordered(pencil_mark_words(digits, position.marks), kClassicShape, true);
  }
  if (position.entries) text += '\n';
  for (const Cell cell : differences(digits, position.puzzle.clues)) {
    text += fmt::format("I{:02}{}\n", cell, digits[cell]);
  }
  return text;
}

}  // namespace nonagrid::io
