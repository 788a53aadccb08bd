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

TEST_F(Cli, MakesNoFormulaOfText) {
  const std::string object = R"({"puzzle":")" + kPuzzle + R"(","note":"=1+1","score":-2.5})";
  EXPECT_TRUE(contains(run("nonagrid solve --format csv", object).out, ",'=1+1,-2.5,"));
}

}  // namespace
}  // namespace nonagrid::test
