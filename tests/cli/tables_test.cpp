#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

TEST_F(Cli, KeepsColumnsAndNamesItsOwnApart) {
  const std::string row = kPuzzle + R"(,old,"say ""hi"", twice")";
  run("nonagrid solve -o out.csv", as_lines({"Puzzle,Status,note", row}));
  EXPECT_EQ(read_file("out.csv"), as_lines({"Puzzle,Status,note,solution,nonagrid_status",
                                            row + "," + kSolution + ",unique"}));
}

TEST_F(Cli, KeepsTheColumnsOfABadRow) {
  EXPECT_EQ(run("nonagrid solve --format csv", "id;puzzle\n1,5;" + kPuzzle + "\n2;oops\n").out,
            as_lines({"id,puzzle,solution,status",
                      "\"1,5\"," + kPuzzle + "," + kSolution + ",unique", "2,oops,,malformed"}));
}

TEST_F(Cli, MatchesLaterInputsToTheFirstHeader) {
  write_file("a.csv", "id,puzzle\n1," + kPuzzle);
  write_file("b.csv", "puzzle,id\n" + kPuzzle + ",2");
  write_file("c.txt", kPuzzle);
  write_file("d.csv", "puzzle,author\n" + kPuzzle + ",me");
  const std::string rest = "," + kPuzzle + "," + kSolution + ",unique";
  EXPECT_EQ(run("nonagrid solve --format csv a.csv b.csv c.txt").out,
            as_lines({"id,puzzle,solution,status", "1" + rest, "2" + rest, rest}));

  const Outcome outcome = run("nonagrid solve a.csv d.csv -o out.csv");
  EXPECT_TRUE(contains(outcome.err, "d.csv: its columns differ"));
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_FALSE(std::filesystem::exists(folder_ / "out.csv"));
}

TEST_F(Cli, KeepsColumnsInJson) {
  const std::string ours =
      R"({"puzzle":")" + kPuzzle + R"(","status":"unique","solution":")" + kSolution + '"';
  EXPECT_EQ(run("nonagrid solve --format json", "id,puzzle,status\n007," + kPuzzle + ",old").out,
            ours + R"(,"id":"007","input_status":"old"})" + '\n');
  const std::string puzzle = R"("puzzle":")" + kPuzzle + '"';
  EXPECT_EQ(run("nonagrid solve --format json",
                as_lines({R"({"id":1,)" + puzzle + "}", "{" + puzzle + R"(,"tags":[1,null]})"}))
                .out,
            as_lines({ours + R"(,"id":1})", ours + R"(,"tags":[1,null]})"}));
  EXPECT_TRUE(contains(run("nonagrid trace --format json", "id,puzzle\n7," + kAmbiguous).out,
                       R"(,"id":"7"})"));
}

TEST_F(Cli, SetsAnOutdatedSolutionApart) {
  EXPECT_TRUE(contains(
      run("nonagrid canonical --format json", "puzzle,solution\n" + kPuzzle + "," + kSolution).out,
      R"("input_puzzle":")" + kPuzzle + R"(","input_solution":")" + kSolution));
}

TEST_F(Cli, NamesAKeyThatHasNoColumn) {
  const std::string start = R"({"puzzle":")" + kPuzzle + '"';
  EXPECT_TRUE(contains(
      run("nonagrid solve --format csv", as_lines({start + "}", start + R"(,"x":1})"})).err,
      "<stdin>:2: the key 'x' is left out"));
}

TEST_F(Cli, KeepsATableOfAnyKindAsCsv) {
  const std::string csv = as_lines({"id,puzzle,solution", "1," + kPuzzle + "," + kSolution});
  const std::string tsv = as_lines({"id\tpuzzle\tsolution", "1\t" + kPuzzle + "\t" + kSolution});
  const std::string object =
      R"({"id":1,"puzzle":")" + kPuzzle + R"(","solution":")" + kSolution + "\"}";
  const std::string shuffled = run("nonagrid shuffle --seed 1", csv).out;
  for (const std::string& table : {tsv, object}) {
    EXPECT_EQ(run("nonagrid dedupe --format csv", table).out, csv);
    EXPECT_EQ(run("nonagrid shuffle --seed 1 --format csv", table).out, shuffled);
  }
}

TEST_F(Cli, RecordsTheRulesOfATable) {
  for (const std::string name : {"puzzle", "quizzes"}) {
    const std::string table = "id," + name + "\n1," + repeated(".", 16) + "\n";
    EXPECT_EQ(run("nonagrid count --rules x --format csv | nonagrid count", table).out, "48\n");
  }
}

TEST_F(Cli, MakesNoFormulaOfText) {
  const std::string object = R"({"puzzle":")" + kPuzzle + R"(","note":"=1+1","score":-2.5})";
  EXPECT_TRUE(contains(run("nonagrid solve --format csv", object).out, ",'=1+1,-2.5,"));
}

}  // namespace
}  // namespace nonagrid::test
