// Rules that come beside a grid: applied where they can be, and otherwise kept.
#include "io/reading.hpp"
#include "io/rules_mention.hpp"
#include "io/rules_text.hpp"

namespace nonagrid::test {
namespace {

const std::string kLayout =
    "111123333111223333144222223144255666445555666445777688945577668999977888999977888";

TEST(RulesText, ThatRestatesThePlainRulesDoesNotCount) {
  for (const char* text :
       {"", "[]", "Normal sudoku rules apply.", "\"Standard 9x9 Sudoku rules apply\"",
        "Place the digits 1-9 once each into every row, column and 3×3 box.",
        "Digits must not repeat in any row, column or box."}) {
    EXPECT_FALSE(io::states_further_rules(text)) << text;
  }
  for (const char* text :
       {"Normal sudoku rules apply. Digits rise along a thermometer.", "anti-knight", "No boxes.",
        "Normal sudoku rules do not apply.", "Digits can repeat in a box.", "Row 1 contains a 5.",
        "Цифры на диагоналях разные"}) {
    EXPECT_TRUE(io::states_further_rules(text)) << text;
  }
}

TEST(RulesText, IsToldFromOrdinaryProseByItsWords) {
  for (const char* text :
       {"This is Sudoku X.", "Rules: no two adjacent cells may be consecutive.",
        "The first cell must be even.", "The four corners must be even.",
        "Extra rule: r1c1 + r1c2 = 10.", "Equal digits may not touch.", "Region 1: r1c1, r1c2",
        "Each cage sum = its clue.", "Diagonally adjacent cells differ."}) {
    EXPECT_EQ(io::mentioned_rules(joined({"Solve this. ", text})), text);
  }
  for (const char* text :
       {"This one is a real killer, even for me.", "It has diagonal symmetry.",
        "It has 30 clues in total.", "Each position must hold a digit, even if it is hard.",
        "A classic sudoku, with no diagonal or extra constraints.", "Each row must sum to 45.",
        "The answer must be 81 consecutive digits.", "Adjacent cells are separated by spaces."}) {
    EXPECT_EQ(io::mentioned_rules(text), "") << text;
  }
  EXPECT_FALSE(io::states_further_rules(
      "1. Keep the clues. 2. No digit may repeat in a row. 3. Output only the grid."));
  EXPECT_TRUE(io::states_further_rules("The clues in the cages must be their sums."));
  EXPECT_TRUE(io::states_further_rules("Clues outside show how many skyscrapers are seen."));
  EXPECT_TRUE(io::states_further_rules("Blank cages have distinct digits."));
  EXPECT_TRUE(io::states_further_rules("You must put a 5 on each grey line."));
}

TEST(RulesText, StaysWithItsPuzzle) {
  const std::string tagged = kSecond + " unapplied_rules=\"Knights differ\"";
  for (const char* text : {
           "puzzle,rules\n$1,Normal sudoku rules apply\n$2,Knights differ\n",
           "id,puzzle,unapplied_rules\n1,$1,\n2,$2,Knights differ\n",
           "{\"puzzle\":\"$1\"}\n{\"puzzle\":\"$2\",\"unapplied_rules\":\"Knights differ\"}\n",
           R"([{"all": ["$1"]}, {"rules": "Knights differ", "all": ["$2"]}])",
           "$1\nRules: Knights differ\n$2\n",
       }) {
    EXPECT_EQ(read_summaries(filled_in(text)), (Texts{kFirst, tagged})) << text;
  }
}

TEST(RulesText, IsFoundWhereverItIsLabelled) {
  for (const char* text :
       {"Rules: Normal sudoku rules apply.\nKnights differ\n$1",
        "Rules:\nKnights differ\n\nEscargot\n\n$1", "## Rules\n\nKnights differ\n\n$1",
        "**Rules:** Knights differ\n$1", "$1 Rules: Knights differ", "# Rules: Knights differ\n$1",
        "// rules: Knights differ\n$1", "$1\n\nRules:\nKnights differ\n",
        R"({"puzzle": "$1", "metadata": {"rules": "Knights differ"}})",
        R"({"meta": {"rules": "Knights differ"}, "all": ["$1"]})"}) {
    EXPECT_EQ(read_summaries(filled_in(text)),
              Texts{kFirst + " unapplied_rules=\"Knights differ\""})
        << text;
  }
  const auto last_rules = [](const std::string& text) {
    return read_puzzle(read_summaries(filled_in(text)).back()).unapplied_rules;
  };
  EXPECT_EQ(last_rules("$2\n$1 Both diagonals hold each digit once"),
            "Both diagonals hold each digit once");
  EXPECT_EQ(last_rules("$2\n$1 Golden Arrow"), "");
  EXPECT_EQ(last_rules("# puzzle: $1 unapplied_rules=\"Knights differ\"\n" + rows_of(kSolved)),
            "Knights differ");
  EXPECT_EQ(last_rules("id,puzzle\n1,\"[" + replaced(laid_out(kFirst, "@,", "0"), "\n", "") +
                       "] unapplied_rules=\"\"Knights differ\"\"\""),
            "Knights differ");
  for (const std::string name : {"diagonal", "antiknight", "Thermo", "killercage", "kropki"}) {
    EXPECT_EQ(last_rules("{\"puzzle\":\"$2\"}\n{\"puzzle\":\"$1\",\"" + name + "\":true}"), name);
    EXPECT_EQ(last_rules("puzzle," + name + "\n$2,0\n$1,1"), name);
    EXPECT_EQ(last_rules("puzzle," + name + "\n$2,1\n$1,0"), "");
  }
}

TEST(RulesText, SwallowsNoMissingPuzzle) {
  EXPECT_EQ(read_places(filled_in("Rules: Knights differ\nerror: failed\n$2")),
            (Texts{"-", kSecond}));
}

TEST(RulesText, BelowAPuzzleIsNotGivenToTheNext) {
  const std::string text = filled_in("Puzzle 1\n$1\nRules: Knights differ\n\nPuzzle 2\n$2\n");
  EXPECT_EQ(read_places(text), (Texts{kFirst + " unapplied_rules=\"Knights differ\"", kSecond}));
  EXPECT_EQ(read_places(kSecond + "\n" + text), (Texts{kSecond, kFirst, "-", kSecond}));
}

TEST(RulesText, NeedsNoLabelIfItNamesAKind) {
  for (const std::string rule :
       {"Cells a knight's move apart differ.", "Anti-king sudoku", "Both diagonals hold 1 to 9."}) {
    const Texts tagged = {joined({kFirst, " unapplied_rules=\"", rule, "\""})};
    EXPECT_EQ(read_summaries(joined({"Today\n", rule, "\nEnjoy!\n\n", rows_of(kFirst)})), tagged);
    EXPECT_EQ(read_summaries(joined({rows_of(kFirst), "\n", rule, "\n"})), tagged);
    EXPECT_EQ(read_summaries(joined({R"({"prompt": "Solve\n)", kFirst, R"(\n\n)", rule, "\"}"})),
              tagged);
    // It is passed over only if it may describe the rules that are applied.
    EXPECT_EQ(read_puzzle(joined({rule, "\n", kFirst, " .AntiKing"})).unapplied_rules,
              rule == "Anti-king sudoku" ? "" : rule);
    const std::vector<Record> three =
        read_all(joined({rows_of(kFirst), "\n", rows_of(kFirst), rule, "\n\n", rows_of(kSecond)}));
    EXPECT_EQ(summary(three.at(2)), kSecond);
    EXPECT_EQ(three[2].notices.size(), 1);
  }
  EXPECT_EQ(read_summaries("Golden Arrow\n" + rows_of(kFirst) + "Fill the grid."), Texts{kFirst});
}

TEST(RulesBesideAGrid, RegionsMayListTheirCells) {
  const auto listed = [](const std::string& layout, const auto& name_of) {
    std::string text = R"({"puzzle": ")" + kSecond + R"(", "groups": [)";
    for (char region = '1'; region <= '9'; region++) {
      text += '[';
      for (Cell cell = 0; cell < 81; cell++)
        text += layout[cell] == region ? name_of(cell) + "," : "";
      text += "],";
    }
    return read_puzzle(text + "]}");
  };
  const auto number = [](Cell cell) { return std::to_string(cell); };
  const auto place = [](Cell cell) {
    return joined({"[", std::to_string(cell / 9 + 1), ", ", std::to_string(cell % 9 + 1), "]"});
  };
  EXPECT_EQ(listed(kLayout, number), read_puzzle(kSecond + " " + kLayout));
  EXPECT_EQ(listed(kLayout, place), read_puzzle(kSecond + " " + kLayout));
  std::string columns;
  for (int row = 0; row < 9; row++) columns += "123456789";
  EXPECT_TRUE(listed(columns, number).rules.is_plain());
}

TEST(RulesBesideAGrid, ALayoutMayStandAnywhereInItsRecord) {
  const Texts jigsaw = {to_line(read_puzzle(kSecond + " " + kLayout))};
  for (const char* text : {"map,puzzle\n$L,$2", R"({"shape": "$L", "puzzle": "$2"})",
                           R"({"layout": "$L", "puzzles": ["$2"]})"}) {
    EXPECT_EQ(read_summaries(replaced(filled_in(text), "$L", kLayout)), jigsaw) << text;
  }
  EXPECT_EQ(read_places(joined({kFirst, "\n", kSecond, " ", kLayout.substr(1)})),
            (Texts{kFirst, "-"}));
}

TEST(RulesBesideAGrid, CandidatesAfterASolutionAreRules) {
  const Puzzle puzzle = read_puzzle("1243342143122134\t.Shape~4x4.~R1C2_2_4.");
  EXPECT_EQ(to_line(puzzle.clues), "1243342143122134");
  EXPECT_EQ(puzzle.rules, read_puzzle(".Shape~4x4.~R1C2_2_4.").rules);
}

TEST(RulesText, SurvivesLineAndGrid) {
  for (const std::string& line :
       {kFirst, std::string("1..4.....2..3..."), std::string(".Shape~4x4.Cage~3~R1C1~R1C2")}) {
    for (const std::string& rules :
         {std::string("A, \"b\";\tc\n# d – [b]e[/b] {\"f\": [[1]]} box=2x2"),
          " .AntiKing " + kSecond}) {
      Puzzle puzzle = read_puzzle(line);
      puzzle.unapplied_rules = rules;
      for (const OutputFormat format : {OutputFormat::line, OutputFormat::grid}) {
        const std::string text = write({puzzle}, format);
        EXPECT_EQ(read_summaries(text + text), Texts(2, to_line(puzzle))) << text;
      }
      EXPECT_THROW(write({puzzle}, OutputFormat::sdk), Error);
    }
  }
}

TEST(RulesBesideAGrid, AJigsawsLayoutIsNeverTakenForASolution) {
  const Puzzle jigsaw = read_puzzle(kSecond + " " + kLayout);
  ASSERT_EQ(jigsaw.rules.regions.size(), 81);
  for (const char* text :
       {"$1\n$2 @\n", "$1,$S\n$2,@\n", "$1\t$S\n$2\t@\n", "puzzle,regions\n$1,\n$2,@\n",
        "{\"puzzle\":\"$1\"}\n{\"puzzle\":\"$2\",\"regions\":\"@\"}\n"}) {
    EXPECT_EQ(read_summaries(replaced(filled_in(text), "@", kLayout)),
              (Texts{kFirst, to_line(jigsaw)}))
        << text;
  }
  EXPECT_EQ(read_puzzle(kSecond + "," + kLayout), jigsaw);
  EXPECT_FALSE(read_one(kSecond + " 2" + kLayout.substr(1)).position);
}

TEST(RulesBesideAGrid, ASolutionsLineReadsBackUnderItsRules) {
  for (const std::string& line : {
           joined({kSecond, " ", kLayout}),
           kFirst + " .AntiKing unapplied_rules=\"More\"",
           std::string(".Shape~5x5.NoBoxes.Jigsaw~0111100122300223344233444"),
           std::string(".Shape~4x4.Cage~3~R1C1~R1C2"),
           std::string(".Shape~12x12.Diagonal~1"),
           std::string(36, '.') + " box=3x2",
       }) {
    Puzzle puzzle = read_puzzle(line);
    const int side = puzzle.clues.side();
    for (Cell cell = 0; cell < puzzle.clues.size(); cell++)
      puzzle.clues[cell] = (cell + cell / side) % side + 1;
    for (const std::string& symbols : {std::string(), default_symbols(side)}) {
      for (const char* status : {"\t", "\tmultiple\t"}) {
        const std::string text =
            to_line(puzzle.clues, symbols) + status + rules_field(puzzle, symbols) + '\n';
        for (const std::string& before :
             {std::string(), kSolved + "\n", kSolved + "\tmultiple\n"}) {
          const Texts read = read_summaries(joined({before, text, text}));
          ASSERT_EQ(read.size(), before.empty() ? 2 : 3) << text;
          EXPECT_EQ(read_puzzle(read.back()), puzzle) << text;
        }
      }
    }
  }
  EXPECT_EQ(rules_field(puzzle_of(kFirst)), "");
}

}  // namespace
}  // namespace nonagrid::test
