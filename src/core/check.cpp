// The rule checker. It shares nothing with the solvers, so it can vouch for them.
#include "nonagrid/check.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "nonagrid/error.hpp"

namespace nonagrid {
namespace {

void blame(Check& result, std::initializer_list<Cell> cells, std::string message) {
  result.progress = Progress::conflict;
  result.clashes.insert(result.clashes.end(), cells);
  if (result.message.empty()) result.message = std::move(message);
}

template <class HouseOf>
void find_repeats(const Grid& grid, std::string_view house_name, HouseOf house_of, Check& result) {
  const Shape shape = grid.shape();
  std::array<DigitSet, kMaxSide> seen;
  for (Cell cell = 0; cell < grid.size(); cell++) {
    const Digit digit = grid[cell];
    if (digit == 0) continue;
    const int house = house_of(cell);
    if (seen[house].contains(digit)) {
      Cell first = 0;
      while (grid[first] != digit || house_of(first) != house) first++;
      blame(result, {first, cell},
            fmt::format("{} and {} both hold {} in {} {}", shape.name_of(first),
                        shape.name_of(cell), digit, house_name, house + 1));
    }
    seen[house].insert(digit);
  }
}

bool fits(const Grid& grid, const Puzzle& puzzle) {
  return grid.side() == puzzle.clues.side() &&
         *std::max_element(grid.begin(), grid.end()) <= grid.side();
}

}  // namespace

std::string find_defect(const Puzzle& puzzle) {
  const Grid& clues = puzzle.clues;
  for (Cell cell = 0; cell < clues.size(); cell++) {
    if (clues[cell] > clues.side()) {
      return fmt::format("{} holds {}, but the digits end at {}", clues.shape().name_of(cell),
                         clues[cell], clues.side());
    }
  }
  if (!puzzle.candidates.empty() && std::ssize(puzzle.candidates) != clues.size()) {
    return fmt::format("{} cells have candidates, expected {}", puzzle.candidates.size(),
                       clues.size());
  }
  return {};
}

Check check(const Puzzle& puzzle, const Grid& grid) {
  if (const std::string defect = find_defect(puzzle); !defect.empty()) throw Error(defect);
  if (!fits(grid, puzzle)) throw Error("the grid does not have the puzzle's size and digits");
  const Shape shape = puzzle.shape();
  Check result{grid.is_filled() ? Progress::solved : Progress::incomplete};
  const auto row_of = [&](Cell cell) { return shape.row_of(cell); };
  const auto column_of = [&](Cell cell) { return shape.column_of(cell); };
  const auto box_of = [&](Cell cell) { return shape.box_of(cell); };
  find_repeats(grid, "row", row_of, result);
  find_repeats(grid, "column", column_of, result);
  find_repeats(grid, "box", box_of, result);
  for (Cell cell = 0; cell < std::ssize(puzzle.candidates); cell++) {
    if (grid[cell] != 0 && !puzzle.candidates[cell].contains(grid[cell])) {
      blame(result, {cell},
            fmt::format("{} is not a candidate of {}", grid[cell], shape.name_of(cell)));
    }
  }
  std::sort(result.clashes.begin(), result.clashes.end());
  result.clashes.erase(std::unique(result.clashes.begin(), result.clashes.end()),
                       result.clashes.end());
  return result;
}

Verdict judge(const Puzzle& puzzle, const Grid& answer) {
  if (!fits(answer, puzzle)) return Verdict::unreadable;
  const auto kept = [](Digit clue, Digit digit) { return clue == 0 || clue == digit; };
  if (!std::equal(puzzle.clues.begin(), puzzle.clues.end(), answer.begin(), kept)) {
    return Verdict::clue_changed;
  }
  const Progress progress = check(puzzle, answer).progress;
  if (progress == Progress::conflict) return Verdict::conflict;
  return progress == Progress::solved ? Verdict::correct : Verdict::incomplete;
}

std::string_view to_string(Progress progress) {
  constexpr std::string_view kNames[] = {"solved", "incomplete", "conflict"};
  return kNames[static_cast<int>(progress)];
}

std::string_view to_string(Verdict verdict) {
  constexpr std::string_view kNames[] = {"unreadable", "clue-changed", "conflict", "incomplete",
                                         "correct"};
  return kNames[static_cast<int>(verdict)];
}

}  // namespace nonagrid
