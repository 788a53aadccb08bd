#include <gtest/gtest.h>

#include <set>

#include "nonagrid/check.hpp"
#include "nonagrid/equivalence.hpp"
#include "nonagrid/error.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

TEST(Transformation, TakesASolutionToThatOfTheNewPuzzle) {
  for (const Shape shape : {Shape{3, 3}, Shape{2, 3}, Shape{3, 2}, Shape{2, 2}, Shape{1, 5}}) {
    Random random(4);
    const Grid solution = textbook::Backtracker(Puzzle{Grid(shape)}).solutions(1).at(0);
    const Puzzle puzzle = random_clues(solution, shape.cell_count() / 3, random);
    for (int item = 0; item < 50; item++) {
      const Transformation transform(9, item, shape);
      EXPECT_EQ(judge(transform(puzzle), transform(solution)), Verdict::correct);
      EXPECT_EQ(transform(puzzle).clues.filled_count(), puzzle.clues.filled_count());
    }
  }
}

TEST(Transformation, MovesPencilMarksWithTheirCells) {
  const Grid solution = grid_of(kEscargotSolution);
  Puzzle puzzle;
  for (const Digit digit : solution) puzzle.candidates.push_back({digit});
  const Transformation transform(1);
  const Puzzle moved = transform(puzzle);
  for (Cell cell = 0; cell < 81; cell++) {
    EXPECT_EQ(moved.candidates[cell], DigitSet{transform(solution)[cell]});
  }
}

TEST(Transformation, ReachesEveryEquivalentGrid) {
  // Two clues in a line, but not in one box: 18 lines, 27 pairs of cells, 9 first digits.
  const Cells grid = {1, 0, 0, 2};
  std::set<std::pair<std::vector<Cell>, int>> seen;
  for (int item = 0; item < 60'000; item++) {
    const Grid moved(Transformation(5, item)(grid));
    const std::vector<Cell> cells = differences(moved, Grid());
    seen.emplace(cells, moved[cells.at(0)]);
  }
  EXPECT_EQ(seen.size(), 18U * 27 * 9);
}

TEST(Transformation, IsTheSameOnEveryPlatform) {
  EXPECT_EQ(text_of(Transformation(7)(grid_of(kEscargot))),
            "..65...7.8....91...7..4...51....58.....7...1..2..9...35.....6...3......2..4....9.");
}

TEST(Transformation, RefusesWhatItWouldSpoil) {
  EXPECT_THROW(Transformation(0)(Cells{10}), Error);
  EXPECT_THROW(Transformation(0)(Grid(Shape{2, 3})), Error);
  EXPECT_THROW(Transformation(0)(Puzzle{Grid(), {}, rules_named("windoku")}), Error);
  EXPECT_THROW(Transformation(0, 0, {9, 9}), Error);
}

}  // namespace
}  // namespace nonagrid::test
