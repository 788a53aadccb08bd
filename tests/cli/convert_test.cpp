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

TEST_F(Cli, ReadsBackTheDrawingOfAnyPuzzle) {
  const std::string marked = as_lines({".Shape~4x4.Diagonal~1.~R1C1_1_2", ".Shape~6x6.~R1C1_1_2"});
  std::string puzzles = run("nonagrid convert", marked).out;
  for (const std::string kind :
       {"--size 6 --rules jigsaw", "--rules jigsaw", "--size 4 --rules killer"}) {
    puzzles += run("nonagrid generate --seed 1 -n 3 " + kind).out;
  }
  ASSERT_EQ(lines_of(puzzles).size(), 11);
  EXPECT_EQ(run("nonagrid convert --format grid | nonagrid convert", puzzles).out, puzzles);
  EXPECT_EQ(run("nonagrid solve --format grid | nonagrid check", puzzles).out,
            repeated("solved\n", 11));
}

TEST_F(Cli, ReadsBackADrawingWithMarkedCells) {
  const std::string ambiguous = as_lines({".Shape~4x4.NoBoxes.", ".Shape~10x10.", ".Shape~12x12."});
  EXPECT_EQ(run("nonagrid solve --format grid | nonagrid check", ambiguous).out,
            repeated("solved\n", 3));
}

TEST_F(Cli, ReadsBackAVariantInAnySymbols) {
  const std::pair<std::string, std::string> cases[] = {
      {"--symbols 0-8", "08" + repeated(".", 79)},
      {"", "12" + repeated(" 0", 143)},
      {"", "AP" + repeated(".", 254)},
      {"--symbols A-P", "AB" + repeated(".", 254)}};
  for (const auto& [option, cells] : cases) {
    const std::string convert = "nonagrid convert --rules x " + option;
    const std::string line = run(convert, cells).out;
    ASSERT_TRUE(line.starts_with(".Shape"));
    EXPECT_EQ(run(convert + " --format grid | nonagrid convert", cells).out, line);
    EXPECT_EQ(run(convert + " --to grid | nonagrid convert", cells).out, line);
  }
}

TEST_F(Cli, ReadsBackADrawingOfACellWithNoCandidates) {
  const std::string sukaku = repeated(".", 9) + repeated("123456789", 80) + "\n";
  EXPECT_EQ(run("nonagrid convert --format grid | nonagrid convert", sukaku).out, sukaku);
}

TEST_F(Cli, RefusesAFormatThatWouldDropTheRules) {
  const Outcome outcome = run("nonagrid convert --rules x --to ss", kPuzzle);
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_EQ(outcome.out.find('7'), std::string::npos);
}

}  // namespace
}  // namespace nonagrid::test
