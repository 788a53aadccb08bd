#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

TEST_F(Cli, PrintMakesTheSameBookOnAnyNumberOfThreads) {
  write_file("puzzles.txt", repeated(kPuzzle + "\n", 9));
  const Outcome printed = run("nonagrid print puzzles.txt -j 1 --answers -o book.pdf");
  EXPECT_EQ(printed.exit, 0) << printed.err;
  EXPECT_TRUE(read_file("book.pdf").starts_with("%PDF-"));
  EXPECT_EQ(run("nonagrid print puzzles.txt -j 3 --answers --to pdf").out, read_file("book.pdf"));

  const std::string svg = run("nonagrid print puzzles.txt --per-page 6 --answers --to svg").out;
  for (const char* text : {">Diabolical<", ">Puzzles 7–9<", ">Answer on page 3<"}) {
    EXPECT_TRUE(contains(svg, text));
  }
}

TEST_F(Cli, PrintKeepsNumbersPastBadPuzzles) {
  const Outcome ambiguous = run("nonagrid print --to svg", kAmbiguous);
  EXPECT_EQ(ambiguous.exit, 0);
  EXPECT_TRUE(contains(ambiguous.err, "several solutions"));

  const Outcome damaged =
      run("nonagrid print --to svg --per-page 1", as_lines({kPuzzle, kPuzzle.substr(1), kPuzzle}));
  EXPECT_EQ(damaged.exit, 2);
  EXPECT_TRUE(contains(damaged.out, ">Puzzle 3<"));
  EXPECT_FALSE(contains(damaged.out, ">Puzzle 2<"));
}

TEST_F(Cli, PrintLeavesTheOldFileWhenItFails) {
  write_file("book.pdf", "old");
  const Outcome outcome = run("nonagrid print --title 数独 -o book.pdf", kPuzzle);
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_TRUE(contains(outcome.err, "U+6570"));
  EXPECT_EQ(read_file("book.pdf"), "old");
  EXPECT_TRUE(contains(run("nonagrid print -o book.png", kPuzzle).err, "-o book.pdf"));
}

TEST_F(Cli, PrintDrawsOneGrid) {
  const std::string svg = run("nonagrid print --grid-only --marks --rules anti-king", kPuzzle).out;
  EXPECT_TRUE(contains(svg, "king's move"));
  EXPECT_TRUE(contains(svg, "ng-mark"));
  EXPECT_FALSE(contains(svg, "ng-title"));
  EXPECT_EQ(run("nonagrid print --grid-only", as_lines({kPuzzle, kPuzzle})).exit, 2);
}

}  // namespace
}  // namespace nonagrid::test
