// Everything in an input is accounted for, so that no record vanishes or moves.
#include "../../fuzz/damage.hpp"
#include "io/reading.hpp"

namespace nonagrid::test {
namespace {

TEST(Accounting, WhatStandsForAPuzzleKeepsItsPlace) {
  for (const std::string gap : {"N/A", "#N/A", "#DIV/0!", "-", "\"\"", "error: failed", "Timed out",
                                "ValueError: bad grid", "https://example.org/p/a7Bq"}) {
    for (const char* title : {"", "My puzzles\n", "puzzle\n"}) {
      EXPECT_EQ(
          read_places(joined({title, gap, "\n", kFirst, "\n", gap, "\n", kSecond, "\n", gap})),
          (Texts{"-", kFirst, "-", kSecond, "-"}))
          << title << gap;
    }
    EXPECT_EQ(read_places(joined({rows_of(kFirst), "\n", gap, "\n\n", rows_of(kSecond)})),
              (Texts{kFirst, "-", kSecond}))
        << gap;
  }
  for (const char* text :
       {"$1\nSegmentation fault\n$2", "My puzzles\n$1\nsomething went wrong\n$2"}) {
    EXPECT_EQ(read_places(filled_in(text)), (Texts{kFirst, "-", kSecond})) << text;
  }
}

TEST(Accounting, TitlesAndCodeAreNoRecords) {
  for (const char* text :
       {"$1\nHard:\n$2", "$1\nPuzzle 2\n$2", "$1\nGivens: 25\nDifficulty: Easy\n$2",
        "$1\n\nHard\n$2", "Set one\n$1\nSet two\n$2", "Here are two puzzles.\n$1\n$2\nGood luck!",
        "a = '$1'\nsolve(a)\nb = '$2'\nsolve(b)"}) {
    EXPECT_EQ(read_summaries(filled_in(text)), (Texts{kFirst, kSecond})) << text;
  }
}

TEST(Accounting, WhatMayBeAPuzzleIsReported) {
  EXPECT_EQ(read_all(filled_in("Escargot\n$1\nNugget\n$2")).at(1).notices,
            Texts{"line 3 was read as a title; if it stands for a missing puzzle, write - there"});
  EXPECT_EQ(read_one(filled_in("# $1\n$2")).notices,
            Texts{"line 1 holds a puzzle, but is a comment"});
}

TEST(Accounting, ALineKeepsItsText) {
  const Texts lines = {"7 " + kFirst + " 1.2", ".Shape~4x4.Cage~3~R1C1~R1C2 # mine",
                       "1..4.1....2.3..2"};
  Texts kept;
  for (const Batch& batch : batches_of("Title\n" + lines[0] + "\n" + lines[1] + "\n" + lines[2])) {
    for (std::size_t i = 0; i < batch.size(); i++) kept.emplace_back(batch.text(i));
  }
  EXPECT_EQ(kept, lines);
}

TEST(Accounting, ManyGridsWithNothingBetweenThemAreNotAllHeld) {
  std::string text;
  for (int i = 0; i < 5000; i++) text += rows_of(kFirst);
  Splitter splitter;
  splitter.feed(text, true);
  EXPECT_TRUE(splitter.next());
  EXPECT_EQ(read_summaries(text), Texts(5000, kFirst));
}

TEST(Accounting, DamageToOneRecordMovesNoOther) {
  Random random(12);
  for (int round = 0; round < 20000; round++) {
    std::string choices(32, ' ');
    for (char& choice : choices) choice = static_cast<char>(random.below(256));
    const std::string fault = fuzz::check_damage(choices);
    ASSERT_TRUE(fault.empty()) << fault;
  }
}

}  // namespace
}  // namespace nonagrid::test
