#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

// Its second step is Pointing.
const std::string kNeedsPointing =
    "...1.2....9.......7.4.36.15...6..82.1...5.6.7..9.2....5....3.7.9.37.........8...3";

TEST_F(Cli, RatesOnlyUniquePuzzles) {
  const Outcome outcome =
      run("nonagrid rate", as_lines({kPuzzle, kAmbiguous, kSolution, kClashing}));
  EXPECT_EQ(
      outcome.out,
      "10.5/1.2/1.2\tdiabolical\tNested Forcing Chains\n-\tmultiple\n0.0/0.0/0.0\teasy\tnone\n"
      "-\tconflict\n");
  EXPECT_EQ(outcome.exit, 1);
}

TEST_F(Cli, RatesAsData) {
  EXPECT_EQ(run("nonagrid rate --format csv", kPuzzle).out,
            "puzzle,rating,er,ep,ed,level,technique,status\n" + kPuzzle +
                ",10.5/1.2/1.2,10.5,1.2,1.2,diabolical,Nested Forcing Chains,unique\n");
  EXPECT_TRUE(contains(run("nonagrid rate --format json", kPuzzle).out, R"("er":10.5,"ep":1.2)"));
}

TEST_F(Cli, ReasonsOnlyAboutClassicPuzzlesAndInTime) {
  for (const std::string command : {"nonagrid rate", "nonagrid explain", "nonagrid hint"}) {
    const Outcome small = run(command, "1234341221434...");
    EXPECT_EQ(small.exit, 2);
    EXPECT_TRUE(contains(small.err, "only for classic 9x9"));
    EXPECT_EQ(run(command + " --timeout 0.000000001", kPuzzle).out, "-\ttimeout\n");
  }
}

TEST_F(Cli, ExplainsEachPuzzleOnOneLine) {
  const auto lines =
      lines_of(run("nonagrid explain", as_lines({kNeedsPointing, kAmbiguous, kSolution})).out);
  ASSERT_EQ(lines.size(), 3);
  EXPECT_TRUE(contains(lines[0], "so r2c3 must be 1.\tPointing: The 5 of box 6"));
  EXPECT_EQ(lines[1], "-\tmultiple");
  EXPECT_EQ(lines[2], "The grid is already full.");
}

TEST_F(Cli, ExplainsAsData) {
  const std::string json = run("nonagrid explain --format json", kNeedsPointing).out;
  EXPECT_TRUE(contains(json, R"("steps":[{"technique":"Hidden Single","difficulty":1.2,"text":")"));
  EXPECT_TRUE(contains(json, R"("placements":[],"eliminations":[{"cell":"r6c2","digit":5}])"));
}

TEST_F(Cli, DrawsAnExplanationThatReadsBack) {
  const std::string drawn = run("nonagrid explain --format grid", kNeedsPointing).out;
  EXPECT_TRUE(contains(drawn, "34-5678"));
  EXPECT_TRUE(contains(drawn, "134(5)"));
  EXPECT_TRUE(contains(drawn, "2. Pointing: The 5 of box 6"));
  EXPECT_EQ(run("nonagrid solve", drawn).out, run("nonagrid solve", kNeedsPointing).out);
}

TEST_F(Cli, HintsGiveAwayOnlyWhatIsAsked) {
  EXPECT_EQ(run("nonagrid hint --depth where", kPuzzle).out, "Look at box 7.\n");
  EXPECT_TRUE(contains(run("nonagrid hint --depth technique --format json", kPuzzle).out,
                       R"(Hidden Single.","mistakes":[],"houses":["box 7"],"steps":[]})"));
  EXPECT_TRUE(contains(run("nonagrid hint --format json", kPuzzle).out,
                       R"("placements":[{"cell":"r8c3","digit":1}])"));
  EXPECT_EQ(run("nonagrid hint --depth all", kPuzzle).exit, 2);
}

TEST_F(Cli, HintsPointOutAWrongDigit) {
  const auto rows_of = [](const std::string& cells) {
    std::string rows;
    for (int row = 0; row < 9; row++) rows.append(cells, 9 * row, 9) += '\n';
    return rows;
  };
  std::string state = kPuzzle;
  state[1] = '2';
  write_file("game.sdk", "[Puzzle]\n" + rows_of(kPuzzle) + "[State]\n" + rows_of(state));
  EXPECT_EQ(run("nonagrid hint game.sdk").out, "The 2 in r1c2 is wrong.\n");
  EXPECT_TRUE(contains(run("nonagrid hint game.sdk --format grid").out, "2!"));
  EXPECT_TRUE(contains(run("nonagrid hint game.sdk --format json").out,
                       R"("mistakes":[{"kind":"wrong-digit","cell":"r1c2","digit":2}])"));
}

}  // namespace
}  // namespace nonagrid::test
