// Grids for tests, made without the code under test.
#pragma once

#include <numeric>
#include <string>
#include <string_view>

#include "engine/textbook/backtracker.hpp"
#include "nonagrid/puzzle.hpp"
#include "support/random.hpp"

namespace nonagrid::test {

inline constexpr std::string_view kEscargot =
    "1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3..";
inline constexpr std::string_view kEscargotSolution =
    "162857493534129678789643521475312986913586742628794135356478219241935867897261354";

inline std::string joined(std::initializer_list<std::string_view> pieces) {
  std::string text;
  for (const std::string_view piece : pieces) text += piece;
  return text;
}

inline Rules rules_named(std::string_view names) {
  Rules rules;
  add_named_rules(rules, names);
  return rules;
}

// From one character a cell: '1' to '9', and anything else for an empty one.
inline Grid grid_of(std::string_view text, Shape shape = {}) {
  Grid grid(shape);
  for (Cell cell = 0; cell < grid.size(); cell++) {
    const char symbol = text.at(cell);
    grid[cell] = symbol >= '1' && symbol <= '9' ? symbol - '0' : 0;
  }
  return grid;
}

inline Puzzle puzzle_of(std::string_view text, Shape shape = {}) { return {grid_of(text, shape)}; }

inline std::string text_of(const Grid& grid) {
  std::string text;
  for (const Digit digit : grid) text += ".123456789"[digit];
  return text;
}

// The three boxes on the diagonal share no house, so any filling of them can be completed.
inline Grid random_solution(Random& random) {
  Puzzle seed;
  for (int box = 0; box < 3; box++) {
    std::array<Digit, 9> digits;
    std::iota(digits.begin(), digits.end(), 1);
    random.shuffle(digits);
    for (int i = 0; i < 9; i++) seed.clues[30 * box + 9 * (i / 3) + i % 3] = digits[i];
  }
  return textbook::Backtracker(seed).solutions(1).at(0);
}

// `count` random cells of `solution`.
inline Puzzle random_clues(const Grid& solution, int count, Random& random) {
  std::vector<Cell> cells(solution.size());
  std::iota(cells.begin(), cells.end(), 0);
  random.shuffle(cells);
  Puzzle puzzle{Grid(solution.shape())};
  for (int i = 0; i < count; i++) puzzle.clues[cells[i]] = solution[cells[i]];
  return puzzle;
}

}  // namespace nonagrid::test
