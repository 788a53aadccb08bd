#include "nonagrid/trace.hpp"

#include <gtest/gtest.h>

#include "nonagrid/error.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

constexpr std::string_view kTwoNinesInABox =
    "1234567..........9........9......................................................";

TEST(Trace, CountsPlacedAndUndoneDigits) {
  const Trace easy = trace(puzzle_of(
      ".2.4.6.8.4.6.8.1.3.8.1.3.5.2.4.6.8.1.6.8.1.3.8.1.3.5.7.4.6.8.1.6.8.1.3.5.1.3.5.7."));
  EXPECT_EQ(easy.placed, 50);
  EXPECT_EQ(easy.undone, 9);

  const Trace hard = trace(puzzle_of(kEscargot));
  EXPECT_EQ(hard.status, Status::solved);
  EXPECT_EQ(text_of(hard.grid), kEscargotSolution);
  EXPECT_EQ(hard.placed, 8969);
  EXPECT_EQ(hard.undone, 8911);
}

TEST(Trace, StepsReplayToTheSolution) {
  Grid replay = grid_of(kEscargot);
  const int clues = replay.filled_count();
  trace({replay}, [&](const TraceStep& step, const Grid& grid) {
    replay[step.cell] = step.kind == TraceStep::Kind::place ? step.digit : 0;
    EXPECT_EQ(replay, grid);
    EXPECT_EQ(step.depth, grid.filled_count() - clues);
    if (step.kind == TraceStep::Kind::dead_end) {
      EXPECT_EQ(step.in_row | step.in_column | step.in_box | step.tried, DigitSet::all(9));
    }
    return true;
  });
  EXPECT_EQ(text_of(replay), kEscargotSolution);
}

TEST(Trace, LeavesAnUnsolvableGridAsItWas) {
  Puzzle puzzle = puzzle_of(kEscargot);
  puzzle.clues[1] = 2;
  const Trace result = trace(puzzle);
  EXPECT_EQ(result.status, Status::unsolvable);
  EXPECT_EQ(result.grid, puzzle.clues);
  EXPECT_GT(result.placed, 0);
  EXPECT_EQ(result.placed, result.undone);
}

TEST(Trace, StopsWhenTheObserverSaysSo) {
  int steps = 0;
  const Trace result =
      trace(puzzle_of(kEscargot), [&](const TraceStep&, const Grid&) { return ++steps < 10; });
  EXPECT_EQ(steps, 10);
  EXPECT_EQ(result.status, Status::timeout);
  EXPECT_EQ(text_of(result.grid), kEscargot);
}

TEST(Trace, RefusesWhatItCannotSearch) {
  EXPECT_EQ(trace(puzzle_of(kTwoNinesInABox)).status, Status::conflict);
  Puzzle variant;
  add_named_rules(variant.rules, "anti-king");
  EXPECT_THROW(trace(variant), Error);
}

}  // namespace
}  // namespace nonagrid::test
