// The cells of a reply, as they are put together into grids.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "nonagrid/score.hpp"
#include "score/tokens.hpp"

namespace nonagrid::scoring {

/// As in a header, or a list of the digits that a row lacks.
inline bool ascends(std::span<const Digit> digits) {
  return std::ranges::adjacent_find(digits, std::greater_equal()) == digits.end();
}

/// Pieces that follow one another.
class Run {
 public:
  explicit Run(const Puzzle& puzzle) : puzzle_(puzzle) { cells_.reserve(2 * clues_.size()); }

  /// Turns the marks of a piece into empty cells or nothing, as if it were the next.
  void resolve(Piece& piece, bool is_in_prose);
  /// Adds the piece that was last resolved.
  void extend(std::span<const Digit> cells, bool starts_paragraph);
  /// If its lines are the puzzle and another grid side by side, keeps only the other.
  void drop_puzzle_at_left();
  void clear() {
    cells_.clear();
    form_ = {};
  }

  std::span<const Digit> cells() const { return cells_; }
  int size() const { return static_cast<int>(cells_.size()); }

  /// The last grid in it, but for a copy of the puzzle.
  FinalGrid grid() const;
  /// Its digits are the clues, however it draws the empty cells, or it is a map of the regions.
  bool restates_puzzle() const;
  /// It only lists the digits in order, or houses of `grid`. The last may be cut short.
  bool quotes(const Grid& grid, bool or_rows) const;
  /// It is `grid` with the clues left out.
  bool shows_entries_of(const Grid& grid) const;

 private:
  struct Row {
    int at = kNone;
    int size = 0;
  };
  struct Form {
    int blank_mark = kNone;
    /// Where the last paragraph starts.
    int paragraph = 0;
    int whole_rows = 0;
    Row last_odd_row;
    /// Rows whose first cell was taken for their number.
    int numbered_at = kNone;
    int numbered_rows = 0;
    int next_number = kNone;
  };

  bool lists_digits(int at) const { return ascends(std::span(cells_).subspan(at, side_)); }
  int find_blank_mark(const Piece& piece, bool is_in_prose) const;

  const Puzzle& puzzle_;
  const Grid& clues_ = puzzle_.clues;
  int side_ = clues_.side();
  std::vector<Digit> cells_;
  Form form_;

  std::vector<int> next_row_ends_;
  int next_blank_mark_ = kNone;
};

}  // namespace nonagrid::scoring
