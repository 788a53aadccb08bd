#include "io/reading.hpp"

namespace nonagrid::test {
namespace {

TEST(Lines, TakeAnyEmptyMark) {
  for (const char* empty : {".", "0", "_", "-", "*", "x"}) {
    EXPECT_EQ(read_summaries(replaced(kFirst, ".", empty)), Texts{kFirst}) << empty;
  }
}

TEST(Lines, TakeAnyLineEnding) {
  const std::string text = "\xef\xbb\xbf" + kFirst + "  \n\n \n" + kSecond + "\n" + kFirst;
  for (const char* ending : {"\n", "\r\n", "\r"}) {
    const std::string saved = replaced(text, "\n", ending);
    EXPECT_EQ(read_summaries(saved), (Texts{kFirst, kSecond, kFirst}));
    EXPECT_EQ(read_all(saved).at(2).line, 5);
  }
}

TEST(Lines, MayHaveTextAroundThePuzzle) {
  for (const char* line :
       {"@ 7.2/1.2/1.2", "@#12", "@:1:x", "@:12:30:45:x", "Escargot: @", "17 @ ED=10.5/1.2",
        "\"@\"", "@\tmultiple", "0000183b305c @  1.2", "https://example.org/sudoku.htm?bd=@",
        "[code]@[/code]", "'@',", "123e4567-e89b-12d3-a456-426614174000 @",
        " 1.2, Hidden Single   @ # 0460  28"}) {
    const std::string text = replaced(line, "@", kFirst) + "\n";
    EXPECT_EQ(read_summaries(text + text), (Texts{kFirst, kFirst})) << line;
  }
  EXPECT_EQ(read_one("Escargot: " + kFirst).title, "Escargot");
}

TEST(Lines, SkipCommentsCountsAndTitles) {
  for (const char* top : {"# 81 cells\n#\n", "2\n", "49158\n", "1000\n\n", "My puzzles 2024\n",
                          "2024-01-15\n", "From the sandbox=2 collection\n", "Hard\n====\n",
                          "```\n", "----------------------------------------\n"}) {
    EXPECT_EQ(read_summaries(joined({top, kFirst, "\n", kSecond})), (Texts{kFirst, kSecond}))
        << top;
  }
  EXPECT_EQ(read_summaries("Easy\n" + kFirst + "\nHard\n" + kSecond), (Texts{kFirst, kSecond}));
}

TEST(Lines, ASecondGridIsTheSolution) {
  const std::vector<Record> records = read_all(kFirst + ":1:" + kSolved);
  ASSERT_EQ(records.size(), 1);
  EXPECT_EQ(records[0].solution, grid_of(kSolved));
}

TEST(Lines, DamageKeepsItsPlace) {
  const std::pair<std::string, std::string> cases[] = {
      {kFirst.substr(1), "80 cells, expected 81"},
      {kFirst + "1", "82 cells, expected 81"},
      {kFirst.substr(0, 64), "64 cells, expected 81"},
      {kFirst.substr(0, 49), "49 cells, expected 81"},
      {kFirst.substr(0, 20), "20 cells, expected 81"},
      {"1....7 " + kSolved, "6 cells, expected 81"},
      {"123", "3 cells, expected 81"},
      {kFirst.substr(0, 30) + " " + kSolved, "30 cells, expected 81"},
      {"x" + kFirst.substr(1), "r1c1 holds 'x', expected 1 to 9 or an empty cell"},
      {kFirst.substr(0, 40) + " " + kFirst.substr(41), "' ' breaks the puzzle after 40 cells"},
      {"N/A", "'N/A' is not a puzzle"},
  };
  for (const auto& [line, cause] : cases) {
    EXPECT_EQ(read_summaries(joined({kFirst, "\n", line, "\n", line, "\n", kSecond, "\n"})),
              (Texts{kFirst, "! " + cause, "! " + cause, kSecond}));
  }
}

TEST(Lines, OneSlipIsOneBadRecord) {
  for (const char* form :
       {"@\n", "@ 7.2/1.2/1.2\n", "7 @ $\n", "@,$\n", "7,@,$\n", "{\"puzzle\":\"@\"}\n"}) {
    const std::string pattern = replaced(form, "$", kSolved);
    const std::string good = replaced(pattern, "@", kFirst);
    for (const int at : {1, 2, 7, 16, 25, 36, 44, 49, 64, 79, 80}) {
      for (const char* slip :
           {"", "55", "o", " ", ",", ":", "#", "/", "\"", "[", "{", "=", "+", "é"}) {
        const std::string bad = replaced(pattern, "@", std::string(kFirst).replace(at, 1, slip));
        for (const std::string& before : {good, std::string()}) {
          const std::vector<Record> records = read_all(joined({before, bad, good}));
          EXPECT_EQ(records.size(), before.empty() ? 2 : 3) << bad;
          EXPECT_FALSE(records[!before.empty()].position) << bad;
          EXPECT_EQ(summary(records.back()), kFirst) << bad;
        }
      }
    }
  }
}

TEST(Lines, MayHaveSeparators) {
  for (const char* row :
       {"@ @ @ @ @ @ @ @ @ ", "@,@,@,@,@,@,@,@,@,", "@@@@@@@@@ ", "@@@@@@@@@/", "@@@|@@@|@@@|"}) {
    EXPECT_EQ(read_summaries(replaced(laid_out(kFirst, row, "0"), "\n", "")), Texts{kFirst}) << row;
  }
}

TEST(Lines, SurviveAWordProcessor) {
  EXPECT_EQ(read_summaries(replaced(kFirst, "...", "…")), Texts{kFirst});
}

TEST(Lines, AResultWithNoGridKeepsItsStatus) {
  EXPECT_EQ(read_summaries(kSolved + "\tmultiple\n-\tunsolvable\n" + kSolved + "\n-\ttimeout\n"),
            (Texts{kSolved, "- unsolvable", kSolved, "- timeout"}));
  EXPECT_EQ(read_summaries("-\tconflict\n" + kSolved), (Texts{"- conflict", kSolved}));
}

TEST(Lines, MayHoldVariants) {
  const std::string cage = ".Shape~4x4.Cage~3~R1C1~R1C2";
  const std::vector<Record> records =
      read_all(kFirst + "\n" + cage + "\n  .AntiKing\n\n.Shape~4x4.Unheard~R1C1\n" + kSecond);
  ASSERT_EQ(records.size(), 4);
  const Puzzle& puzzle = records[1].position->puzzle;
  ASSERT_EQ(puzzle.rules.constraints.size(), 2);
  EXPECT_EQ(puzzle.rules.constraints[0].kind, "anti-king");
  EXPECT_NE(records[2].error.find("Unheard"), std::string::npos);
  EXPECT_EQ(ready_after(to_line(puzzle) + "\n"), 1);
  EXPECT_EQ(read_puzzle("id,puzzle\n1," + to_line(puzzle)), puzzle);
}

TEST(Lines, AreReadyAtOnce) {
  EXPECT_EQ(ready_after(kFirst + "\n"), 1);
  EXPECT_EQ(ready_after(kFirst + "\r"), 1);
  EXPECT_EQ(ready_after(kFirst.substr(1) + "\n"), 1);
  EXPECT_EQ(ready_after(kFirst + "\n123\n"), 2);
  EXPECT_EQ(ready_after(kFirst), 0);
}

TEST(Lines, TheBulkPathAgreesWithTheSimpleOne) {
  Cells cells;
  for (std::size_t at = 0; at < 81; at++) {
    for (int code = 0; code < 256; code++) {
      std::string line = kFirst;
      line[at] = static_cast<char>(code);
      const bool is_cell = code == '.' || (code >= '0' && code <= '9');
      ASSERT_EQ(read_cells(line, cells), is_cell);
      if (!is_cell) continue;
      ASSERT_EQ(cells, grid_of(line).cells());
      write_cells(cells, line.data());
      ASSERT_EQ(line, text_of(Grid(cells)));
    }
  }
}

TEST(Input, ThatIsNotTextIsRefused) {
  using namespace std::string_literals;
  EXPECT_EQ(refusal(""), "the input is empty: it holds no puzzle");
  EXPECT_EQ(refusal("\xef\xbb\xbf\n# nothing\n"), "the input is empty: it holds no puzzle");
  EXPECT_EQ(refusal("\x7f"
                    "ELF\2\1\1\0\0\0"s),
            "this is binary data, not text");
  EXPECT_EQ(refusal("\xff\xfe"
                    "1\0.\0"s),
            "the text is UTF-16; save it as UTF-8");
  EXPECT_EQ(refusal("1\0.\0.\0.\0\n\0"s), "the text is UTF-16; save it as UTF-8");
  EXPECT_EQ(refusal("%PDF-1.4\n[(a\n'\nstream\nx\x9c\1\2"), "this is binary data, not text");
  EXPECT_EQ(read_summaries("hello\n"), Texts{"! 'hello' is not a puzzle"});
}

TEST(Input, ALongLineIsOneBadRecord) {
  EXPECT_EQ(
      read_summaries(kFirst + "\n" + std::string(kMaxRecordBytes + 5000, '1') + "\r\n" + kSecond),
      (Texts{kFirst, "! the record is longer than 1 MiB", kSecond}));
}

TEST(Input, OnePuzzleMeansOne) {
  EXPECT_EQ(read_puzzle(kFirst), puzzle_of(kFirst));
  EXPECT_EQ(read_one(kFirst + "\n" + kSecond).error,
            "expected one puzzle, but another starts on line 2");
  EXPECT_THROW(read_puzzle(""), Error);
}

TEST(Answers, GarbledOnesKeepTheirPlaces) {
  const auto readable = [](const std::string& text) {
    std::string marks;
    std::string storage;
    for (const Batch& batch : batches_of(text, {.answers = true})) {
      for (std::size_t i = 0; i < batch.size(); i++) {
        marks += read_answer(batch.answer(i, storage)) == grid_of(kSolved) ? '+' : '-';
      }
    }
    return marks;
  };
  EXPECT_EQ(readable("I cannot.\nNo: sorry\n" + kSolved +
                     "\n???\n[1, 2,\n123456789\n-\nAnswer: " + kSolved),
            "--+----+");
  EXPECT_EQ(readable("The answer is " + kSolved + ".\n**" + kSolved +
                     "**\n-\ttimeout\n+---+---+---+\n" + rows_of(kSolved)),
            "++-+");
  EXPECT_EQ(readable("solution\n" + kSolved + "\nnope\n" + kSolved), "+-+");
  EXPECT_EQ(readable("Grid 1\n" + rows_of(kSolved) + "\nI give up.\nSorry.\n\n" + rows_of(kSolved)),
            "+-+");
  EXPECT_EQ(readable("id,solution,prediction\n1," + kSolved + ",\n2," + kSolved + "," + kSolved),
            "-+");
  EXPECT_EQ(
      readable("{\"puzzle\":\"" + kFirst + "\",\"solution\":\"" + kSolved + "\"}\n{\"puzzle\n"),
      "+-");
}

}  // namespace
}  // namespace nonagrid::test
