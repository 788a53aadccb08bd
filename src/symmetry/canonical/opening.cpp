// Where the search for a canonical form starts. Nearly always the pattern of the clues picks out a
// line or two to come first. A full grid has no pattern, and needs a search of its own.
#include <algorithm>

#include "symmetry/canonical/arrangement.hpp"
#include "symmetry/digit_range.hpp"

namespace nonagrid::symmetry {
namespace {

// Summed over cells, this counts each digit in four bits, and the clues in the lowest four.
constexpr std::array<std::uint64_t, 10> kTally = [] {
  std::array<std::uint64_t, 10> tally{};
  for (int digit = 1; digit <= 9; digit++) tally[digit] = 1 + (std::uint64_t{1} << 4 * digit);
  return tally;
}();
// The bits of such a sum that are set by a digit that occurs twice or more.
constexpr std::uint64_t kRepeatBits = 0xeeeeeeeee0;

// By the clues in a triad. The least first row has the most empty triads, then the most with one
// clue, and so on, which is the line with the greatest sum of these.
constexpr std::array<int, 4> kTriadMerit = {64, 16, 4, 0};

// Of the nine rows, or the nine columns.
struct Survey {
  std::array<int, 9> merit;
  int best = 0;
  std::uint16_t repeating = 0;  // the lines that hold a digit twice
  int best_repeating = -1;

  std::uint16_t lines_with(int wanted) const {
    std::uint16_t lines = 0;
    for (int line = 0; line < 9; line++) lines |= (merit[line] == wanted) << line;
    return lines;
  }
};

template <int LineStride, int CellStride>
Survey survey_lines(const Cells& grid) {
  Survey survey;
  for (int line = 0; line < 9; line++) {
    std::uint64_t tally = 0;
    int merit = 0;
    for (int first = 0; first < 9; first += 3) {
      const Digit* cell = &grid[line * LineStride + first * CellStride];
      const auto triad = kTally[cell[0]] + kTally[cell[CellStride]] + kTally[cell[2 * CellStride]];
      tally += triad;
      merit += kTriadMerit[triad & 3];
    }
    if ((tally & kRepeatBits) != 0) [[unlikely]] {
      survey.repeating |= 1 << line;
      survey.best_repeating = std::max(survey.best_repeating, merit);
    }
    survey.merit[line] = merit;
    survey.best = std::max(survey.best, merit);
  }
  return survey;
}

// Gives equal columns one name, so that orders which only exchange them are tried once.
void merge_equal_columns(const Cells& grid, Arrangement& start) {
  for (std::uint8_t& column : start.columns) {
    column = *std::find_if(start.columns.begin(), start.columns.end(), [&](int other) {
      for (int line = 0; line < 9; line++) {
        const Digit* cells = start.cells_of(line, grid);
        if (cells[column] != cells[other]) return false;
      }
      return true;
    });
  }
}

// The first row of a full grid reads 123456789 in all 23,328 arrangements, so this goes straight
// for the least second row. A label there is the position of the column that has that digit in the
// first row. So placing a column *names* another, and the row is least if that one, when it has no
// position yet, takes the first that is open to it. Only columns that are not named in time branch.
class SecondRowSearch {
 public:
  SecondRowSearch(const Cells& grid, std::vector<Arrangement>& least) : grid_(grid), least_(least) {
    best_.fill(kNowhere);
  }

  void try_lines(const Arrangement& start, int first, int second) {
    start_ = start;
    start_.next = 1 << first;
    std::array<std::uint8_t, 10> column_of{};
    for (int column = 0; column < 9; column++) column_of[digit_at(first, column)] = column;
    for (int column = 0; column < 9; column++) named_[column] = column_of[digit_at(second, column)];
    extend({}, 0);
  }

 private:
  static constexpr std::uint8_t kNowhere = 9;

  // The columns that have a position so far.
  struct Placing {
    std::array<std::uint8_t, 9> column_at = {9, 9, 9, 9, 9, 9, 9, 9, 9};
    std::array<std::uint8_t, 9> position_of = column_at;
    std::array<std::uint8_t, 3> next_in_stack = {kNowhere, kNowhere, kNowhere};
    std::uint8_t next_stack = 0;

    int first_open_to(int column) const { return std::min(next_in_stack[column / 3], next_stack); }
    int place(int column) {
      if (position_of[column] != kNowhere) return position_of[column];
      const int position = first_open_to(column);
      if (position == next_stack) next_stack += 3;
      next_in_stack[column / 3] = position + 1;
      column_at[position] = column;
      return position_of[column] = position;
    }
  };

  Digit digit_at(int line, int column) const {
    return start_.cells_of(line, grid_)[start_.columns[column]];
  }

  void extend(Placing placing, int position) {
    for (; position < 9 && placing.column_at[position] != kNowhere; position++) {
      const int shown = placing.place(named_[placing.column_at[position]]);
      if (shown > best_[position]) return;
      if (shown < best_[position]) {
        best_[position] = shown;
        std::fill(best_.begin() + position + 1, best_.end(), kNowhere);
        least_.clear();
      }
    }
    if (position == 9) {
      Arrangement& found = least_.emplace_back(start_);
      for (int i = 0; i < 9; i++) found.columns[i] = start_.columns[placing.column_at[i]];
      return;
    }
    for (int column = 0; column < 9; column++) {
      if (placing.position_of[column] != kNowhere || placing.first_open_to(column) != position) {
        continue;
      }
      Placing longer = placing;
      longer.place(column);
      extend(longer, position);
    }
  }

  const Cells& grid_;
  std::vector<Arrangement>& least_;
  Arrangement start_ = kUpright;
  // For each column, the one whose first-row digit it holds in the second row.
  std::array<std::uint8_t, 9> named_{};
  std::array<std::uint8_t, 9> best_;  // the least second row so far, with labels from 0
};

void open_full_grid(const Cells& grid, std::vector<Arrangement>& arrangements) {
  SecondRowSearch search(grid, arrangements);
  for (const Arrangement& start : {kUpright, kTransposed}) {
    for (int line = 0; line < 9; line++) {
      for (const int step : {1, 2}) search.try_lines(start, line, line / 3 * 3 + (line + step) % 3);
    }
  }
}

}  // namespace

Opening add_first_arrangements(const Cells& grid, std::vector<Arrangement>& arrangements) {
  require_digits_up_to(9, std::span(grid));
  const Survey rows = survey_lines<9, 1>(grid), columns = survey_lines<1, 9>(grid);
  const int best = std::max(rows.best, columns.best);
  const bool repeats = (rows.repeating | columns.repeating) != 0;
  if (best == 0 && !repeats) {  // every triad is full
    open_full_grid(grid, arrangements);
    return Opening::columns;
  }
  Arrangement upright = kUpright, transposed = kTransposed;
  upright.next = rows.repeating;
  transposed.next = columns.repeating;
  // A repeat lowers a line, so any line with one may come first, and beats others of its merit.
  if (best > std::max(rows.best_repeating, columns.best_repeating)) {
    upright.next |= rows.lines_with(best);
    transposed.next |= columns.lines_with(best);
  }
  for (const Arrangement& start : {upright, transposed}) {
    arrangements.push_back(start);
    if (repeats) merge_equal_columns(grid, arrangements.back());
  }
  return repeats ? Opening::repeats : Opening::first_line;
}

}  // namespace nonagrid::symmetry
