// The rule checker. It shares nothing with the solvers, so it can vouch for them.
#include "nonagrid/check.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "model/check_constraint.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid {
namespace {

// Most grids are classic and break no rule, and this says so without naming a cell.
bool classic_houses_hold(const Cells& cells) {
  // Adding the digits' bits and merging them give the same just when no bit comes twice.
  std::uint32_t added = 0;
  std::uint32_t merged = 0;
  std::array<std::uint32_t, 9> columns{};
  std::array<std::uint32_t, 9> boxes{};
  for (int row = 0; row < 9; row++) {
    std::uint32_t in_row = 0;
#pragma GCC unroll 9
    for (int column = 0; column < 9; column++) {
      const std::uint32_t bit = 1U << cells[9 * row + column] >> 1;
      added += 3 * bit;
      in_row |= bit;
      columns[column] |= bit;
      boxes[row / 3 * 3 + column / 3] |= bit;
    }
    merged += in_row;
  }
  for (int i = 0; i < 9; i++) merged += columns[i] + boxes[i];
  return added == merged;
}

class Checker {
 public:
  Checker(const Puzzle& puzzle, const Grid& grid, Check& result)
      : puzzle_(puzzle),
        rules_(puzzle.rules),
        grid_(grid),
        shape_(puzzle.shape()),
        result_(result) {}

  void check_houses() {
    const auto row = [&](Cell cell) { return shape_.row_of(cell); };
    const auto column = [&](Cell cell) { return shape_.column_of(cell); };
    find_repeats("row", row);
    find_repeats("column", column);
    if (!rules_.regions.empty()) {
      find_repeats("region", [&](Cell cell) { return rules_.regions[cell]; });
    } else if (!rules_.latin) {
      find_repeats("box", [&](Cell cell) { return shape_.box_of(cell); });
    }
    if (rules_.falling_diagonal) {
      find_repeats("diagonal", [&](Cell cell) { return row(cell) == column(cell) ? 0 : kNoHouse; });
    }
    if (rules_.rising_diagonal) {
      find_repeats("diagonal", [&](Cell cell) {
        return row(cell) + column(cell) == shape_.side() - 1 ? 1 : kNoHouse;
      });
    }
    if (rules_.windoku) find_repeats("window", [&](Cell cell) { return window_of(cell); });
    if (rules_.disjoint_groups) {
      find_repeats("disjoint group", [&](Cell cell) {
        return row(cell) % shape_.box_rows * shape_.box_columns + column(cell) % shape_.box_columns;
      });
    }
  }

  void check_chess_moves() {
    const auto check_move = [&](std::string_view piece, int down, int right) {
      for_filled_pairs(down, right, [&](Cell a, Cell b) {
        if (grid_[a] == grid_[b]) {
          blame(a, b, fmt::format("both hold {}, a {}'s move apart", grid_[a], piece));
        }
      });
    };
    for (const int way : {-1, 1}) {
      if (rules_.anti_king) check_move("king", 1, way);
      if (rules_.anti_knight) check_move("knight", 1, 2 * way);
      if (rules_.anti_knight) check_move("knight", 2, way);
    }
  }

  void check_neighbours() {
    std::vector<Marks> marks(grid_.size());
    for (const Constraint& constraint : rules_.constraints) mark(constraint, marks);
    for (const int down : {0, 1}) {
      for_filled_pairs(down, 1 - down, [&](Cell a, Cell b) {
        const auto [low, high] = std::minmax({grid_[a], grid_[b]});
        const bool dot = marks[a].dot[down];
        if (high == low + 1 && (rules_.non_consecutive || (rules_.strict_white_dots && !dot))) {
          blame(a, b, "hold consecutive digits");
        }
        if (high == 2 * low && rules_.strict_black_dots && !dot) {
          blame(a, b, "hold a digit and its double, with no dot between them");
        }
        if ((low + high == 5 || low + high == 10) && rules_.strict_xv && !marks[a].letter[down]) {
          blame(a, b, fmt::format("add up to {}, with no V or X between them", low + high));
        }
        const Marks& lesser = marks[grid_[a] < grid_[b] ? a : b];
        const Marks& greater = marks[grid_[a] < grid_[b] ? b : a];
        if (greater.minimum && !lesser.minimum) blame(a, b, "break a minimum");
        if (lesser.maximum && !greater.maximum) blame(a, b, "break a maximum");
      });
    }
  }

  void check_constraints() {
    for (const Constraint& constraint : rules_.constraints) {
      if (!is_broken(constraint, puzzle_, grid_)) continue;
      std::vector<Cell> filled = constraint.cells;
      std::erase_if(filled, [&](Cell cell) { return grid_[cell] == 0; });
      std::string held;
      for (std::size_t i = 0; i < std::min(filled.size(), kMostCellsNamed); i++) {
        held += fmt::format(", {} in {}", grid_[filled[i]], shape_.name_of(filled[i]));
      }
      blame(filled, fmt::format("the {} at {} cannot hold {}{}", to_string(constraint.kind),
                                shape_.name_of(constraint.cells[0]), held.substr(2),
                                filled.size() > kMostCellsNamed ? ", ..." : ""));
    }
  }

  void check_candidates() {
    for (Cell cell = 0; cell < std::ssize(puzzle_.candidates); cell++) {
      if (grid_[cell] != 0 && !puzzle_.candidates[cell].contains(grid_[cell])) {
        blame(std::array{cell},
              fmt::format("{} is not a candidate of {}", grid_[cell], shape_.name_of(cell)));
      }
    }
  }

 private:
  static constexpr int kNoHouse = -1;
  static constexpr std::size_t kMostCellsNamed = 9;

  // What is drawn in a cell, and on its right [0] and lower [1] edges.
  struct Marks {
    bool minimum = false;
    bool maximum = false;
    std::array<bool, 2> dot{};
    std::array<bool, 2> letter{};
  };

  static void mark(const Constraint& constraint, std::vector<Marks>& marks) {
    using Kind = Constraint::Kind;
    const Kind kind = constraint.kind;
    const auto [first, last] = std::minmax(constraint.cells.front(), constraint.cells.back());
    const int edge = last == first + 1 ? 0 : 1;
    marks[first].minimum |= kind == Kind::minimum;
    marks[first].maximum |= kind == Kind::maximum;
    marks[first].dot[edge] |= kind == Kind::white_dot || kind == Kind::black_dot;
    marks[first].letter[edge] |= kind == Kind::x || kind == Kind::v;
  }

  int window_of(Cell cell) const {
    // Along either axis: a gap of one cell, a window, a gap, and so on while there is room.
    const auto count = [&](int length) { return (shape_.side() - 1) / (length + 1); };
    const auto window_at = [&](int place, int length) {
      const int window = place / (length + 1);
      return place % (length + 1) != 0 && window < count(length) ? window : kNoHouse;
    };
    const int down = window_at(shape_.row_of(cell), shape_.box_rows);
    const int across = window_at(shape_.column_of(cell), shape_.box_columns);
    if (down == kNoHouse || across == kNoHouse) return kNoHouse;
    return down * count(shape_.box_columns) + across;
  }

  template <class HouseOf>
  void find_repeats(std::string_view house_name, HouseOf house_of) {
    std::array<DigitSet, kMaxSide> seen;
    for (Cell cell = 0; cell < grid_.size(); cell++) {
      const Digit digit = grid_[cell];
      const int house = digit == 0 ? kNoHouse : house_of(cell);
      if (house == kNoHouse) continue;
      if (seen[house].contains(digit)) {
        Cell first = 0;
        while (grid_[first] != digit || house_of(first) != house) first++;
        blame(first, cell, fmt::format("both hold {} in {} {}", digit, house_name, house + 1));
      }
      seen[house].insert(digit);
    }
  }

  template <class Visit>
  void for_filled_pairs(int down, int right, Visit visit) {
    const int side = shape_.side();
    for (int row = 0; row + down < side; row++) {
      for (int column = std::max(0, -right); column < side - std::max(0, right); column++) {
        const Cell a = shape_.cell_at(row, column);
        const Cell b = shape_.cell_at(row + down, column + right);
        if (grid_[a] != 0 && grid_[b] != 0) visit(a, b);
      }
    }
  }

  void blame(Cell a, Cell b, std::string_view fault) {
    const bool is_first = result_.message.empty();
    blame(std::array{a, b},
          is_first ? fmt::format("{} and {} {}", shape_.name_of(a), shape_.name_of(b), fault) : "");
  }

  void blame(std::span<const Cell> cells, std::string message) {
    result_.progress = Progress::conflict;
    result_.clashes.insert(result_.clashes.end(), cells.begin(), cells.end());
    if (result_.message.empty()) result_.message = std::move(message);
  }

  const Puzzle& puzzle_;
  const Rules& rules_;
  const Grid& grid_;
  Shape shape_;
  Check& result_;
};

bool fits(const Grid& grid, const Puzzle& puzzle) {
  Digit greatest = 0;
  for (const Digit digit : grid) greatest = std::max(greatest, digit);
  return grid.side() == puzzle.clues.side() && greatest <= grid.side();
}

}  // namespace

Check check(const Puzzle& puzzle, const Grid& grid) {
  if (const std::string defect = find_defect(puzzle); !defect.empty()) throw Error(defect);
  if (!fits(grid, puzzle)) throw Error("the grid does not have the puzzle's size and digits");
  Check result{grid.is_filled() ? Progress::solved : Progress::incomplete};
  Checker checker(puzzle, grid, result);
  if (!puzzle.is_classic() || !classic_houses_hold(grid.cells())) checker.check_houses();
  if (!puzzle.rules.is_plain()) {
    checker.check_chess_moves();
    checker.check_neighbours();
    checker.check_constraints();
  }
  checker.check_candidates();
  std::sort(result.clashes.begin(), result.clashes.end());
  result.clashes.erase(std::unique(result.clashes.begin(), result.clashes.end()),
                       result.clashes.end());
  return result;
}

Verdict judge(const Puzzle& puzzle, const Grid& answer) {
  if (!fits(answer, puzzle)) return Verdict::unreadable;
  // With no early exit, this is a vector loop. The minimum is 0 at an empty cell or a kept clue.
  const Digit* const clues = puzzle.clues.begin();
  const Digit* const digits = answer.begin();
  Digit changed = 0;
  for (Cell cell = 0, end = answer.size(); cell < end; cell++) {
    changed |= std::min<Digit>(clues[cell], clues[cell] ^ digits[cell]);
  }
  if (changed != 0) return Verdict::clue_changed;
  const Progress progress = check(puzzle, answer).progress;
  if (progress == Progress::conflict) return Verdict::conflict;
  if (progress == Progress::incomplete) return Verdict::incomplete;
  return puzzle.unapplied_rules.empty() ? Verdict::correct : Verdict::unverified;
}

std::string_view to_string(Progress progress) {
  constexpr std::string_view kNames[] = {"solved", "incomplete", "conflict"};
  return kNames[static_cast<int>(progress)];
}

std::string_view to_string(Verdict verdict) {
  constexpr std::string_view kNames[] = {"unreadable", "clue-changed", "conflict",
                                         "incomplete", "correct",      "unverified"};
  return kNames[static_cast<int>(verdict)];
}

}  // namespace nonagrid
