// Layouts other than one square grid, given as data.
#include <gtest/gtest.h>

#include <set>

#include "general/searches.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/draw_text.hpp"
#include "nonagrid/equivalence.hpp"
#include "nonagrid/solve.hpp"
#include "nonagrid/trace.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::test {
namespace {

// Square grids with their top left cells at these rows and columns.
Layout overlapping(Shape shape, int size, const std::vector<std::pair<int, int>>& corners) {
  std::vector<House> houses;
  std::set<std::vector<Cell>> seen;
  for (const auto& [top, left] : corners) {
    for (const House& house : Layout(shape).houses()) {
      std::vector<Cell> cells = house.cells;
      for (Cell& cell : cells)
        cell = (top + shape.row_of(cell)) * size + left + shape.column_of(cell);
      if (seen.insert(cells).second) houses.push_back({house.kind, cells});
    }
  }
  return {size, size, shape.side(), houses};
}

Layout twin_4x4s() { return overlapping({2, 2}, 6, {{0, 0}, {2, 2}}); }

TEST(Layout, TwoGridsThatShareABoxAreCounted) {
  const Puzzle puzzle{Grid(twin_4x4s())};
  EXPECT_EQ(puzzle.layout().live_count(), 28);
  // Each way to fill the first fixes one of the second's 24 boxes.
  EXPECT_EQ(count(puzzle).solutions, 288 * 288 / 24);
  const std::vector<DigitSet> candidates = true_candidates(puzzle).candidates;
  EXPECT_EQ(candidates[0], DigitSet::all(4));
  EXPECT_EQ(candidates[5], DigitSet{});
}

TEST(Layout, ARectangleHasColumnsThatLackSomeDigits) {
  std::vector<House> houses = {{House::Kind::row, {0, 1, 2, 3}}, {House::Kind::row, {4, 5, 6, 7}}};
  for (Cell top = 0; top < 4; top++) houses.push_back({House::Kind::column, {top, top + 4}});
  Puzzle puzzle{Grid(Layout(2, 4, 4, houses))};
  EXPECT_EQ(count(puzzle).solutions, 24 * 9);  // the second row is a derangement of the first
  puzzle.rules.add({"cage", {0, 4}, {3}});
  EXPECT_EQ(listed(puzzle).size(), 2 * 6 * 3);
  EXPECT_EQ(listed_with_patience(puzzle, 1), listed(puzzle));
}

TEST(Layout, ASamuraiWithRulesIsSolvedAndChecked) {
  Puzzle puzzle{Grid(overlapping({}, 21, {{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}))};
  puzzle.rules.add({"thermometer", {6, 27, 48, 69}});
  add_named_rules(puzzle.rules, "anti-king");
  EXPECT_FALSE(puzzle.is_classic());
  Grid grid = *solve(puzzle, {.any = true}).grid;
  EXPECT_EQ(grid.filled_count(), 369);
  EXPECT_EQ(judge(puzzle, grid), Verdict::correct);
  grid[10] = 1;
  EXPECT_EQ(judge(puzzle, grid), Verdict::unreadable);
  puzzle.clues[12] = puzzle.clues[20] = 4;
  EXPECT_EQ(check(puzzle).message, "r1c13 and r1c21 both hold 4 in row 10");
  puzzle.clues[10] = 1;
  EXPECT_EQ(find_defect(puzzle), "r1c11 holds a clue, but is in no house");
}

TEST(Layout, APuzzlesHousesServeAsAnothersLayout) {
  Puzzle diagonals{Grid(Shape{2, 2})};
  add_named_rules(diagonals.rules, "x");
  EXPECT_EQ(count({Grid(diagonals.layout())}).solutions, 48);
}

TEST(Layout, IsDrawn) {
  Puzzle puzzle{Grid(twin_4x4s())};
  puzzle.clues[35] = 4;
  EXPECT_EQ(draw_text({puzzle}),
            "┌──────┬──────┐       \n"
            "│ .  . │ .  . │      \n"
            "│ .  . │ .  . │      \n"
            "├──────┼──────┼──────┐\n"
            "│ .  . │ .  . │ .  . │\n"
            "│ .  . │ .  . │ .  . │\n"
            "└──────┼──────┼──────┤\n"
            "       │ .  . │ .  . │\n"
            "       │ .  . │ .  4 │\n"
            "       └──────┴──────┘\n");
  EXPECT_NE(draw_svg({puzzle}).find("608 608"), std::string::npos);
}

TEST(Layout, WhatNeedsOneSquareGridSaysSo) {
  Puzzle puzzle{Grid(twin_4x4s())};
  EXPECT_THROW(to_line(puzzle), Error);
  EXPECT_THROW(write({puzzle}, OutputFormat::grid), Error);
  EXPECT_THROW(trace(puzzle), Error);
  EXPECT_THROW(Transformation(0, 0, {2, 2})(puzzle), Error);
  EXPECT_THROW(Transformation(0, 0, {2, 2})(puzzle.clues), Error);
  add_named_rules(puzzle.rules, "x");
  EXPECT_EQ(find_defect(puzzle), "the diagonal needs one square grid");
}

TEST(Layout, RefusesHousesThatDoNotFit) {
  for (const std::vector<Cell>& cells : {std::vector{0, 4}, {1, 0}, {1, 1}, {0, 1, 2}, {}}) {
    EXPECT_THROW(Layout(2, 2, 2, {{House::Kind::row, cells}}), Error);
  }
  EXPECT_THROW(Layout(65, 2, 2, {{House::Kind::row, {0}}}), Error);
  EXPECT_THROW(Grid(Shape{4, 4}).cells(), Error);
}

}  // namespace
}  // namespace nonagrid::test
