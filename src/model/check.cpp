// The rule checker. It shares no logic with the solvers, so it can vouch for them.
#include "nonagrid/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/defect.hpp"
#include "model/kind.hpp"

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

void check_houses(const Layout& layout, const Grid& grid, const Blame& blame) {
  std::string first_fault;  // only one is reported, and a wrong grid can have thousands
  for (const House& house : layout.houses()) {
    DigitSet seen;
    for (const Cell cell : house.cells) {
      const Digit digit = grid[cell];
      if (digit == 0) continue;
      if (seen.contains(digit)) {
        const Cell first = *std::ranges::find(house.cells, digit, [&](Cell c) { return grid[c]; });
        if (first_fault.empty()) {
          first_fault = fmt::format("{} and {} both hold {} in {}", layout.name_of(first),
                                    layout.name_of(cell), digit, house.name);
        }
        blame(std::array{first, cell}, first_fault);
      }
      seen.insert(digit);
    }
  }
}

void check_candidates(const Puzzle& puzzle, const Grid& grid, const Blame& blame) {
  for (Cell cell = 0; cell < std::ssize(puzzle.candidates); cell++) {
    if (grid[cell] != 0 && !puzzle.candidates[cell].contains(grid[cell])) {
      blame(std::array{cell},
            fmt::format("{} is not a candidate of {}", grid[cell], grid.layout().name_of(cell)));
    }
  }
}

bool fits(const Grid& grid, const Puzzle& puzzle) {
  return grid.is_sized_as(puzzle.clues) && !find_stray_digit(grid, puzzle.clues.layout());
}

// For a grid that fits the puzzle.
Check check_fitting(const Puzzle& puzzle, const Grid& grid) {
  if (const std::string defect = find_defect(puzzle); !defect.empty()) throw Error(defect);
  const bool is_filled = grid.filled_count() == puzzle.clues.layout().live_count();
  Check result{is_filled ? Progress::solved : Progress::incomplete};
  const Blame blame = [&](std::span<const Cell> cells, const std::string& message) {
    result.progress = Progress::conflict;
    result.clashes.insert(result.clashes.end(), cells.begin(), cells.end());
    if (result.message.empty()) result.message = message;
  };
  if (!puzzle.is_classic() || !classic_houses_hold(grid.cells())) {
    const Scene scene(puzzle);
    check_houses(scene.layout, grid, blame);
    for (const Constraint& rule : puzzle.rules.constraints) {
      rule.kind->check({rule, scene}, grid, blame);
    }
  }
  check_candidates(puzzle, grid, blame);
  std::sort(result.clashes.begin(), result.clashes.end());
  result.clashes.erase(std::unique(result.clashes.begin(), result.clashes.end()),
                       result.clashes.end());
  return result;
}

}  // namespace

Check check(const Puzzle& puzzle, const Grid& grid) {
  if (&grid != &puzzle.clues && !fits(grid, puzzle)) {
    throw Error("the grid does not have the puzzle's size and digits");
  }
  return check_fitting(puzzle, grid);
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
  const Progress progress = check_fitting(puzzle, answer).progress;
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
