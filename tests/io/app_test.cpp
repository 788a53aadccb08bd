// The formats of Sudoku programs, which keep a player's digits and marks.
#include "io/reading.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::test {
namespace {

// The first puzzle with a 6 in r1c2.
const std::string kPlayed = "16" + kFirst.substr(2);

void expect_played(const Record& record, DigitSet marks_in_r1c3) {
  ASSERT_EQ(summary(record), kFirst);
  EXPECT_EQ(record.position->entries, grid_of(".6" + std::string(79, '.')));
  ASSERT_EQ(record.position->marks.empty(), marks_in_r1c3.empty());
  if (!marks_in_r1c3.empty()) {
    EXPECT_EQ(record.position->marks[2], marks_in_r1c3);
  }
}

std::string ss_of(std::string_view cells) {
  return laid_out(cells, "@@@|@@@|@@@", ".", "-----------\n");
}

TEST(Sdk, SectionsAreOnePuzzle) {
  std::string marks = ",,24,,,,,,\n";
  for (int row = 1; row < 9; row++) marks += ",,,,,,,,\n";
  const std::string text = "#A Someone\n#D A snail\n[Puzzle]\n" + rows_of(kFirst) + "[State]\n" +
                           rows_of(kPlayed) + "[PencilMarks]\n" + marks + "[Colours]\n" +
                           rows_of(kSecond);
  expect_played(read_one(text), {2, 4});
  EXPECT_EQ(read_one(text).title, "A snail");
  EXPECT_EQ(read_summaries(text + text + rows_of(kSecond)), (Texts{kFirst, kFirst, kSecond}));
  EXPECT_EQ(read_one("[Puzzle]\n" + rows_of(kFirst) + "[State]\n" + rows_of(kSecond)).error,
            "the player's grid changes the clue in r1c1");
}

TEST(SimpleSudoku, MovesFollowTheGrid) {
  expect_played(read_one(ss_of(kFirst) + "\nI016\n"), {});
  expect_played(read_one(ss_of(kFirst) + "\nI016\nE02008\n"), {2, 4});
  EXPECT_EQ(read_one(ss_of(kFirst) + "\nI996\n").error, "the move 'I996' is outside the grid");
}

TEST(SimpleSudoku, TheClipboardIsOnePuzzle) {
  const std::string marks = laid_out(kPlayed, "| @ @ @ | @ @ @ | @ @ @ |", "28");
  expect_played(read_one(ss_of(kFirst) + "\n\n" + ss_of(kPlayed)), {});
  expect_played(read_one(ss_of(kFirst) + "\n\n" + ss_of(kPlayed) + "\n\n" + marks), {2, 8});
  EXPECT_EQ(read_summaries(ss_of(kPlayed) + "\n" + marks), Texts{kPlayed});
  EXPECT_EQ(read_summaries(ss_of(kPlayed) + "\n" + ss_of(kPlayed) + "\n" + marks), Texts{kPlayed});
}

TEST(SimpleSudoku, OtherGridsAreSeparatePuzzles) {
  EXPECT_EQ(read_summaries(ss_of(kPlayed) + "\n" + ss_of(kFirst) + "\n" + ss_of(kSecond)),
            (Texts{kPlayed, kFirst, kSecond}));
  EXPECT_EQ(read_summaries(ss_of(kFirst) + ss_of(kFirst) + ss_of(kFirst)),
            (Texts{kFirst, kFirst, kFirst}));
  EXPECT_EQ(read_summaries(rows_of(kFirst) + "\n" + rows_of(kPlayed)), (Texts{kFirst, kPlayed}));
}

TEST(HoDoKu, KeepsTheGivensApart) {
  expect_played(read_one(":0100:2:1+6" + kFirst.substr(2) + ":813 413:213::"), {2});
  EXPECT_EQ(read_summaries(":0000:1:" + kFirst + ":::182:\n"), Texts{kFirst});
}

TEST(OpenSudoku, HasAPuzzleInEachGame) {
  const std::string text =
      "<?xml version='1.0'?>\n<opensudoku>\n<!-- <game data='1'/> -->\n<game data='" +
      replaced(kFirst, ".", "0") + "'/>\n<game data='123'/><game/>\n<game\n data=\"" + kSecond +
      "\"/></opensudoku>";
  EXPECT_EQ(read_summaries(text),
            (Texts{kFirst, "! 3 cells, expected 81", "! there is no puzzle", kSecond}));
  EXPECT_EQ(read_all(text).at(1).line, 5);
  EXPECT_EQ(read_one(text.substr(0, text.find("123") + 1)).error,
            "line 5 of the XML: error parsing element attribute");
}

TEST(OpenSudoku, SavedGamesKeepProgress) {
  for (const auto& [version, notes, none] :
       {std::tuple{"1\n", "2,4,", "-"}, {"3&#10;", "10", "0"}}) {
    std::string data =
        std::string("version: ") + version + "1|" + none + "|0|6|" + none + "|1|0|" + notes + "|1|";
    for (const char c : kFirst.substr(3)) {
      data += std::string(1, c == '.' ? '0' : c) + "|" + none + (c == '.' ? "|1|" : "|0|");
    }
    expect_played(read_one("<opensudoku version='2'><folder><game data='" + data +
                           "'/></folder></opensudoku>"),
                  {2, 4});
  }
}

// Solo made these, and makes only puzzles with one solution.
TEST(Solo, IdsOfEveryKindAreRead) {
  for (const char* id : {
           "3x3x:2b9a5d6c2a4g1a3b3d7a9b7a8b6a7d9b3a5g8a6c9d8a7b4",
           "9j:a4a6_8_5a3c9b8c8_1c3_6f6c5i4c2f1_5c4_7c4b8c2a7_5_6a9a,b_dc_cac__a_caf_adc_b_cabcbe_"
           "bb_b_fa_____b_ab___ba__ca_bb__c",
           "2x3k:zj,aa__a______a_b___a__aaba_aaa_aa__a___a_a_,6a4a6_10_15_10a8c4b8c12b4_4_8_10_"
           "11f6a",
           "6jxk:zj,bb_b__aa__bcaaag__baa_a____bb,_a_a_________a__a__a__ac_aa_aaaaa__a__aaa,12_6a8_"
           "12b9_5a6d5a8_7a10c4_9a5a13b7c",
       }) {
    EXPECT_EQ(count(read_puzzle(id)).solutions, 1) << id;
  }
  EXPECT_EQ(read_one("3x3:a1b2").error, "the Solo ID does not describe 81 cells");
  EXPECT_TRUE(read_one("3x3db#12345").error.starts_with("this is a random seed of Solo"));
}

std::string ipuz_of(std::string_view kind, std::string_view more = "") {
  return "{\"kind\": [\"http://ipuz.org/" + std::string(kind) +
         "#1\"], \"title\": \"Caf\\u00e9\",\n\"puzzle\": [" +
         laid_out(kFirst, "[@, \"@\", {\"given\": @}, @.0, @, @, @, @, @],", "0") + "]" +
         std::string(more) + "}";
}

TEST(Ipuz, ReadsCellsInEveryForm) {
  EXPECT_EQ(read_summaries(ipuz_of("sudoku")), Texts{kFirst});
  EXPECT_EQ(read_one(ipuz_of("sudoku")).title, "Café");
  const std::string saved =
      replaced(laid_out("16?" + kFirst.substr(3), "[@,@,@,@,@,@,@,@,@],", "0"), "?", "[2, 4]");
  expect_played(read_one("ipuz(" + ipuz_of("sudoku", ", \"saved\": [" + saved + "]") + ")"),
                {2, 4});
}

TEST(Ipuz, DropsNoRule) {
  EXPECT_EQ(read_puzzle(ipuz_of("sudoku/diagonalsudoku")).rules, rules_named("x"));
  EXPECT_TRUE(read_puzzle(ipuz_of("sudoku", ", \"boxes\": false")).rules.latin);
  EXPECT_EQ(read_one(ipuz_of("sudoku", ", \"cages\": [{\"value\": 3}]")).error,
            "ipuz cages are not supported");
  EXPECT_EQ(read_one(ipuz_of("crossword")).error,
            "the ipuz kind 'http://ipuz.org/crossword#1' is not supported");
}

}  // namespace
}  // namespace nonagrid::test
