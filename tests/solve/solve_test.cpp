#include "nonagrid/solve.hpp"

#include <gtest/gtest.h>

#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

TEST(Solve, SolvesEscargot) {
  const Solution solution = solve(puzzle_of(kEscargot));
  ASSERT_EQ(solution.status, Status::unique);
  EXPECT_EQ(text_of(*solution.grid), kEscargotSolution);
}

}  // namespace
}  // namespace nonagrid::test
