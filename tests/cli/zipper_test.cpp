// The zipper line is one source file. This follows it through everything that a user can do.
#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

const std::string kZipper = ".Shape~4x4.Zipper~R1C1~R1C2~R1C3.~R1C1_1.";

TEST_F(Cli, AZipperIsReadWrittenSolvedAndChecked) {
  EXPECT_EQ(run("nonagrid convert --to line", kZipper).out, kZipper + '\n');
  const std::string fpuzzles = R"({"size":4,"grid":[[{},{},{},{}],[{},{},{},{}],[{},{},{},{}],)"
                               R"([{},{},{},{}]],"zipperline":[{"lines":[["R1C1","R2C2"]]}]})";
  EXPECT_EQ(run("nonagrid convert --to line", fpuzzles).out, ".Shape~4x4.Zipper~R1C1~R2C2.\n");

  // Of the 24 first rows, 1 3 2, 1 4 3 and their mirror images fit; each starts 12 grids.
  EXPECT_EQ(run("nonagrid count .Shape~4x4.Zipper~R1C1~R1C2~R1C3").out, "48\n");
  // With no middle cell, the ends are 1 and 4, or 2 and 3, in 8 rows.
  EXPECT_EQ(run("nonagrid count .Shape~4x4.Zipper~R1C1~R1C2~R1C3~R1C4").out, "96\n");

  EXPECT_TRUE(contains(run("nonagrid check .Shape~4x4.Zipper~R1C1~R1C2~R1C3.~R1C1_3~R1C2_2").err,
                       "the zipper line at r1c1 cannot hold 3 in r1c1, 2 in r1c2"));
}

TEST_F(Cli, AZipperIsDrawnAndDescribed) {
  EXPECT_TRUE(contains(run("nonagrid solve --format grid", kZipper).out,
                       "# zipper line: r1c1-r1c2-r1c3\n"));
  const std::string svg = run("nonagrid print --to svg --grid-only", kZipper).out;
  EXPECT_TRUE(contains(svg, "ng-zipper"));
  EXPECT_TRUE(contains(svg, "On a ribbed pink line"));
}

}  // namespace
}  // namespace nonagrid::test
