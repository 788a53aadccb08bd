#include <algorithm>

#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

TEST_F(Cli, GenerateGivesTheSamePuzzlesHoweverTheJobIsSplit) {
  const Outcome whole = run("nonagrid generate -n 700 --seed 7 -j 1");
  EXPECT_EQ(whole.exit, 0);
  EXPECT_EQ(whole.err, "");
  EXPECT_EQ(lines_of(whole.out).size(), 700U);
  EXPECT_EQ(run("nonagrid generate -n 3 --seed 7; "
                "NONAGRID_ISA=portable nonagrid generate -n 697 --start 3 --seed 7 -j 3")
                .out,
            whole.out);
  EXPECT_EQ(run("nonagrid minimize --check", whole.out).out, repeated("minimal\n", 700));
}

TEST_F(Cli, GenerateSearchesAlikeOnEveryInstructionSet) {
  for (const std::string target :
       {"--clues 20", "--clues 21 --symmetry rotate90", "--rating 8.3"}) {
    const std::string generate = "nonagrid generate -n 2 --seed 1 " + target;
    const Outcome best = run(generate);
    EXPECT_EQ(best.exit, 0);
    EXPECT_EQ(run("NONAGRID_ISA=portable " + generate).out, best.out) << target;
  }
}

TEST_F(Cli, GenerateReportsTheSeedThatItDrew) {
  const Outcome first = run("nonagrid generate");
  const std::string option = first.err.substr(first.err.find("--seed"));
  EXPECT_EQ(run("nonagrid generate " + option).out, first.out);
  EXPECT_NE(run("nonagrid generate").out, first.out);
}

TEST_F(Cli, GenerateAddsTheSolutionAndRating) {
  const std::string generate = "nonagrid generate --seed 1 --level hard";
  const std::string puzzle = lines_of(run(generate).out).at(0);
  const std::string solution = lines_of(run("nonagrid solve " + puzzle).out).at(0);
  EXPECT_EQ(run(generate + " --solution").out, puzzle + "\t" + solution + "\n");
  EXPECT_TRUE(contains(run(generate + " --rate").out, "\thard\t"));
  EXPECT_EQ(run(generate + " --solution --format csv").out,
            "puzzle,solution,status\n" + puzzle + "," + solution + ",unique\n");
  EXPECT_EQ(run("nonagrid generate --full -n 2 | nonagrid check").out, "solved\nsolved\n");
}

TEST_F(Cli, GeneratedPuzzlesReadBackInEveryFormat) {
  for (const char* kind : {"", "--rules x", "--box 3x2", "--size 6 --rules killer,jigsaw",
                           "--symbols 0-9AB --clues 80"}) {
    for (const char* format : {"line", "grid", "csv", "json"}) {
      const std::string generate =
          std::string("nonagrid generate -n 2 --seed 2 --solution ") + kind + " --format " + format;
      EXPECT_EQ(run(generate + " | nonagrid count").out, "1\n1\n") << generate;
    }
  }
}

TEST_F(Cli, GenerateFollowsAPatternOfDigitsOrMarks) {
  std::string marks = kPuzzle;
  std::replace_if(
      marks.begin(), marks.end(), [](char c) { return c != '.'; }, 'x');
  write_file("marks.txt", marks + "\r\n");
  const Outcome made = run("nonagrid generate --seed 3 --pattern marks.txt");
  EXPECT_EQ(run("tr 1-9 x", made.out).out, marks + "\n");
  EXPECT_EQ(run("nonagrid generate --seed 3 --pattern " + kPuzzle).out, made.out);
  EXPECT_TRUE(contains(run("nonagrid generate --pattern missing.txt").err, "missing.txt"));
}

TEST_F(Cli, GenerateRefusesTheImpossibleAtOnce) {
  for (const std::string options :
       {"--clues 16", "--rating 13", "--technique sordfish", "--size 25", "--size 6 --rate",
        "--size 6 --box 3x3", "--rules chess", "--size 4 --rules anti-king --seed 1"}) {
    const Outcome refused = run("nonagrid generate " + options);
    EXPECT_EQ(refused.exit, 2) << options;
    EXPECT_EQ(refused.out, "");
    EXPECT_EQ(lines_of(refused.err).size(), 1U) << refused.err;
  }
}

TEST_F(Cli, GenerateKeepsWhatItMadeBeforeGivingUp) {
  const std::string generate = "nonagrid generate -n 64 --seed 0 --clues 22 --effort 1e-9";
  const Outcome outcome = run(generate + " -o some.txt");
  EXPECT_EQ(outcome.exit, 1);
  const std::size_t made = lines_of(read_file("some.txt")).size();
  EXPECT_GT(made, 1U);
  EXPECT_TRUE(contains(outcome.err, "gave up after making " + std::to_string(made) + " puzzles"));
  EXPECT_EQ(run(generate + " -j 1").out, read_file("some.txt"));
  EXPECT_EQ(run("nonagrid generate --clues 17 --seed 0 --timeout 0.001").out, "-\ttimeout\n");
}

TEST_F(Cli, MinimizeKeepsOneRowForEachPuzzle) {
  const Outcome outcome = run("nonagrid minimize", as_lines({kSolution, kAmbiguous, kClashing}));
  const std::vector<std::string> lines = lines_of(outcome.out);
  EXPECT_EQ(outcome.exit, 1);
  ASSERT_EQ(lines.size(), 3U);
  EXPECT_EQ(run("nonagrid solve " + lines[0]).out, kSolution + "\n");
  EXPECT_EQ(run("nonagrid minimize --check " + lines[0]).exit, 0);
  EXPECT_EQ(lines[1], "-\tmultiple");
  EXPECT_EQ(lines[2], "-\tconflict");
  EXPECT_NE(run("nonagrid minimize --seed 1 " + kSolution).out, lines[0] + "\n");
}

TEST_F(Cli, MinimizeNamesRedundantClues) {
  const Outcome outcome = run("nonagrid minimize --check 16" + kPuzzle.substr(2));
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_TRUE(outcome.out.starts_with("redundant\t"));
  EXPECT_TRUE(contains(outcome.out, "r1c2"));
}

}  // namespace
}  // namespace nonagrid::test
