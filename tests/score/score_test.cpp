#include "nonagrid/score.hpp"

#include <gtest/gtest.h>

#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

const Puzzle kPosed = puzzle_of(kEscargot);
constexpr int kBlanks = 58;

std::string answer_with(std::size_t cell, std::string_view cells) {
  return "So: " + std::string(kEscargotSolution).replace(cell, cells.size(), cells);
}

TEST(Score, SaysWhatIsWrong) {
  const Score clash = score(kPosed, answer_with(1, "1"));
  EXPECT_EQ(clash.verdict, Verdict::conflict);

  EXPECT_FALSE(clash.valid);
  EXPECT_EQ(clash.wrong, std::vector<Cell>{1});
  EXPECT_EQ(clash.solution.grid, grid_of(kEscargotSolution));

  const Score erased = score(kPosed, answer_with(0, "0"));
  EXPECT_EQ(erased.verdict, Verdict::clue_changed);
  EXPECT_TRUE(erased.valid);
  EXPECT_EQ(score(kPosed, "no").wrong.size(), 81U);
}

TEST(Score, IsNeverCorrectUnderRulesThatWereNotApplied) {
  Puzzle puzzle = kPosed;
  puzzle.unapplied_rules = "Digits rise along thermometers.";
  const Score result = score(puzzle, kEscargotSolution);
  EXPECT_EQ(result.verdict, Verdict::unverified);
  EXPECT_FALSE(result.solution.grid);
  EXPECT_EQ(judge(puzzle, answer_with(1, "1")), Verdict::conflict);
  EXPECT_EQ(reward(puzzle, kEscargotSolution, true), 0);
}

TEST(Accuracy, CountsPuzzlesAndCells) {
  Accuracy accuracy;
  for (const std::string& reply : {answer_with(0, ""), answer_with(0, "61"), std::string("no")}) {
    accuracy.add(kPosed, score(kPosed, reply));
  }
  EXPECT_EQ(accuracy.summary(),
            (std::vector<std::string>{
                "puzzle accuracy: 33.33% (1 of 3)",
                "cell accuracy: 65.84% (160 of 243); without the clues, 66.09% (115 of 174)"}));
}

TEST(Reward, IsAllOrNothingByDefault) {
  EXPECT_EQ(reward(kPosed, answer_with(0, "")), 1);
  EXPECT_EQ(reward(kPosed, answer_with(1, ".")), 0);
}

TEST(Reward, GivesPartialCreditForProgressAlone) {
  EXPECT_EQ(reward(kPosed, answer_with(0, ""), true), 1);
  EXPECT_DOUBLE_EQ(reward(kPosed, answer_with(1, "."), true), (kBlanks - 1.0) / kBlanks);
  EXPECT_DOUBLE_EQ(reward(kPosed, answer_with(1, "2"), true), (kBlanks - 2.0) / kBlanks);
  EXPECT_EQ(reward(kPosed, kEscargot, true), 0);
  EXPECT_EQ(reward(kPosed, answer_with(0, "2"), true), 0);
  for (char guess = '1'; guess <= '9'; guess++) {
    std::string reply(kEscargot);
    std::ranges::replace(reply, '.', guess);
    EXPECT_EQ(reward(kPosed, reply, true), 0);
  }
}

}  // namespace
}  // namespace nonagrid::test
