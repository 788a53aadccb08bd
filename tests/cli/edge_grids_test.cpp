#include "support/edge_grids.hpp"

#include <fmt/core.h>

#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

std::string edge_puzzles() {
  std::string text;
  for (const EdgeGrid& grid : kEdgeGrids) text.append(grid.puzzle) += '\n';
  return text;
}

TEST_F(Cli, SolvesEdgeGrids) {
  std::string expected;
  for (const EdgeGrid& grid : kEdgeGrids) {
    expected += grid.solutions > 0 ? grid.first_solution : "-";
    if (grid.status != Status::unique) expected += fmt::format("\t{}", to_string(grid.status));
    expected += '\n';
  }
  const Outcome outcome = run("nonagrid solve", edge_puzzles());
  EXPECT_EQ(outcome.out, expected);
  EXPECT_EQ(outcome.exit, 1);
}

TEST_F(Cli, CountsEdgeGrids) {
  std::string expected;
  for (const EdgeGrid& grid : kEdgeGrids) {
    expected += fmt::format("{}{}\n", grid.solutions, grid.solutions == 1000 ? "+" : "");
  }
  const Outcome outcome = run("nonagrid count --limit 1000", edge_puzzles());
  EXPECT_EQ(outcome.out, expected);
  EXPECT_EQ(outcome.exit, 0);
}

TEST_F(Cli, SummarisesTheTextbookSearch) {
  const Outcome outcome = run("head -2 | nonagrid trace --summary", edge_puzzles());
  EXPECT_EQ(outcome.out, "50\t9\n8969\t8911\n");
  EXPECT_EQ(outcome.exit, 0);
}

}  // namespace
}  // namespace nonagrid::test
