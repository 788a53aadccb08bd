// The cells of a reply, as they are put together into grids.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <vector>

#include "model/regions.hpp"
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
  [[gnu::noinline]] void resolve(Piece& piece, bool is_in_prose) {
    std::vector<Digit>& items = piece.items;
    next_row_ends_.clear();
    next_blank_mark_ = kNone;
    if (std::ssize(items) == piece.filled) return;
    next_blank_mark_ = find_blank_mark(piece, is_in_prose);
    const bool has_full_stop =
        is_in_prose && items.back() == Piece::mark('.') && next_blank_mark_ == 0;
    int size = 0;
    for (const Digit item : items) {
      if (item == Piece::kRowEnd) {
        next_row_ends_.push_back(size);
      } else if (item < Piece::kRowEnd || item - Piece::mark('.') == next_blank_mark_) {
        items[size++] = item < Piece::kRowEnd ? item : 0;
      }
    }
    items.resize(has_full_stop && size % side_ == 1 ? size - 1 : size);
  }

  /// Adds the piece that was last resolved.
  void extend(const Piece& piece, bool starts_paragraph) {
    std::span<const Digit> cells = piece.items;
    if (size() == clues_.size()) {
      form_.spaced = 0;
      form_.has_number = false;
    }
    form_.spaced += piece.spaced;
    form_.has_number |= piece.has_number;
    if (starts_paragraph) form_.paragraph = size();
    if (next_blank_mark_ != kNone) form_.blank_mark = next_blank_mark_;
    const int first = cells.front();
    if (std::ssize(cells) == side_ + 1 && (first <= 1 || first == form_.next_number)) {
      if (first != form_.next_number) form_.numbered_rows = 0;
      if (form_.numbered_rows++ == 0) form_.numbered_at = size();
      form_.next_number = first + 1;
      cells = cells.subspan(1);
      next_row_ends_.clear();
    }
    next_row_ends_.push_back(static_cast<int>(cells.size()));
    for (int begin = 0; const int end : next_row_ends_) {
      form_.whole_rows += end - begin == side_;
      if ((end - begin) % side_ != 0) form_.last_odd_row = {size() + begin, end - begin};
      begin = end;
    }
    cells_.insert(cells_.end(), cells.begin(), cells.end());
  }

  /// If its lines are the puzzle and another grid side by side, keeps only the other.
  void drop_puzzle_at_left() {
    const int width = size() / side_;  // The lines may be numbered too.
    if (size() % side_ != 0 || width / 2 != side_) return;
    std::vector<Digit> right;
    for (int row = 0; row < side_; row++) {
      const auto middle = cells_.begin() + (row + 1) * width - side_;
      if (!std::equal(middle - side_, middle, clues_.begin() + row * side_)) return;
      right.insert(right.end(), middle, middle + side_);
    }
    cells_ = std::move(right);
    form_ = {};
  }

  void clear() {
    cells_.clear();
    form_ = {};
  }

  std::span<const Digit> cells() const { return cells_; }
  int size() const { return static_cast<int>(cells_.size()); }

  /// The last grid in it, but for a copy of the puzzle.
  FinalGrid grid() const {
    const int area = clues_.size();
    const bool ends_in_puzzle =
        size() >= 2 * area && std::ranges::equal(std::span(cells_).last(area), clues_);
    const int end = ends_in_puzzle ? size() - area : size();
    const auto is_whole_from = [&](int at) {
      const int spare = (end - at) % area;
      const bool is_stacked = end - at >= 2 * area && form_.whole_rows * side_ == size();
      return ((end - at) / area == 1 || is_stacked) &&
             (spare == 0 || (spare == side_ && ascends(cells().subspan(at, side_))));
    };
    const bool is_whole = is_whole_from(0) || is_whole_from(form_.paragraph);
    const int begin = is_whole ? end - area : 0;
    const auto blame = [&](Row row) {
      return FinalGrid{.cause =
                           fmt::format("row {} of the final grid has {} cells, expected {}",
                                       (row.at - begin + side_ / 2) / side_ + 1, row.size, side_)};
    };
    // Unless most lines are rows, they are just where the cells were wrapped.
    if (form_.last_odd_row.at >= begin && form_.whole_rows * 2 >= side_)
      return blame(form_.last_odd_row);
    if (!is_whole)
      return {.cause = fmt::format("the final grid has {} cells, expected {}", end, area)};
    if (form_.numbered_at >= begin && form_.numbered_rows != side_)
      return blame({form_.numbered_at, side_ + 1});
    // Digits in groups are cells, unless many others stand alone: more than rows and columns have
    // numbers.
    if (form_.has_number && form_.spaced * 3 > area)
      return {.cause = "a cell of the final grid has more than one digit"};
    Grid grid(clues_.shape());
    std::copy_n(cells_.begin() + begin, area, grid.begin());
    if (std::ranges::max(grid) < kStray) return {std::move(grid)};
    const std::string stray = grid.shape().name_of(std::ranges::find(grid, kStray) - grid.begin());
    return {.cause = stray + " of the final grid is not one of the puzzle's digits"};
  }

  /// Its digits are the clues, however it draws the empty cells, or it is a map of the regions.
  bool restates_puzzle() const {
    const std::vector<int>& regions = puzzle_.rules.regions;
    if (!regions.empty() &&
        number_regions({cells_.begin(), cells_.end()}) == number_regions(regions))
      return true;
    const auto filled = [](std::span<const Digit> cells) {
      std::vector<Digit> digits(cells.begin(), cells.end());
      std::erase(digits, 0);
      return digits;
    };
    return filled(cells_) == filled(clues_);
  }

  /// It only lists the digits in order, or houses of `grid`. The last may be cut short.
  bool quotes(const Grid& grid, bool or_rows) const {
    if (const std::string defect = find_defect(puzzle_); !defect.empty()) throw Error(defect);
    const Layout layout = puzzle_.layout();
    for (int at = 0; at < size(); at += side_) {
      const auto quoted = std::span(cells_).subspan(at, std::min(side_, size() - at));
      const auto is_quoted = [&](const House& house) {
        const auto is_in = [&](const Grid& from) {
          const auto holds = [&](Digit digit, Cell cell) { return from[cell] == digit; };
          return std::ranges::mismatch(quoted, house.cells, holds).in1 == quoted.end();
        };
        return or_rows ? is_in(grid) || is_in(clues_)
                       : house.kind != House::Kind::row && is_in(grid);
      };
      if (!ascends(quoted) && std::ranges::none_of(layout.houses(), is_quoted)) return false;
    }
    return true;
  }

  /// It has each digit once.
  bool is_house() const {
    std::vector<Digit> sorted = cells_;
    std::ranges::sort(sorted);
    return size() == side_ && sorted.front() > 0 && sorted.back() < kStray && ascends(sorted);
  }

  /// It is `grid` with the clues left out.
  bool shows_entries_of(const Grid& grid) const {
    if (size() != grid.size()) return false;
    for (Cell cell = 0; cell < size(); cell++) {
      if (cells_[cell] != (clues_[cell] == 0 ? grid[cell] : 0)) return false;
    }
    return true;
  }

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
    /// As in `Piece`, but not of a whole grid that more cells follow.
    int spaced = 0;
    bool has_number = false;
    /// Rows whose first cell was taken for their number.
    int numbered_at = kNone;
    int numbered_rows = 0;
    int next_number = kNone;
  };

  // The mark that stands for an empty cell is the one that makes the count come out: to a grid, a
  // row, a row after its number, or two rows. The others are bullets, bold type or borders.
  int find_blank_mark(const Piece& piece, bool is_in_prose) const {
    constexpr int kDot = kMarks.find('.');
    constexpr int kStar = kMarks.find('*');
    constexpr int kFirstOfBorders = kMarks.find('-');
    std::array<int, kMarks.size()> counts{};
    for (const Digit item : piece.items) {
      if (item > Piece::kRowEnd) counts[item - Piece::mark('.')]++;
    }
    const int filled = piece.filled;
    if (filled == side_ && counts[kStar] > 1) counts[kStar] = 0;  // A row in bold.
    const int marks = std::accumulate(counts.begin(), counts.end(), 0);
    const int likely_row = form_.numbered_rows > 0 ? side_ + 1 : side_;
    for (const int size : {clues_.size(), likely_row, side_, side_ + 1, 2 * side_}) {
      if (filled == size) return kNone;
      if (filled + marks < size) continue;
      for (int mark = 0; mark < std::ssize(counts); mark++) {
        const bool is_empty_row = (size == side_ || size == clues_.size()) &&
                                  counts[mark] == marks &&
                                  (mark < kFirstOfBorders || mark == form_.blank_mark);
        if (filled + counts[mark] == size && (filled > 0 || is_empty_row)) return mark;
      }
      if (is_in_prose && filled > 0 && filled + counts[kDot] == size + 1) return kDot;
    }
    return filled > 0 && counts[kDot] > 1 ? kDot : kNone;
  }

  const Puzzle& puzzle_;
  const Grid& clues_ = puzzle_.clues;
  int side_ = clues_.side();
  std::vector<Digit> cells_;
  Form form_;

  std::vector<int> next_row_ends_;
  int next_blank_mark_ = kNone;
};

}  // namespace nonagrid::scoring
