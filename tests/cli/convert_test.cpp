#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

TEST_F(Cli, ConvertsThereAndBack) {
  const std::string puzzles = as_lines({kPuzzle, "-\tmalformed", kAmbiguous});
  for (const std::string format :
       {"line", "grid", "sdk", "ss", "opensudoku", "ipuz", "csv", "json"}) {
    EXPECT_EQ(run("nonagrid convert --to " + format + " | nonagrid convert", puzzles).out, puzzles)
        << format;
  }
  for (const std::string format : {"pencil-marks", "sukaku"}) {
    EXPECT_EQ(run("nonagrid convert --to " + format + " | nonagrid solve", kPuzzle).out,
              kSolution + "\n");
  }
}

TEST_F(Cli, ConvertsByTheExtension) {
  EXPECT_EQ(run("nonagrid convert -o p.OpenSudoku", kClashing).exit, 0);
  EXPECT_TRUE(contains(read_file("p.OpenSudoku"), "</opensudoku>"));
}

TEST_F(Cli, RefusesAFormatThatWouldDropTheRules) {
  const Outcome outcome = run("nonagrid convert --rules x --to ss", kPuzzle);
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_EQ(outcome.out.find('7'), std::string::npos);
}

}  // namespace
}  // namespace nonagrid::test
