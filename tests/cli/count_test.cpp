#include <set>

#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

const std::string kEmptyGrid(81, '.');

TEST_F(Cli, CountsUpToTheLimit) {
  EXPECT_EQ(run("nonagrid count --limit 2", as_lines({kPuzzle, kAmbiguous})).out, "1\n2+\n");
  EXPECT_EQ(run("nonagrid count --limit none " + std::string(16, '.')).out, "288\n");
  EXPECT_EQ(run("nonagrid count --format csv", kAmbiguous).out,
            "puzzle,count,at_limit,status\n" + kAmbiguous + ",2,false,multiple\n");
}

TEST_F(Cli, GivesUpOnOnePuzzleAndGoesOn) {
  const Outcome outcome =
      run("nonagrid count --limit none --timeout 0.05", as_lines({kEmptyGrid, kAmbiguous}));
  EXPECT_EQ(outcome.out, "-\ttimeout\n2\n");
  EXPECT_EQ(outcome.exit, 1);
}

TEST_F(Cli, ListsSolutionsInOrderOfPuzzle) {
  const Outcome outcome = run("nonagrid count --list --limit 8000 -j 3",
                              as_lines({kPuzzle, kEmptyGrid, kUnsolvable, kEmptyGrid}));
  const std::vector<std::string> lines = lines_of(outcome.out);
  ASSERT_EQ(lines.size(), 16002);
  EXPECT_EQ(lines[0], kSolution);
  EXPECT_EQ(lines[8001], "-\tunsolvable");
  EXPECT_EQ(std::set(lines.begin(), lines.end()).size(), 8002);
  EXPECT_TRUE(contains(outcome.err, "<stdin>:2: stopped at the limit of 8000 solutions"));
  EXPECT_EQ(outcome.exit, 0);
}

TEST_F(Cli, EndsQuietlyWhenThePipeCloses) {
  const Outcome outcome =
      run("trap '' PIPE; nonagrid count --list --limit none | head -1", kEmptyGrid);
  EXPECT_EQ(outcome.out.size(), 82);
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Cli, ShowsTheDigitsThatCellsCanTake) {
  EXPECT_TRUE(contains(run("nonagrid count --candidates", kAmbiguous).out, " 3 5 9 46 14 16 "));
  EXPECT_TRUE(contains(run("nonagrid count --candidates --format json", kAmbiguous).out,
                       "[3],[5],[9],[4,6],[1,4],[1,6],"));
}

}  // namespace
}  // namespace nonagrid::test
