#include "io/reading.hpp"

namespace nonagrid::test {
namespace {

struct Style {
  const char* row;
  const char* empty = ".";
  const char* between_bands = "";
  const char* frame = "";

  std::string of(std::string_view cells) const {
    return frame + laid_out(cells, row, empty, between_bands) + frame;
  }
};

constexpr Style kStyles[] = {
    {"@@@@@@@@@", "0"},
    {"@@@@@@@@@", "_"},
    {"@@@@@@@@@", "-"},
    {"@@@@@@@@@", "*"},
    {"@@@@@@@@@", ".", "---------\n"},
    {"@@@@@@@@@", "-", "---------\n"},
    {"@@@@@@@@@", ".", "---------\n", "---------\n"},
    {"@@@@@@@@@\n"},
    {"@.00e+00 @.00e+00 @.00e+00 @.00e+00 @.00e+00 @.00e+00 @.00e+00 @.00e+00 @.00e+00", "0"},
    {"@@@@@@@@@  a note"},
    {"@ @ @ @ @ @ @ @ @ #note", "0"},
    {"* @ @ @ * @ @ @ * @ @ @ *", ".", "*************************\n",
     "*************************\n"},
    {"|@@@|@@@|@@@|", " ", "|===|===|===|\n"},
    {"@ @ @ : @ @ @ : @ @ @", "0", ".....................\n", ".....................\n"},
    {"@@@ @@@ @@@", ".", "\n"},
    {"@ @ @ @ @ @ @ @ @", "0"},
    {"@ @ @ @ @ @ @ @ @", "x"},
    {"@ @ @ @ @ @ @ @ @", "-1"},
    {"@ @ @  @ @ @  @ @ @ ", "-", "\n"},
    {"@,@,@,@,@,@,@,@,@", ""},
    {"@,@,@,@,@,@,@,@,@,", "0"},
    {"@;@;@;@;@;@;@;@;@", ""},
    {"@\t@\t@\t@\t@\t@\t@\t@\t@", ""},
    {R"("@","@","@","@","@","@","@","@","@")", ""},
    {"@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0,@.0", "0"},
    {"@@@|@@@|@@@", ".", "---+---+---\n"},
    {"@@@!@@@!@@@", ".", "---!---!---\n"},
    {"|@@@|@@@|@@@|", ".", "|---+---+---|\n", "*-----------*\n"},
    {"@ @ @ | @ @ @ | @ @ @", "0", "- - - - - - - - - - -\n"},
    {"@ @ @ | @ @ @ | @ @ @", " ", "------+-------+------\n"},
    {"| @ @ @ | @ @ @ | @ @ @ |", " ", "+-------+-------+-------+\n",
     "+-------+-------+-------+\n"},
    {"| @ @ @ | @ @ @ | @ @ @ | <- here", ".", ":-------+-------+-------:\n",
     ".-------.-------.-------.\n"},
    {"| @ | @ | @ | @ | @ | @ | @ | @ | @ |", " ", "", "|---|---|---|---|---|---|---|---|---|\n"},
    {"║ @ │ @ │ @ ║ @ │ @ │ @ ║ @ │ @ │ @ ║", " ", "╠═══╪═══╬═══╣\n", "╔═══╤═══╦═══╗\n"},
    {"│ \x1b[1m@\x1b[0m @ @ │ @ @ @ │ @ @ @ │", "·", "├───────┼───────┤\n"},
    {"@\u00a0@\u00a0@\u00a0@\u00a0@\u00a0@\u00a0@\u00a0@\u00a0@"},
    {"[@, @, @, @, @, @, @, @, @]", "None"},
    {"  {@, @, @, @, @, @, @, @, @}, // a row", "0"},
    {"(@, @, @, @, @, @, @, @, @),", "0"},
    {"Row 1: @ @ @ @ @ @ @ @ @"},
    {"> @ @ @ @ @ @ @ @ @"},
    {"@ @ @ @ @ @ @ @ @", "#"},
    {"@@@@@@@@@", "#"},
    {"@@@@@@@@@", " "},
    {"@ @ @ @ @ @ @ @ @", " "},
    {"@ & @ & @ & @ & @ & @ & @ & @ & @ \\\\", ""},
    {"row <- c(@, @, @, @, @, @, @, @, @)", "NA"},
    {"  - [@, @, @, @, @, @, @, @, @]", "0"},
    {"  - @@@@@@@@@"},
    {"  - \"@@@@@@@@@\""},
    {"  \"@@@@@@@@@\" +", "0"},
    {"(@ @ @ @ @ @ @ @ @)", "0", "-- a band\n"},
    {"A | @ @ @ | @ @ @ | @ @ @ |"},
};

TEST(Grids, ComeInManyStyles) {
  for (const Style& style : kStyles) {
    const std::string first = style.of(kFirst);
    const std::string second = style.of(kSecond);
    SCOPED_TRACE(second);
    EXPECT_EQ(read_summaries(second), Texts{kSecond});
    EXPECT_EQ(read_summaries(joined({"Grid 01\n", first, "Grid 02\n", second})),
              (Texts{kFirst, kSecond}));
    EXPECT_EQ(read_summaries(joined({second, "\n", first, "\n", kSecond})),
              (Texts{kSecond, kFirst, kSecond}));
  }
}

TEST(Grids, NeedNothingBetweenThem) {
  EXPECT_EQ(read_summaries(rows_of(kFirst) + rows_of(kSecond)), (Texts{kFirst, kSecond}));
  const Style sheet{"@,@,@,@,@,@,@,@,@", ""};
  EXPECT_EQ(read_summaries("Title,,,,,,,,\n,,,,,,,,\n" + sheet.of(kSecond) + ",,,,,,,,\n" +
                           sheet.of(kFirst) + ",,,,,,,,\n"),
            (Texts{kSecond, kFirst}));
}

TEST(Grids, HaveTitlesOfEveryKind) {
  for (const std::string title : {"Grid 01", "12", "2024", "Puzzle 1234567", "EASY", "DIABOLICAL",
                                  "Clue 22, 2x5", "No. 123456", "Sudoku, hard", "Puzzle",
                                  "2024-01-15", "Judge's 9x9 (très dur)", "Судоку 12"}) {
    const std::string text = title + "\n" + rows_of(kFirst);
    EXPECT_EQ(read_summaries(joined({text, "\n", text})), (Texts{kFirst, kFirst})) << title;
    EXPECT_EQ(read_one(text).title, title);
    EXPECT_EQ(read_one(text).line, 2);
  }
}

TEST(Grids, MayHaveTheirRowsAndColumnsNumbered) {
  const auto numbered = [](std::string text, char first) {
    for (char& c : text) c = c == '#' ? first++ : c;
    return text;
  };
  for (const std::string& text : {
           "1 2 3 4 5 6 7 8 9\n" + laid_out(kFirst, "@ @ @ @ @ @ @ @ @"),
           "  A B C D E F G H I\n" + numbered(laid_out(kFirst, "# @ @ @ @ @ @ @ @ @"), '1'),
           "  1 2 3   4 5 6   7 8 9\n" + numbered(laid_out(kFirst, "# @ @ @ | @ @ @ | @ @ @"), 'A'),
           ",0,1,2,3,4,5,6,7,8\n" + numbered(laid_out(kFirst, "#,@,@,@,@,@,@,@,@,@", "0"), '0'),
           "0,1,2,3,4,5,6,7,8\n" + laid_out(kFirst, "@,@,@,@,@,@,@,@,@", "0"),
           "Sudoku,,,,,,,,,\n,,,,,,,,,\n" + laid_out(kFirst, ",@,@,@,@,@,@,@,@,@", ""),
       }) {
    EXPECT_EQ(read_summaries(text), Texts{kFirst}) << text;
  }
  const std::string in_order = "123456789" + std::string(72, '.');
  EXPECT_EQ(read_summaries(laid_out(in_order, "@ @ @ @ @ @ @ @ @")), Texts{in_order});
}

TEST(Grids, MayBeAMarkdownTableWithLabels) {
  // Its first column is empty.
  std::string puzzle = kFirst;
  for (int row = 0; row < 9; row++) puzzle[9 * row] = '.';
  for (const std::string label : {"R#", "**#**", "#"}) {
    std::string text = "|   |";
    for (char column = '1'; column <= '9'; column++) text += {' ', 'C', column, ' ', '|'};
    text += "\n|---|---|---|---|---|---|---|---|---|---|\n";
    for (int row = 0; row < 9; row++) {
      text += joined({"| ", replaced(label, "#", std::to_string(row + 1)), " |"});
      for (const char cell : puzzle.substr(9 * row, 9))
        text += {' ', cell == '.' ? ' ' : cell, ' ', '|'};
      text += '\n';
    }
    EXPECT_EQ(read_summaries(text), Texts{puzzle}) << text;
  }
}

// A byte at a time, every grid is framed line by line. In one piece, most are only compared.
TEST(Grids, WrittenAlikeAreReadAsOthersAre) {
  const std::string border = "+-------+-------+-------+\n";
  const auto styles = [&](const std::string& cells, int number) {
    return Texts{
        rows_of(cells) + "\n",
        rows_of(cells) + "==========\n",
        laid_out(cells, "@@@ @@@ @@@", ".", "\n") + "\n\n",
        joined({"Grid ", std::to_string(number), "\n", laid_out(cells, "@@@@@@@@@", "0")}),
        joined({"Puzzle ", std::to_string(number), ":\r\n\r\n",
                laid_out(cells, "@,@,@,@,@,@,@,@,@\r")}),
        joined({border, laid_out(cells, "| @ @ @ | @ @ @ | @ @ @ |", ".", border), border}),
        laid_out(cells, " @ @ @ | @ @ @ | @ @ @", ".", "-------|-------|-------\n") + "\n"};
  };
  const auto all_about = [](const std::string& text, std::size_t step, bool answers) {
    Texts facts;
    for (const Batch& batch : batches_of(text, {.answers = answers}, step)) {
      for (std::size_t i = 0; i < batch.size(); i++) {
        const Record record = batch.record(i);
        facts.push_back(joined({summary(record), " ", text_of(Grid(batch.cells()[i])), " ",
                                record.title, " ", std::to_string(record.line)}));
        facts.insert(facts.end(), record.notices.begin(), record.notices.end());
      }
    }
    return facts;
  };
  Random random(3);
  for (int round = 0; round < 140; round++) {
    std::string text;
    for (int i = 1; i <= 25; i++) text += styles(random.below(2) ? kFirst : kSecond, i)[round % 7];
    if (round >= 7) {
      const std::size_t at = random.below(text.size());
      text.replace(at, random.below(2) * random.below(30),
                   Texts{"", "x", "\n", "7"}[random.below(4)]);
    }
    const bool answers = random.below(2) == 0;
    ASSERT_EQ(all_about(text, text.size(), answers), all_about(text, 1, answers)) << text;
  }
}

TEST(Grids, ALineBetweenThemContainsDamage) {
  const std::string line = "==========\n";
  EXPECT_EQ(read_places(joined(
                {rows_of(kFirst), line, rows_of(kFirst).substr(10), line, rows_of(kSecond)})),
            (Texts{kFirst, "-", kSecond}));
}

TEST(Grids, ABlankLineMayStandAnywhere) {
  for (int row = 1; row < 9; row++) {
    const std::string text = rows_of(kFirst).insert(10 * row, "\n");
    EXPECT_EQ(read_summaries(joined({text, "\n", text})), (Texts{kFirst, kFirst})) << row;
  }
}

TEST(Grids, DamageIsOneRecordAndBorrowsNothing) {
  const std::string good = rows_of(kFirst);
  const std::string banded = laid_out(kFirst, "@@@@@@@@@", ".", "\n");
  const std::pair<std::string, std::string> cases[] = {
      {std::string(good).erase(20, 1), "row 3 has 8 cells, expected 9"},
      {std::string(good).insert(0, "1"), "row 1 has 10 cells, expected 9"},
      {laid_out(kSolved.substr(0, 72), "@ @ @ @ @ @ @ @"), "row 1 has 8 cells, expected 9"},
      {replaced(laid_out(kFirst, "@,@,@,@,@,@,@,@,@", ""), "1,,,,,7", "n/a,,,,,7"),
       "r1c1 holds 'n/a', expected 1 to 9 or an empty cell"},
      {good.substr(10), "the grid has 8 rows, expected 9"},
      {good.substr(60), "the grid has 3 rows, expected 9"},
      {banded.substr(10), "the grid has 8 rows, expected 9"},
      {laid_out(kFirst.substr(0, 63), "@@@@@@@@@", ".", "---------\n"),
       "the grid has 7 rows, expected 9"},
      {std::string(good).replace(41, 1, "l"), "r5c2 holds 'l', expected 1 to 9 or an empty cell"},
      {std::string(good).replace(40, 9, "lost here"), "line 15 is not a row of the grid"},
      {replaced(laid_out(kFirst, "@ @ @ @ @ @ @ @ @"), "9 6", "9 66"),
       "r3c4 holds '66', expected 1 to 9 or an empty cell"},
  };
  for (const auto& [text, cause] : cases) {
    for (const std::string next : {"\n", "Next\n"}) {
      EXPECT_EQ(
          read_summaries(joined({good, next, text, next, next == "\n" ? rows_of(kSecond) : good})),
          (Texts{kFirst, "! " + cause, next == "\n" ? kSecond : kFirst}));
    }
  }
}

// Whatever one slip does to a grid, its neighbours keep their places, and no other cell moves.
TEST(Grids, OneSlipShiftsNothing) {
  Random random(4);
  for (const Style& style : kStyles) {
    const std::string good = style.of(kFirst);
    for (int round = 0; round < 300; round++) {
      std::string bad = good;
      const int at = random.below(static_cast<int>(bad.size()));
      if (bad[at] < '1' || bad[at] > '9') continue;
      const char* const slips[] = {"", "55", "o", "?", "/", "é", "\"", "["};
      // Among brackets, another bracket or a quote opens a literal.
      bad.replace(at, 1,
                  slips[random.below(good.find_first_of("[{") == std::string::npos ? 8 : 6)]);
      const std::vector<Record> records = read_all(joined({good, "\n", bad, "\n", good}));
      EXPECT_EQ(records.size(), 3) << bad;
      EXPECT_EQ(summary(records.back()), kFirst) << bad;
      if (!records[1].position) continue;
      EXPECT_LE(differences(records[1].position->puzzle.clues, grid_of(kFirst)).size(), 1) << bad;
    }
  }
}

TEST(Grids, DashesAreARowOnlyWhereOneIsNeeded) {
  const Record record = read_one(replaced(rows_of(kSecond), ".........", "---------"));
  EXPECT_EQ(summary(record), kSecond);
  EXPECT_EQ(record.notices, Texts{"line 5 was read as an empty row, not as a border"});
  const std::string eight = laid_out(kFirst.substr(9), "@@@@@@@@@", "-");
  EXPECT_EQ(read_summaries("---------\n" + eight + "---------\n"),
            Texts{"! line 1 may be a border or an empty row; write empty cells as dots"});
}

TEST(Grids, AreReadyWithTheirLastRow) {
  EXPECT_EQ(ready_after(rows_of(kFirst)), 1);
  EXPECT_EQ(ready_after(laid_out(kFirst, "@ @ @ | @ @ @ | @ @ @", ".", "\n")), 1);
  EXPECT_EQ(ready_after(laid_out(kSecond, "@@@@@@@@@", "_")), 1);
  EXPECT_EQ(ready_after(rows_of(kFirst).erase(20, 1)), 1);
  EXPECT_EQ(ready_after("1..4\n....\n....\n2..3\n\n"), 1);
  EXPECT_EQ(ready_after("1..4\n....\n....\n2..3\n", {.box = Shape{2, 2}}), 1);
}

TEST(PencilMarks, KeepEveryDigitInTheMarkUp) {
  std::string text =
      laid_out(std::string(81, '.'), "| @ @ @ | @ @ @ | @ @ @ |", "123456789", "|---+---+---|\n");
  for (const char* cell : {"4", "156(3)", "679-1", "*678", "#367", "a12", "-25(13)"}) {
    text.replace(text.find("123456789"), 9, cell);
  }
  const Puzzle puzzle = read_puzzle(text);
  EXPECT_EQ(text_of(puzzle.clues), "4" + std::string(80, '.'));
  const std::vector<DigitSet> expected = {{4},       {1, 3, 5, 6}, {1, 6, 7, 9}, {6, 7, 8},
                                          {3, 6, 7}, {1, 2},       {1, 2, 3, 5}, DigitSet::all(9)};
  EXPECT_EQ(std::vector(puzzle.candidates.begin(), puzzle.candidates.begin() + 8), expected);
}

TEST(Sukaku, IsNineCharactersACell) {
  std::string text = "1.3.5....000400000";
  while (text.size() < 729) text += "123456789";
  const Puzzle puzzle = read_puzzle(text);
  EXPECT_EQ(puzzle.candidates.at(0), (DigitSet{1, 3, 5}));
  EXPECT_EQ(puzzle.clues[1], 4);
  text[0] = '2';
  EXPECT_TRUE(read_one(text).error.starts_with("r1c1 of a Sukaku"));
}

}  // namespace
}  // namespace nonagrid::test
