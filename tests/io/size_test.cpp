#include "io/reading.hpp"

namespace nonagrid::test {
namespace {

std::string padded(std::string cells, std::size_t count) {
  return cells.append(count - cells.size(), '.');
}

std::string repeated(const std::string& text, int count) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

TEST(Sizes, TheAlphabetFollowsFromTheText) {
  const std::tuple<const char*, int, const char*, Digit> cases[] = {
      {"G1", 16, "123456789ABCDEFG", 16},
      {"PA", 16, "ABCDEFGHIJKLMNOP", 16},
      {"0F", 16, "0123456789ABCDEF", 1},
      {"f0", 16, "0123456789abcdef", 16},
      {"YA", 25, "ABCDEFGHIJKLMNOPQRSTUVWXY", 25},
      {"P1", 25, "123456789ABCDEFGHIJKLMNOP", 25},
      {"IA", 9, "ABCDEFGHI", 9},
      {"61", 6, "", 6}};
  for (const auto& [start, side, symbols, first] : cases) {
    const std::string line = padded(start, side * side);
    for (const std::string& text :
         {line, laid_out(line, std::string(side, '@')), laid_out(line, repeated("@ ", side))}) {
      const Record record = read_one(text);
      ASSERT_EQ(summary(record), line) << text;
      EXPECT_EQ(record.symbols, symbols);
      EXPECT_EQ(record.position->puzzle.clues[0], first);
    }
  }
}

TEST(Sizes, ZeroIsEmptyWhereItFillsTheGrid) {
  EXPECT_EQ(read_puzzle(replaced(padded("1G", 256), ".", "0")).clues.filled_count(), 2);
}

TEST(Sizes, AnAlphabetInDoubtIsReported) {
  EXPECT_EQ(read_one(padded("1F", 256)).notices.size(), 1);
  EXPECT_EQ(read_puzzle(padded("1F", 256), {.symbols = "0-9A-F"}).clues[0], 2);
  EXPECT_EQ(read_one(padded("WORD", 81)).error,
            "r1c1 holds 'W', expected one of ABCDEFGHI or an empty cell; name other symbols with "
            "--symbols");
  EXPECT_EQ(read_puzzle(rows_of(padded("WORD", 81)), {.symbols = "DOWNRIGHT"}).clues[0], 3);
}

TEST(Sizes, NumbersMayTouchTheDots) {
  const Record record = read_one("Clue 3, 2x5\n .  .  .  .  .10  5  .  2  .\n" +
                                 repeated(repeated(" . ", 10) + "\n", 9));
  ASSERT_TRUE(record.position) << record.error;
  EXPECT_EQ(record.position->puzzle.shape(), (Shape{2, 5}));
  EXPECT_EQ(record.position->puzzle.clues[5], 10);
  EXPECT_TRUE(record.box_is_assumed);
}

TEST(Sizes, OptionsGiveTheBoxAndRules) {
  const std::string line = padded("12", 36);
  const Record record =
      read_one(line, {.box = box_named("3x2"), .rules = rules_named("anti-king")});
  EXPECT_EQ(record.position->puzzle, (Puzzle{grid_of(line, {3, 2}), {}, rules_named("anti-king")}));
  EXPECT_FALSE(record.box_is_assumed);
  EXPECT_EQ(read_summaries(kFirst + "\n" + kFirst, {.box = Shape{2, 3}}),
            Texts(2, "! 81 cells, expected 36"));
  EXPECT_EQ(read_puzzle(padded("15", 25), {.rules = {.latin = true}}).clues.side(), 5);
  EXPECT_THROW(box_named("9"), Error);
  EXPECT_THROW(box_named("9x9"), Error);
  EXPECT_THROW(Splitter({.symbols = "AAB"}), Error);
  EXPECT_THROW(Splitter({.box = Shape{2, 2}, .symbols = "A-F"}), Error);
}

TEST(Sizes, BarsShowTheBoxes) {
  EXPECT_EQ(read_puzzle(repeated("| 1  2 | 3  4 | 5  6 |\n", 6)).shape(), (Shape{3, 2}));
  const std::string line = padded("12", 36);
  EXPECT_EQ(read_puzzle(laid_out(line, "@ @ | @ @ | @ @")).shape(), (Shape{3, 2}));
  EXPECT_EQ(read_puzzle(laid_out(line, "|@@@|@@@|")).shape(), (Shape{2, 3}));
  EXPECT_EQ(read_puzzle(laid_out(line, "@@|@@|@@"), {.box = Shape{2, 3}}).shape(), (Shape{2, 3}));
}

TEST(Sizes, SixteenLinesOfSixteenMayBeReadTwoWays) {
  const std::string small = "1..4.1....2.3..2";
  for (const int count : {1, 2, 15, 16, 17, 40}) {
    const std::string text = repeated(small + "\n", count);
    EXPECT_EQ(read_summaries(text), Texts(count, small));
    EXPECT_EQ(read_all(text)[0].notices.size(), count == 16 ? 1 : 0);
  }
  const std::string doubtful = repeated("1...2...3...4...\n", 16);
  EXPECT_EQ(read_summaries(doubtful),
            Texts{"! these 16 lines may be one 16x16 or 16 4x4 puzzles; --box settles it"});
  EXPECT_EQ(read_all(doubtful, {.box = Shape{2, 2}}).size(), 16);
  EXPECT_EQ(read_puzzle(doubtful, {.box = Shape{4, 4}}).clues.side(), 16);
}

TEST(Sizes, SmallGridsMayFollowEachOther) {
  EXPECT_EQ(read_summaries(repeated("1 . | . 4\n. . | . .\n----+----\n. 2 | . .\n3 . | . .\n", 10)),
            Texts(10, "1..4.....2..3..."));
}

TEST(Sizes, StopAt64) {
  EXPECT_EQ(read_one(repeated("1 ", 65 * 65)).error, "4225 cells; the largest grid is 64x64");
  EXPECT_EQ(read_one(repeated(repeated("65 ", 65) + "\n", 65)).error,
            "65 cells, expected 81, or a row of a grid no larger than 64x64");
}

}  // namespace
}  // namespace nonagrid::test
