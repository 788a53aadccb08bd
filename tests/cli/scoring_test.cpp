#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

const std::string kWrong = kSolution.substr(0, 79) + "45";

std::string json_row(const std::string& reply) {
  return R"({"puzzle": ")" + kPuzzle + R"(", "response": ")" + reply + "\"}";
}

TEST_F(Cli, ScoresWholeReplies) {
  const std::string rows =
      as_lines({json_row("The puzzle is " + kPuzzle + "\\nSo \\\\boxed{" + kSolution + "}"),
                json_row("<think>" + kSolution + "</think>**" + kWrong + "**"),
                json_row(kSolution + "\\nNo, it is " + kSolution.substr(0, 40))});
  const Outcome outcome = run("nonagrid check --answer-column response", rows);
  EXPECT_EQ(outcome.out, "correct\nconflict\nunreadable\n");
  EXPECT_TRUE(contains(outcome.err, "<stdin>:3: unreadable: the final grid has 40 cells"));
  EXPECT_TRUE(contains(outcome.err, "column scored: response\npuzzle accuracy: 33.33%"));
  EXPECT_TRUE(contains(run("nonagrid check --answer-column response --format json", rows).out,
                       R"("message":"the final grid has 40 cells, expected 81")"));

  write_file("replies.jsonl", rows);
  write_file("replies.csv", "id,response\n1,\"Rows 1, 2, 3:\n\n" + kSolution + "\"\n2,\n3,Sorry\n");
  const std::string puzzles = repeated(kPuzzle + "\n", 3);
  EXPECT_EQ(run("nonagrid check --answers replies.jsonl --answer-column response", puzzles).out,
            outcome.out);
  EXPECT_EQ(run("nonagrid check --answers replies.csv --answer-column response", puzzles).out,
            "correct\nunreadable\nunreadable\n");
}

TEST_F(Cli, TakesATextAsTheReplyToALonePuzzle) {
  const std::string command = "nonagrid check " + kPuzzle + " --answers -";
  const std::string start = as_lines({"The puzzle is", kPuzzle, "", "Try", kWrong, "No. So:"});
  const Outcome outcome = run(command, start + kSolution);
  EXPECT_EQ(outcome.out, "correct\n");
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(run(command, as_lines({"<think>", kSolution})).out, "unreadable\n");
  EXPECT_EQ(run(command, as_lines({"[THINK]", kSolution, "[/THINK]"})).out, "unreadable\n");
}

TEST_F(Cli, TakesAReplyFromEachLine) {
  write_file("p.txt", repeated("1.....2..3.....4\n", 3));
  for (const std::string reply : {"<answer>1243342143122134</answer>", "It is 1243342143122134.",
                                  "<answer>[[1,2,4,3],[3,4,2,1],[4,3,1,2],[2,1,3,4]]</answer>"}) {
    const std::string command = "nonagrid check p.txt --answers -";
    EXPECT_EQ(run(command, repeated(reply + "\n", 3)).out, repeated("correct\n", 3));
    EXPECT_EQ(run(command, as_lines({"<answer>no</answer>", reply, "No idea."})).out,
              "unreadable\ncorrect\nunreadable\n");
  }
}

TEST_F(Cli, DoesNotScoreTheSolutionsInPlaceOfThePredictions) {
  write_file("p.txt", kPuzzle);
  for (const std::string name : {"y_pred", "run7"}) {
    write_file("a.csv", as_lines({"puzzle,solution," + name,
                                  joined({kPuzzle, ",", kSolution, ",", kWrong})}));
    const Outcome outcome = run("nonagrid check p.txt --answers a.csv");
    EXPECT_NE(outcome.out, "correct\n");
    EXPECT_TRUE(contains(outcome.err, name));
    EXPECT_TRUE(contains(run("nonagrid check p.txt --answers a.csv --answer-column 3").err,
                         "column scored: " + name));
  }
}

TEST_F(Cli, CallsNoAnswerCorrectUnderRulesInProse) {
  const Outcome outcome =
      run("nonagrid check --answer-column response",
          R"({"rules": "Normal sudoku rules apply. Digits rise along thermometers.", )"
          R"("initial_board": "1...............", "response": "1432321441232341"})");
  EXPECT_EQ(outcome.out, "unverified\n");
  EXPECT_TRUE(contains(outcome.err, "puzzle accuracy: 0.00%"));
  EXPECT_EQ(outcome.exit, 1);
}

TEST_F(Cli, FindsTheAnswerInALineWithOtherGrids) {
  for (const std::string rules : {"jigsaw", "killer"}) {
    run("nonagrid generate --seed 1 -o p.txt --rules " + rules);
    EXPECT_EQ(run("nonagrid solve p.txt | nonagrid check p.txt --answers -").out, "correct\n");
  }
  write_file("p.txt", repeated(kPuzzle + "\n", 2));
  const std::string line = kPuzzle + " gives " + kSolution + " or rather " + kWrong;
  EXPECT_EQ(run("nonagrid check p.txt --answers -", as_lines({line, line})).out,
            "conflict\nconflict\n");
}

TEST_F(Cli, SaysHowAGridAmongTheAnswersIsDamaged) {
  const Outcome outcome =
      run("fold -w9 | sed 3s/.// | nonagrid check --answers - " + kPuzzle, kSolution);
  EXPECT_EQ(outcome.out, "unreadable\n");
  EXPECT_TRUE(contains(outcome.err, "row 3 has 8 cells"));
}

TEST_F(Cli, RefusesAnswersInAnotherOrder) {
  write_file("p.csv", "custom_id,puzzle\na," + kPuzzle + "\nb," + kPuzzle + "\n");
  const auto answers = [](const std::string& first, const std::string& second) {
    return as_lines({"custom_id,response", first + "," + kSolution, second + "," + kSolution});
  };
  EXPECT_EQ(run("nonagrid check p.csv --format line --answers -", answers("a", "b")).out,
            "correct\ncorrect\n");
  const Outcome outcome = run("nonagrid check p.csv --answers -", answers("b", "a"));
  EXPECT_EQ(outcome.exit, 2);
  EXPECT_TRUE(contains(outcome.err, "answer 1 and puzzle 1 differ in 'custom_id'"));
}

TEST_F(Cli, ReadsAnswersAtTheSizeOfTheirPuzzles) {
  write_file("p.txt",
             ".Shape~5x5.NoBoxes.Jigsaw~0111100122300223344233444.~R1C2_3~R2C5_4~R4C2_1~R4C4_2.");
  EXPECT_EQ(run("nonagrid check p.txt --answers -", "2354115234543123142542153\n").out,
            "correct\n");
  EXPECT_EQ(run("nonagrid solve p.txt | nonagrid check p.txt --answers -").out, "correct\n");
}

}  // namespace
}  // namespace nonagrid::test
