#include "score/run.hpp"

#include <fmt/core.h>

#include <array>
#include <numeric>

#include "model/regions.hpp"

namespace nonagrid::scoring {

// The mark that stands for an empty cell is the one that makes the count come out: to a grid, a
// row, a row after its number, or two rows. The others are bullets, bold type, borders and the
// like.
int Run::find_blank_mark(const Piece& piece, bool is_in_prose) const {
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
      const bool is_empty_row = (size == side_ || size == clues_.size()) && counts[mark] == marks &&
                                (mark < kFirstOfBorders || mark == form_.blank_mark);
      if (filled + counts[mark] == size && (filled > 0 || is_empty_row)) return mark;
    }
    if (is_in_prose && filled > 0 && filled + counts[kDot] == size + 1) return kDot;
  }
  return filled > 0 && counts[kDot] > 1 ? kDot : kNone;
}

[[gnu::noinline]] std::span<const Digit> Run::preview(const Piece& piece, bool is_in_prose) {
  next_row_ends_.clear();
  next_blank_mark_ = kNone;
  if (std::ssize(piece.items) == piece.filled) return next_cells_ = piece.items;
  next_blank_mark_ = find_blank_mark(piece, is_in_prose);
  next_cells_.clear();
  for (const Digit item : piece.items) {
    if (item < Piece::kRowEnd) {
      next_cells_.push_back(item);
    } else if (item == Piece::kRowEnd) {
      next_row_ends_.push_back(static_cast<int>(next_cells_.size()));
    } else if (item - Piece::mark('.') == next_blank_mark_) {
      next_cells_.push_back(0);
    }
  }
  const bool has_full_stop = is_in_prose && piece.items.back() == Piece::mark('.') &&
                             next_blank_mark_ == 0 && next_cells_.size() % side_ == 1;
  if (has_full_stop) next_cells_.pop_back();
  return next_cells_;
}

void Run::extend(bool starts_paragraph) {
  if (starts_paragraph) form_.paragraph = size();
  if (next_blank_mark_ != kNone) form_.blank_mark = next_blank_mark_;
  const int first = next_cells_.front();
  if (std::ssize(next_cells_) == side_ + 1 && (first <= 1 || first == form_.next_number)) {
    if (first != form_.next_number) form_.numbered_rows = 0;
    if (form_.numbered_rows++ == 0) form_.numbered_at = size();
    form_.next_number = first + 1;
    next_cells_.erase(next_cells_.begin());
    next_row_ends_.clear();
  }
  next_row_ends_.push_back(static_cast<int>(next_cells_.size()));
  for (int begin = 0; const int end : next_row_ends_) {
    form_.whole_rows += end - begin == side_;
    if ((end - begin) % side_ != 0) form_.last_odd_row = {size() + begin, end - begin};
    begin = end;
  }
  cells_.insert(cells_.end(), next_cells_.begin(), next_cells_.end());
}

void Run::drop_puzzle_at_left() {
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

void Run::clear() {
  cells_.clear();
  form_ = {};
}

FinalGrid Run::grid() const {
  const int area = clues_.size();
  const bool ends_in_puzzle =
      size() >= 2 * area && std::ranges::equal(std::span(cells_).last(area), clues_);
  const int end = ends_in_puzzle ? size() - area : size();
  const auto is_whole_from = [&](int at) {
    const int spare = (end - at) % area;
    const bool is_stacked = end - at >= 2 * area && form_.whole_rows * side_ == size();
    return ((end - at) / area == 1 || is_stacked) &&
           (spare == 0 || (spare == side_ && lists_digits(at)));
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
  Grid grid(clues_.shape());
  std::copy_n(cells_.begin() + begin, area, grid.begin());
  if (std::ranges::max(grid) < kStray) return {std::move(grid)};
  const auto stray = static_cast<Cell>(std::ranges::find(grid, kStray) - grid.begin());
  return {.cause =
              grid.shape().name_of(stray) + " of the final grid is not one of the puzzle's digits"};
}

bool Run::restates_puzzle() const {
  const std::vector<int>& regions = puzzle_.rules.regions;
  if (!regions.empty() && number_regions({cells_.begin(), cells_.end()}) == number_regions(regions))
    return true;
  const auto filled = [](std::span<const Digit> digits) {
    std::vector<Digit> kept;
    std::remove_copy(digits.begin(), digits.end(), std::back_inserter(kept), 0);
    return kept;
  };
  return size() - std::ranges::count(cells_, 0) == clues_.filled_count() &&
         filled(cells_) == filled(clues_);
}

bool Run::quotes(const Grid& grid, bool or_rows) const {
  if (const std::string defect = find_defect(puzzle_); !defect.empty()) throw Error(defect);
  const Layout layout = puzzle_.layout();
  for (int at = 0; at < size(); at += side_) {
    const auto quoted = std::span(cells_).subspan(at, std::min(side_, size() - at));
    const auto is_quoted = [&](const House& house) {
      const auto is_in = [&](const Grid& from) {
        return std::ranges::mismatch(quoted, house.cells, {}, {}, [&](Cell c) {
                 return from[c];
               }).in1 == quoted.end();
      };
      return or_rows ? is_in(grid) || is_in(clues_) : house.kind != House::Kind::row && is_in(grid);
    };
    if (!ascends(quoted) && std::ranges::none_of(layout.houses(), is_quoted)) return false;
  }
  return true;
}

bool Run::keep_clues(std::span<const Digit> cells, int row) const {
  const auto keeps = [](Digit cell, Digit clue) { return clue == 0 || cell == clue; };
  return row >= 0 && row * side_ + std::ssize(cells) <= clues_.size() &&
         std::equal(cells.begin(), cells.end(), clues_.begin() + row * side_, keeps);
}

}  // namespace nonagrid::scoring
