#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

std::string solution_with(int cell, char symbol) {
  std::string grid = kSolution;
  grid[cell] = symbol;
  return grid;
}

TEST_F(Cli, ChecksGridsAsTheyStand) {
  const Outcome outcome = run("nonagrid check", as_lines({kSolution, kUnsolvable, kClashing}));
  EXPECT_EQ(outcome.out, "solved\nincomplete\nconflict\n");
  EXPECT_TRUE(contains(outcome.err, "<stdin>:3: r1c1 and r1c2"));
  EXPECT_EQ(outcome.exit, 1);
  EXPECT_EQ(run("nonagrid check", kSolution).exit, 0);
}

TEST_F(Cli, JudgesAFileOfAnswers) {
  write_file("answers.txt", as_lines({"I cannot solve this", solution_with(0, '6'),
                                      solution_with(1, '1'), solution_with(1, '.'), kSolution}));
  const Outcome outcome = run("nonagrid check --answers answers.txt", repeated(kPuzzle + "\n", 5));
  EXPECT_EQ(outcome.out, "unreadable\nclue-changed\nconflict\nincomplete\ncorrect\n");
  EXPECT_TRUE(contains(outcome.err, "puzzle accuracy: 20.00% (1 of 5)"));
  EXPECT_TRUE(contains(outcome.err, "cell accuracy: 79.25% (321 of 405)"));
  EXPECT_EQ(outcome.exit, 1);
}

TEST_F(Cli, TakesEverySolutionAsCorrect) {
  write_file("p.txt", as_lines({kAmbiguous, kAmbiguous}));
  const Outcome outcome =
      run("nonagrid count --list " + kAmbiguous + " | nonagrid check p.txt --answers -");
  EXPECT_EQ(outcome.out, "correct\ncorrect\n");
  EXPECT_TRUE(contains(outcome.err, "cell accuracy: 100.00%"));
  EXPECT_EQ(outcome.exit, 0);
}

TEST_F(Cli, KeepsAnswersInStepAcrossThreads) {
  write_file("answers.txt", repeated(as_lines({kSolution, kAmbiguousFirst, kAmbiguousFirst}), 700));
  const Outcome outcome = run("nonagrid check -j 4 --answers answers.txt",
                              repeated(as_lines({kPuzzle, kAmbiguous, kAmbiguous}), 700));
  EXPECT_TRUE(contains(outcome.err, "(2100 of 2100)"));
}

TEST_F(Cli, SaysWhenAnswersAndPuzzlesDoNotPairUp) {
  write_file("two.txt", as_lines({kSolution, kSolution}));
  const Outcome few = run("nonagrid check --answers two.txt", repeated(kPuzzle + "\n", 3));
  EXPECT_EQ(few.out, "correct\ncorrect\nunreadable\n");
  EXPECT_TRUE(contains(few.err, "2 answers for 3 puzzles"));
  const Outcome many = run("nonagrid check --answers two.txt", kPuzzle);
  EXPECT_TRUE(contains(many.err, "2 answers for 1 puzzle"));
  EXPECT_EQ(many.exit, 2);
}

TEST_F(Cli, TakesABlankLineForAnAnswerOnlyIfOneIsMissing) {
  const std::string puzzles = as_lines({kPuzzle, kAmbiguous, kPuzzle, kAmbiguous});
  write_file("puzzles.txt", puzzles);
  const std::string gapped = as_lines({"", kAmbiguousFirst, "", kAmbiguousFirst});
  for (const std::string& answers : {gapped, "prediction\n" + gapped, gapped + "\n"}) {
    write_file("answers.txt", answers);
    for (const std::string input : {"puzzles.txt", "-"}) {
      EXPECT_EQ(run("cat | nonagrid check --answers answers.txt " + input, puzzles).out,
                "unreadable\ncorrect\nunreadable\ncorrect\n");
    }
  }
  write_file("short.txt", as_lines({"# run 1", kSolution, kAmbiguousFirst, kSolution}));
  EXPECT_EQ(run("nonagrid check --answers short.txt", puzzles).out,
            repeated("correct\n", 3) + "unreadable\n");
  write_file("spaced.txt", repeated(kSolution + "\n\n" + kAmbiguousFirst + "\n\n", 2));
  EXPECT_EQ(run("nonagrid check --answers spaced.txt", puzzles).out, repeated("correct\n", 4));
  for (const std::string command :
       {"cat | nonagrid check puzzles.txt --answers -",
        "gzip > a.gz; nonagrid check <(cat puzzles.txt) --answers <(cat a.gz)"}) {
    EXPECT_EQ(run(command, gapped).out, "unreadable\ncorrect\nunreadable\ncorrect\n");
  }
}

TEST_F(Cli, NamesTheBoxesUnderWhichAGridIsSolved) {
  EXPECT_TRUE(
      contains(run("nonagrid check 245163653214314652126345431526562431").err, "--box 3x2"));
}

TEST_F(Cli, SaysHowSymbolsAreNumbered) {
  EXPECT_TRUE(contains(run("nonagrid check --symbols 0-8", "00" + repeated(".", 79)).err,
                       "both hold 1 in row 1 (digits are numbered from 0 = 1 to 8 = 9)"));
}

TEST_F(Cli, JudgesAColumn) {
  const std::string table = as_lines({"puzzle,solution,guess", kPuzzle + "," + kSolution + ",sorry",
                                      kPuzzle + "," + kSolution + "," + kSolution});
  EXPECT_EQ(run("nonagrid check --answer-column guess", table).out, "unreadable\ncorrect\n");
  EXPECT_EQ(run("nonagrid check --answer-column nothing", table).exit, 2);
}

TEST_F(Cli, ShowsTheSolutionBesideAWrongAnswer) {
  const std::string command = "nonagrid check " + kPuzzle + " --answers " + solution_with(1, '.');
  const std::string drawn = run(command + " --format grid").out;
  EXPECT_TRUE(contains(drawn, "not filled, and it is valid"));
  EXPECT_TRUE(contains(drawn, "│ [1]  .   2  │"));
  EXPECT_TRUE(contains(drawn, "│ [1]  6*  2  │"));
  EXPECT_TRUE(contains(run(command + " --format json").out,
                       R"("filled":false,"valid":true,"wrong_cells":1,"true_solution":")" +
                           kSolution + R"(","differences":["r1c2"])"));
}

}  // namespace
}  // namespace nonagrid::test
