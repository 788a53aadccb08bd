#include "nonagrid/solve.hpp"

#include <gtest/gtest.h>

#include "nonagrid/error.hpp"
#include "nonagrid/parallel.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

TEST(Solve, SolvesEscargotOnManyThreadsAtOnce) {
  parallel_for(64, 4, [](std::size_t) {
    const Solution solution = solve(puzzle_of(kEscargot));
    ASSERT_EQ(solution.status, Status::unique);
    EXPECT_EQ(text_of(*solution.grid), kEscargotSolution);
  });
}

TEST(Solve, AnyMakesNoClaimOfUniqueness) {
  EXPECT_EQ(solve(puzzle_of(kEscargot), {.any = true}).status, Status::solved);
  EXPECT_EQ(solve({}, {.any = true}).status, Status::solved);
}

TEST(Solve, CandidatesMustCoverTheGridAndAllowTheClues) {
  Puzzle puzzle = puzzle_of(kEscargot);
  puzzle.candidates.assign(80, DigitSet::all(9));
  EXPECT_EQ(solve(puzzle).status, Status::malformed);
  puzzle.candidates.push_back(DigitSet::all(9));
  EXPECT_EQ(solve(puzzle).status, Status::unique);
  puzzle.candidates[0].erase(1);
  EXPECT_EQ(solve(puzzle).status, Status::conflict);
}

TEST(CountSolutions, IsTheSameOnAnyNumberOfThreads) {
  Puzzle puzzle = puzzle_of(kEscargot);
  for (const Cell cell : {0, 5, 13, 17, 20}) puzzle.clues[cell] = 0;
  const Count alone = count(puzzle, {.limit = kNoLimit});
  ASSERT_GT(alone.solutions, 1'000'000);
  EXPECT_EQ(count(puzzle, {.limit = kNoLimit, .threads = 3}), alone);
  EXPECT_EQ(count(puzzle, {.limit = 999'999, .threads = 3}),
            (Count{Status::multiple, 999'999, true}));
}

TEST(CountSolutions, EndsWhenItsBudgetDoes) {
  const Budget brief{std::chrono::milliseconds(2)};
  EXPECT_EQ(count({}, {kNoLimit, brief}).status, Status::timeout);
  EXPECT_EQ(list_solutions({}, [](const Grid&) {}, {kNoLimit, brief}).status, Status::timeout);

  const std::atomic<bool> cancelled = true;
  EXPECT_EQ(count({}, {kNoLimit, {.cancel = &cancelled}}).status, Status::timeout);
  const std::vector<Cells> puzzles(100);
  std::vector<Count> counts(100);
  count_many(puzzles, counts, {2, {.cancel = &cancelled}});
  EXPECT_EQ(counts.back().status, Status::timeout);
}

TEST(CountSolutions, RefusesSenselessRequests) {
  EXPECT_THROW(count({}, {.limit = 0}), Error);
  const std::vector<Cells> puzzles(2);
  std::vector<Count> counts(1);
  EXPECT_THROW(count_many(puzzles, counts), Error);
}

}  // namespace
}  // namespace nonagrid::test
