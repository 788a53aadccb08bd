#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

TEST_F(Cli, CanonicalIsTheSameForEveryShuffle) {
  const std::string grids = as_lines({kPuzzle, kSolution, kClashing, std::string(81, '.')});
  const Outcome forms = run("nonagrid canonical", grids);
  EXPECT_EQ(forms.exit, 0);
  EXPECT_EQ(lines_of(forms.out).at(2), std::string(79, '.') + "11");
  EXPECT_EQ(run("nonagrid shuffle -n 5 | nonagrid canonical | uniq", grids).out, forms.out);
}

TEST_F(Cli, CanonicalSaysThatItIsForTheClassicGrid) {
  const Outcome outcome = run("nonagrid canonical --rules x " + kPuzzle);
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_TRUE(contains(outcome.err, "classic 9x9"));
}

TEST_F(Cli, ShuffleIsRepeatableAndDiffersByRow) {
  const std::string input = repeated(kPuzzle + "\n", 3000);
  const std::string shuffled = run("nonagrid shuffle --seed 1 -j 1", input).out;
  EXPECT_EQ(run("nonagrid shuffle --seed 1 -j 3", input).out, shuffled);
  EXPECT_EQ(lines_of(run("sort -u", shuffled).out).size(), 3000U);
  EXPECT_EQ(run("nonagrid shuffle --seed 1 -n 2 | sed -n 'p;n'", input).out, shuffled);
}

TEST_F(Cli, ShuffleMovesTheSolutionWithThePuzzleAndKeepsTheTable) {
  write_file("in.csv", "id;Puzzle;Solution;note\n7;" + kPuzzle + ";" + kSolution + ";\"a;b\"\n");
  EXPECT_EQ(run("nonagrid shuffle -n 2 in.csv -o out.csv").exit, 0);
  EXPECT_EQ(run("cut -d';' -f1,4- out.csv").out, "id;note\n7;\"a;b\"\n7;\"a;b\"\n");
  const std::string solutions = run("tail -n +2 out.csv | cut -d';' -f3").out;
  EXPECT_EQ(run("nonagrid solve out.csv").out, solutions);
  EXPECT_NE(lines_of(solutions).at(0), kSolution);
}

TEST_F(Cli, ShuffleLeavesARowWithAGarbledSolutionAsItWas) {
  const std::string table = "puzzle,solution\n" + kPuzzle + ",123\n";
  const Outcome outcome = run("nonagrid shuffle --seed 1", table);
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_EQ(outcome.out, table);
  EXPECT_TRUE(contains(outcome.err, ":2: the solution is unreadable"));
}

TEST_F(Cli, ShuffleTakesOtherSizes) {
  EXPECT_EQ(run("nonagrid generate --box 3x2 | nonagrid shuffle -n 3 | nonagrid count").out,
            "1\n1\n1\n");
}

TEST_F(Cli, DedupeKeepsTheFirstOfEachClass) {
  const std::string firsts = run("nonagrid generate -n 1500 --seed 4").out;
  const std::string copies = run("nonagrid shuffle -n 2", firsts).out;
  const Outcome outcome = run("nonagrid dedupe -j 3", firsts + copies);
  EXPECT_EQ(outcome.out, firsts);
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_TRUE(contains(outcome.err, "1500 distinct puzzles, 3000 repeats"));
}

TEST_F(Cli, DedupeFindsWhatLeaked) {
  run("nonagrid shuffle -o train.txt " + kPuzzle);
  const std::string leaked = "1," + kPuzzle + "\n", fair = "2," + kAmbiguous + "\n";
  write_file("test.csv", "id,puzzle\n" + leaked + fair + "3," + kAmbiguous + "\n");
  EXPECT_EQ(run("nonagrid dedupe test.csv --against train.txt").out, "id,puzzle\n" + fair);
  EXPECT_EQ(run("nonagrid dedupe test.csv --against train.txt --leaked").out,
            "id,puzzle\n" + leaked);
  EXPECT_EQ(run("nonagrid dedupe test.csv --against train.txt -o train.txt").exit, 2);
  EXPECT_EQ(run("nonagrid dedupe test.csv --against missing.txt").exit, 2);
}

}  // namespace
}  // namespace nonagrid::test
