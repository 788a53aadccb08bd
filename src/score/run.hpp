// The cells of a reply, as they are put together into grids.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "nonagrid/score.hpp"
#include "score/tokens.hpp"

namespace nonagrid::scoring {

inline constexpr int kNone = -1;

/// As in a header, or a list of the digits that a row lacks.
inline bool ascends(std::span<const Digit> digits) {
  return std::ranges::adjacent_find(digits, std::greater_equal()) == digits.end();
}

/// Cells and marks on one line, with no word among them.
struct Piece {
  static constexpr Digit kRowEnd = kStray + 1;
  static constexpr Digit kFirstMark = kRowEnd + 1;

  std::vector<Digit> items;
  /// How many of them are cells.
  int filled = 0;
};

/// Pieces that follow one another.
class Run {
 public:
  explicit Run(const Grid& clues) : clues_(clues), side_(clues.side()) {
    cells_.reserve(2 * clues.size());
    next_cells_.reserve(clues.size());
  }

  /// The cells of a piece, if it were the next. They last until the next call.
  std::span<const Digit> preview(const Piece& piece, bool is_in_prose);
  /// Adds the piece that was previewed.
  void extend(bool starts_paragraph);
  void clear();

  int size() const { return static_cast<int>(cells_.size()); }

  /// The last grid in it, but for a copy of the puzzle.
  FinalGrid grid() const;
  /// Its digits are the clues, however it draws the empty cells.
  bool restates_puzzle() const;
  /// It only lists the digits in order, or columns and boxes of `grid`.
  bool quotes(const Grid& grid, bool or_rows) const;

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

  const Grid& clues_;
  int side_;
  std::vector<Digit> cells_;
  Form form_;

  std::vector<Digit> next_cells_;
  std::vector<int> next_row_ends_;
  int next_blank_mark_ = kNone;
};

}  // namespace nonagrid::scoring
