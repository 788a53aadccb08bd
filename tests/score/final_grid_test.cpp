#include <gtest/gtest.h>

#include "nonagrid/read.hpp"
#include "nonagrid/score.hpp"
#include "score/replies.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

const Grid kClues = grid_of(kEscargot);
const Grid kAnswer = grid_of(kEscargotSolution);
const std::string kLine(kEscargotSolution);
const std::string kBlock = written(rows_of(kAnswer), kSpaced);

// The grid's cells, or else the cause.
std::string found(const std::string& reply) {
  const FinalGrid result = find_final_grid(reply, {kClues});
  EXPECT_NE(result.grid.has_value(), !result.cause.empty());
  return result.grid ? text_of(*result.grid) : result.cause;
}

Grid wrong_answer() {
  Grid grid = kAnswer;
  std::swap(grid[79], grid[80]);
  return grid;
}

std::string listing(std::string_view row_style, const Grid& grid) {
  return written(rows_of(grid), {"", row_style, "\n", ", "});
}

std::vector<std::string> things_said_before() {
  const std::string puzzle = written(rows_of(kClues, {}, "_"), kSpaced);
  const std::string draft = written(rows_of(wrong_answer()), kSpaced);
  return {"",
          "The answer is ",
          "The 9x9 puzzle is:\n" + puzzle + "\nRow 1 needs 2, 3, 4, 5, 6, 8.\n\n## Solution\n",
          puzzle + "\n\n",
          "<think>\nTry\n" + draft + "\nNo: r9c8 < 5, and r1c1 > 0.\n</think>\n\n",
          "so 5 goes in box 6.\n" + draft + "\n</think>",
          "Attempt 1:\n" + draft.substr(0, 90) + "\nAttempt 2:\n",
          draft + "\nWait, that fails in column 8. Final answer: ",
          "I will use <answer></answer> tags, and digits 1, 2, 3, 4, 5, 6, 7, 8, 9:\n"};
}

std::vector<std::string> things_said_after() {
  Grid columns;
  Grid boxes;
  Grid entries;
  for (Cell cell = 0; cell < 81; cell++) {
    entries[cell] = kAnswer[cell] - kClues[cell];
    columns[cell % 9 * 9 + cell / 9] = kAnswer[cell];
    boxes[kClassicShape.box_of(cell) * 9 + cell / 9 % 3 * 3 + cell % 3] = kAnswer[cell];
  }
  return {"",
          "\nEach row, column and 3x3 box has 1, 2, 3, 4, 5, 6, 7, 8, 9",
          "\n\n---\n\nAll 81 cells are filled with the digits 1-9. Enjoy :)",
          "\n\nThe solution is unique. Confidence: 95",
          "\n\nRow 1 check: 1 6 2 8 5 7 4 9 3 ✓",
          "\n\nFor example, the first row is 162857493.",
          "\n\n1+2+3+4+5+6+7+8+9 = 45",
          "\n\nSolved on 2024-05-17 at 12:30:45, in run 123456789012",
          "\n\nExplanation:",
          "\n\nLet me verify the solution:",
          "\n\nCheck:\n" + listing("Row {1}: {0} ✓", kAnswer).substr(0, 200),
          "\n\nThe columns read:\n" + written(rows_of(columns), kSpaced),
          "\n\nWe began with\nRow 1: 1 _ _ _ _ 7 _ 9 _\nRow 2: _ 3 _ _ 2 _ _ _ 8\nand went on.",
          "\n\nTime: 0.0034218760013580322",
          "\n\nVerification\n\n**Rows:**\n" + listing("Row {1}: {0} ✓", kAnswer).substr(0, 200),
          "\n\nI filled in:\n" + written(rows_of(entries), kSpaced),
          "\n\nSource\n\n[1]",
          "\n\nThe puzzle was:\n" + written(rows_of(kClues), kSpaced),
          "\n\nCheck:\n- Row 1: 1,6,2,8,5,7,4,9,3 ✓\n- Row 2: 5,3,4,1,2,9,6,7,8 ✓\nand so on.",
          "\n\nThe top left box is\n1 6 2\n5 3 4\n7 8 9\nwhich is fine.",
          "\n\nVerify.\n" + listing("Row {1}: {0} (1-9 ✓)", kAnswer) + "\n" +
              listing("Column {1}: {0} → 1,2,3,4,5,6,7,8,9", columns),
          "\n\nColumns\n" + listing("{1}. {0}", columns) + "\nBoxes\n" + listing("Top: {0}", boxes),
          "\n\nHow:\n1. Row 1 lacked 2, 3, 4, 5, 6, 8.\n2. Row 2 lacked 1, 4, 5, 6, 7, 9."};
}

TEST(FinalGrid, IsFoundInEveryStyleWhateverSurroundsIt) {
  for (const Style& style : kStyles) {
    const std::string grid = written(rows_of(kAnswer), style);
    for (const std::string& before : things_said_before()) {
      // A list or a table starts on a line of its own.
      const bool is_inline = before.ends_with(' ') && grid.find('\n') == std::string::npos;
      for (const std::string& after : things_said_after()) {
        const std::string reply = joined({before, (is_inline ? "" : "\n"), grid, after});
        ASSERT_EQ(found(reply), kLine) << reply;
      }
    }
  }
}

TEST(FinalGrid, IsTheLastEvenIfAnEarlierOneIsRight) {
  for (const Style& style : kStyles) {
    const std::string reply = kBlock + "\nNo.\n" + written(rows_of(wrong_answer()), style);
    EXPECT_EQ(found(reply), text_of(wrong_answer())) << reply;
  }
  EXPECT_EQ(found(kBlock + "\n" + written(rows_of(wrong_answer()), kSpaced)),
            text_of(wrong_answer()));
  Rows swapped = rows_of(kAnswer);
  std::swap(swapped[0], swapped[1]);
  EXPECT_EQ(found(kBlock + "\nOr\n" + written(swapped, {"", "Row {1}: {0}", "\n", ""})),
            kLine.substr(9, 9) + kLine.substr(0, 9) + kLine.substr(18));
}

TEST(FinalGrid, ThatIsDamagedHidesAnEarlierOne) {
  for (const Style& style : kStyles) {
    for (int row = 0; row < 9; row++) {
      std::vector<Rows> damaged(5, rows_of(kAnswer));
      damaged[0].erase(damaged[0].begin() + row);
      damaged[1][row].pop_back();
      damaged[2][row].insert(damaged[2][row].begin(), damaged[2][row][0]);
      damaged[3][row][row] = "Q";
      damaged[4].insert(damaged[4].begin() + row, Rows::value_type(damaged[4][row]));
      for (const Rows& rows : damaged) {
        for (const std::string after : {"", "\nI hope that helps."}) {
          const std::string reply = joined({kBlock, "\nSo we get:\n", written(rows, style), after});
          ASSERT_NE(found(reply), kLine) << reply;
        }
      }
    }
  }
}

TEST(FinalGrid, ThatIsCutShortHidesAnEarlierOne) {
  for (const Style& style : kStyles) {
    const std::string grid = written(rows_of(kAnswer), style);
    const std::string cells = written(Rows(9, Rows::value_type(9, "@")), style);
    for (std::size_t size = cells.find('@') + 1; size <= cells.rfind('@'); size++) {
      // Up to there, a few rows and then a word read like a check of the earlier grid.
      const std::size_t doubtful = cells.size() / (style.between_rows.ends_with(".\n") ? 2 : 4);
      if ((grid[size] & 0xC0) == 0x80) continue;  // Not inside a character.
      if (size < doubtful && cells[size - 1] != '@') continue;
      const std::string reply = kBlock + "\nFinal answer:\n" + grid.substr(0, size);
      ASSERT_NE(found(reply), kLine) << reply;
    }
  }
}

TEST(FinalGrid, ThatIsGivenUpOrCorrectedHidesAnEarlierOne) {
  const std::string rows = "Row 1: 162857493\nRow 2: 534129678\n";
  for (const std::string& after :
       {"That is wrong. Final answer:\n" + rows + "I cannot finish the rest.",
        "The check passed\nSolution:\n" + rows + "(the other rows are left out)",
        std::string("Correction: row 9 should be 8 9 7 2 6 1 3 4 5."),
        std::string("Correction: the last row should be 8 9 7 2 6 1 3 4 5."),
        std::string("Sorry, it ends in 897261345, not that."),
        std::string("After a check, the final answer is"),
        std::string("The check fails. The corrected grid:")}) {
    EXPECT_FALSE(find_final_grid(joined({kBlock, "\n", after}), {kClues}).grid) << after;
  }
}

TEST(FinalGrid, MayBeBesideThePuzzleOrHaveProseAmongItsCells) {
  for (const Grid& grid : {kAnswer, wrong_answer()}) {
    Rows beside = rows_of(kClues);
    Rows with_and = rows_of(grid);
    for (int row = 0; row < 9; row++) {
      beside[row].insert(beside[row].end(), with_and[row].begin(), with_and[row].end());
      with_and[row].back().insert(0, "and ");
    }
    for (const std::string& reply :
         {written(beside, kSpaced), written(beside, {"", "| {1} | {0} |", "\n", " | "}),
          written(with_and, {"", "Row {1}: {0}.", "\n", ", "}),
          written(rows_of(grid), {"", "{0}", "\n", " ", "", "{}", " ", "\nThe next band:\n"})}) {
      EXPECT_EQ(found(joined({kBlock, "\nSo:\n", reply})), text_of(grid)) << reply;
    }
  }
  EXPECT_FALSE(find_final_grid(listing("{0}  {0}", kAnswer), {kClues}).grid);
}

TEST(FinalGrid, MayBeADocument) {
  const std::string cells =
      written(rows_of(kAnswer), {"[", "[{0}]", ",", ",", "]", R"({{"value":{},"given":true}})"});
  EXPECT_EQ(found(R"({"size":9,"grid":)" + cells + "}"), kLine);
  const auto lists = [](const Grid& grid) {
    return written(rows_of(grid, {}, "0"), {"[", "[{0}]", ",", ",", "]"});
  };
  const std::string ipuz =
      R"({"version":"http://ipuz.org/v2","kind":["http://ipuz.org/sudoku#1"],"puzzle":)" +
      lists(kClues);
  EXPECT_EQ(found(ipuz + R"(,"solution":)" + lists(kAnswer) + "}"), kLine);
  EXPECT_EQ(found(ipuz + R"(,"saved":)" + lists(wrong_answer()) + R"(,"solution":)" +
                  lists(kAnswer) + "}"),
            text_of(wrong_answer()));
}

TEST(FinalGrid, MayHaveEmptyCells) {
  Grid partial = kAnswer;
  for (const Cell cell : {1, 2, 12, 40, 79, 80}) partial[cell] = 0;
  for (const std::string_view blank : {".", "0", "_", "?", "*", "-", "x", "·"}) {
    for (const Style& style :
         {kSpaced, Style{"", "{0}", "", ""}, Style{"", "Row {1}: {0}", "\n", ""},
          Style{"| {} |\n|-|\n", "| {1} | {0} |", "\n", " | "}}) {
      for (const Grid& grid : {partial, kClues}) {
        const std::string reply = "I got this far:\n" + written(rows_of(grid, {}, blank), style);
        ASSERT_EQ(found(reply), text_of(grid)) << reply;
      }
    }
  }
  EXPECT_EQ(found(written(rows_of(partial, {}, " "), {"", "| {0} |", "\n", " | "})),
            text_of(partial));
  EXPECT_EQ(found(written(rows_of(partial, {}, "null"), {"[", "[{0}]", ",", ",", "]"})),
            text_of(partial));
}

TEST(FinalGrid, IsFoundAtEverySizeAndInAnySymbols) {
  const std::pair<Shape, std::string_view> kinds[] = {{{2, 2}, ""},
                                                      {{1, 5}, ""},
                                                      {{2, 3}, ""},
                                                      {{3, 3}, "DOWNRIGHT"},
                                                      {{3, 3}, "012345678"},
                                                      {{3, 4}, ""},
                                                      {{4, 4}, ""},
                                                      {{4, 4}, "123456789ABCDEFG"},
                                                      {{4, 4}, "0123456789ABCDEF"},
                                                      {{4, 4}, "ABCDEFGHIJKLMNOP"},
                                                      {{5, 5}, "ABCDEFGHIJKLMNOPQRSTUVWXY"},
                                                      {{6, 6}, ""}};
  for (const auto& [shape, symbols] : kinds) {
    for (const int shift : {0, 1}) {
      Grid grid(shape);
      Grid clues(shape);
      for (Cell cell = 0; cell < grid.size(); cell++) {
        const int row = shape.row_of(cell);
        grid[cell] =
            (row * shape.box_columns + row / shape.box_rows + cell + shift) % shape.side() + 1;
        if (cell % 3 == 0) clues[cell] = grid[cell];
      }
      for (const Style& style : kStyles) {
        if (!symbols.empty() && style.cell == "{}.0") continue;
        if (symbols.empty() ? shape.side() > 9 && style.between_cells.empty() : style.has_header())
          continue;
        const std::string reply = "A puzzle I face:\n" + written(rows_of(clues, symbols), kSpaced) +
                                  "\nHere is a solution:\n" +
                                  written(rows_of(grid, symbols), style, shape) + "\nI had a go.";
        ASSERT_TRUE(find_final_grid(reply, {clues}, symbols).grid == grid) << reply;
      }
      if (symbols.starts_with('0')) continue;
      const std::string in_numbers = written(rows_of(clues, symbols), kSpaced) + "\nIn numbers:\n" +
                                     written(rows_of(grid), kSpaced);
      ASSERT_TRUE(find_final_grid(in_numbers, {clues}, symbols).grid == grid) << in_numbers;
    }
  }
}

TEST(FinalGrid, IsNotTheRegionsOfAJigsaw) {
  const Grid clues(Shape{1, 5});
  const std::string rules = ".Shape~5x5.NoBoxes.Jigsaw~0111100122300223344233444.";
  const std::string cells = "2354115234543123142542153";
  EXPECT_EQ(text_of(find_final_grid(cells + "\t" + rules, {clues}).grid.value()), cells);
  EXPECT_EQ(text_of(find_final_grid(rules + "~R1C2_3.", {clues}).grid.value()),
            ".3" + std::string(23, '.'));
  const Puzzle jigsaw = read_puzzle(rules);
  for (const std::string after :
       {"01111\n00122\n30022\n33442\n33444", "12222\n11233\n41133\n44553\n44555"}) {
    EXPECT_EQ(
        text_of(find_final_grid(joined({cells, "\nThe regions:\n", after}), jigsaw).grid.value()),
        cells);
  }
}

TEST(FinalGrid, ObeysTags) {
  const std::string wrong = text_of(wrong_answer());
  EXPECT_EQ(found("<answer>" + kLine + "</answer> and not " + wrong), kLine);
  EXPECT_EQ(found("<answer>" + kLine + "</answer> Oops. <answer>" + wrong + "</answer>"), wrong);
  EXPECT_EQ(found(kLine + "<think>or " + wrong + "?</think>"), kLine);
  EXPECT_EQ(found(kLine + " goes in the <answer> tags, or `<think>`."), kLine);
  EXPECT_EQ(found("<think>Hmm. <answer>" + kLine + "</answer>"), kLine);
}

TEST(FinalGrid, MayBeAnnouncedAfterTheTags) {
  const std::string tagged = "<answer>" + kLine + "</answer>";
  const std::string wrong = text_of(wrong_answer());
  for (const std::string words : {" Wait, wrong. Final answer: ", "\nNo, the solution is\n"}) {
    EXPECT_EQ(found(joined({tagged, words, wrong})), wrong);
    EXPECT_EQ(found(joined({tagged, words, wrong.substr(0, 40)})),
              "the final grid has 40 cells, expected 81");
  }
  EXPECT_EQ(found(tagged + " Singles gave this grid: 0" + kLine.substr(1)), kLine);
}

TEST(FinalGrid, IsNotInAnEmptyPairOfTags) {
  for (const std::string inside : {"", "\n", "...", " and "}) {
    EXPECT_EQ(found(joined({"<answer>", kLine, "</answer> I used <answer>", inside, "</answer>."})),
              kLine);
  }
}

TEST(FinalGrid, IsNeverInReasoning) {
  const std::pair<std::string, std::string> tags[] = {
      {"[THINK]", "[/THINK]"},
      {"◁think▷", "◁/think▷"},
      {"<seed:think>", "</seed:think>"},
      {"<Analysis depth=\"2\">", "</Analysis>"},
      {"<|begin_of_thought|>", "<|end_of_thought|>"},
      {"<|START_THINKING|>", "<|END_THINKING|>"},
      {"<|channel>thought\n", "<channel|>"},
      {"<|channel|>analysis<|message|>", "<|end|><|start|>assistant<|channel|>final<|message|>"}};
  const std::string wrong = text_of(wrong_answer());
  for (const auto& [open, close] : tags) {
    EXPECT_EQ(found(joined({open, kLine, close, "I cannot solve it."})), "the reply has no grid")
        << open;
    EXPECT_EQ(found(open + kLine), "the reply ends inside its reasoning") << open;
    EXPECT_EQ(found(kLine + close), "the reply has no grid after its reasoning") << open;
    EXPECT_EQ(found(joined({open, wrong, close, kLine})), kLine) << open;
  }
  EXPECT_EQ(found("[Reasoning]\nSingles.\n[Answer]\n" + kBlock), kLine);
}

TEST(FinalGrid, HasOneDigitInEachCell) {
  for (const Style& style : {kSpaced, Style{"[", "[{0}]", ",", ",", "]"},
                             Style{"", "| {0} |", "\n", " | "}, Style{"", "{0}", "\\\\", " & "}}) {
    for (int row = 0; row < 9; row++) {
      for (int column = 1; column < 9; column++) {
        Rows rows = rows_of(kAnswer);
        rows[row][column].insert(0, "-");
        EXPECT_NE(found(written(rows, style)), kLine) << written(rows, style);
        for (const std::string joint : {"", "."}) {
          rows = rows_of(kAnswer);
          rows[row][column - 1] += joint + rows[row][column];
          rows[row].erase(rows[row].begin() + column);
          EXPECT_NE(found(written(rows, style)), kLine) << written(rows, style);
        }
      }
    }
  }
  const Puzzle small = read_puzzle("1.....2..3.....4");
  for (const std::string row : {"1,243", "12,43", "1,-2,4,3", "-1,2,4,3"}) {
    EXPECT_EQ(judge(small, "[[" + row + "],[3,4,2,1],[4,3,1,2],[2,1,3,4]]"), Verdict::unreadable);
  }
  const std::string grouped =
      written(rows_of(kAnswer), {"1 2 3 4 5 6 7 8 9\n", "{1} | {0}", "\n", "", "", "{}", " "});
  EXPECT_EQ(found(grouped), kLine);
  EXPECT_EQ(found(written(rows_of(kClues, {}, "0"), kSpaced) + "\n\n" +
                  written(rows_of(kAnswer), {"", "{0}", "\n", ""})),
            kLine);
}

TEST(FinalGrid, ThatIsAbsentHasACause) {
  EXPECT_EQ(found(" \n"), "the answer is missing");
  EXPECT_EQ(found("I cannot solve a 9x9 with 23 clues."), "the reply has no grid");
  EXPECT_EQ(found("<think>" + kBlock), "the reply ends inside its reasoning");
  EXPECT_EQ(found("<think>" + kBlock + "</think>Sorry."), "the reply has no grid");
  EXPECT_EQ(found(kBlock + "</think>Sorry."), "the reply has no grid after its reasoning");
  EXPECT_EQ(found(kBlock + "\n<answer>unsolvable</answer>"), "the answer tags hold no grid");
  EXPECT_EQ(found(kBlock + "\nIt should be:\n```"), "the reply ends before its final grid");
  EXPECT_EQ(found(kBlock + "\nThe final answer is"), "the reply ends before its final grid");
  EXPECT_EQ(found(kLine + " or \\boxed{162"), "the reply ends before its final grid");
  EXPECT_EQ(found(kLine + kLine), "the final grid has 162 cells, expected 81");
  EXPECT_EQ(found(kLine + ". No, it is:\n162857493"), "the final grid has 9 cells, expected 81");
  EXPECT_EQ(found(kLine.substr(1)), "the final grid has 80 cells, expected 81");
  EXPECT_EQ(found(kBlock.substr(0, 36) + kBlock.substr(38)),
            "row 3 of the final grid has 8 cells, expected 9");
  EXPECT_EQ(found("1Q" + kLine.substr(2)),
            "r1c2 of the final grid is not one of the puzzle's digits");
}

TEST(FinalGrid, SurvivesAnyText) {
  Random random(1);
  std::string pool = kBlock + "<think></think></answer>\\\\[2pt]\xff\xe2 (5) 1-9 ";
  for (const Style& style : kStyles) pool += written(rows_of(kClues), style);
  for (int round = 0; round < 3000; round++) {
    std::string reply;
    for (int part = 0; part < 12; part++)
      reply += pool.substr(random.below(pool.size()), random.below(60));
    const Grid clues(Shape::for_side(1 + round % 16));
    const FinalGrid result = find_final_grid(reply, {clues});
    ASSERT_TRUE(result.grid ? std::ranges::max(*result.grid) <= clues.side()
                            : !result.cause.empty());
  }
}

}  // namespace
}  // namespace nonagrid::test
