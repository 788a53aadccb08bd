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

TEST(Accounting, ProseAfterTheLastPuzzleIsReported) {
  EXPECT_EQ(read_all(filled_in("$1\n$2\n\nSpeicherzugriffsfehler\n")).at(1).notices,
            Texts{"line 4 was passed over, since no puzzle follows it"});
  EXPECT_EQ(read_all(filled_in("a = '$1'\nb = '$2'\nsolve(a, b)\n")).at(1).notices, Texts{});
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

TEST(Accounting, ALongRunThatLostARowGivesNoSplicedGrid) {
  for (const int damaged : {10, 4080, 4095, 4500, 5090, 8990}) {
    std::string text;
    for (int i = 0; i < 9000; i++) text += rows_of(i % 2 == 0 ? kFirst : kSecond);
    text.erase(90 * damaged + 30, 10);
    const std::vector<Record> records = read_all(text);
    ASSERT_EQ(records.size(), 9000);
    for (std::size_t i = 0; i < records.size(); i++) {
      if (!records[i].position) continue;
      ASSERT_EQ(summary(records[i]), i % 2 == 0 ? kFirst : kSecond) << damaged << " " << i;
    }
  }
}

TEST(Accounting, TwoShortGridsAreNotJoined) {
  const std::string first = rows_of(kFirst);
  const std::string second = rows_of(kSecond);
  EXPECT_EQ(read_places(joined({first.substr(0, 50), "\n", second.substr(0, 40), "\n", first})),
            (Texts{"-", "-", kFirst}));
  EXPECT_EQ(read_places(joined({first.substr(0, 50), "\n", first.substr(50)})), Texts{kFirst});
}

TEST(Accounting, AFirstLineIsNeverATitleInSilenceUnlessItLooksLikeOne) {
  for (const std::string gap : {"Segmentation fault", "Killed", "Could not do it.", "???", "0"}) {
    EXPECT_EQ(read_places(filled_in(gap + "\n$1\n$2")), (Texts{"-", kFirst, kSecond})) << gap;
  }
  const Texts notice = {
      "line 1 was read as a title; if it stands for a missing puzzle, write - there"};
  for (const std::string prose : {"Speicherzugriffsfehler", "sh: gen: Permission denied"}) {
    EXPECT_EQ(read_all(filled_in(prose + "\n$1\n$2")).at(0).notices, notice) << prose;
    EXPECT_EQ(
        read_all(joined({rows_of(kFirst), prose, "\n", rows_of(kSecond)})).at(1).notices.size(), 1);
  }
  for (const std::string title : {"Hard", "My puzzles", "Escargot\n"}) {
    EXPECT_EQ(read_all(filled_in(title + "\n$1\n$2")).at(0).notices, Texts{}) << title;
  }
}

TEST(Accounting, ALabelOrKeyWithNoPuzzleKeepsItsPlace) {
  for (const std::string& text :
       Texts{"1: $1\n2: \n3: $2", "Puzzle 1\n$1\nPuzzle 2\nPuzzle 3\n$2", "- $1\n- ~\n- $2",
             "- puzzle: $1\n- puzzle: null\n- puzzle: $2",
             "Grid 01\n" + rows_of(kFirst) + "Grid 02\nGrid 03\n" + rows_of(kSecond),
             R"({"easy": {"puzzle": "$1"}, "medium": null, "hard": {"puzzle": "$2"}})",
             R"({"a": ["$1"], "b": [null], "c": ["$2"]})",
             R"({"easy": ["$1"], "medium": ["error"], "hard": ["$2"]})",
             R"([[1, "$1", "$S"], [2, null, "$S"], [3, "$2", "$S"]])"}) {
    EXPECT_EQ(read_places(filled_in(text)), (Texts{kFirst, "-", kSecond})) << text;
  }
  EXPECT_EQ(read_places(filled_in("Puzzle 1\n$1\nPuzzle 2\n")), (Texts{kFirst, "-"}));
  for (const char* text :
       {"$1\nPuzzle 1\n$2\nPuzzle 2\n", R"({"next": null, "all": ["$1", "$2"]})"}) {
    EXPECT_EQ(read_places(filled_in(text)), (Texts{kFirst, kSecond})) << text;
  }
}

TEST(Accounting, AStrayQuoteInTheFirstRowSwallowsNoOther) {
  const std::string text = "1,\"" + kFirst.substr(1) + ",easy\n2,$1,easy\n3,$2,easy\n";
  EXPECT_EQ(read_places(filled_in(text)), (Texts{"-", kFirst, kSecond}));
}

TEST(Accounting, AnEmptyRowIsReported) {
  for (const char* text : {"puzzle,solution\n$1,$S\n,\n$2,\n", "puzzle\n$1\n\n$2\n"}) {
    EXPECT_EQ(read_all(filled_in(text)).at(1).notices,
              Texts{"line 3 is an empty row; if it stands for a missing puzzle, write - there"});
  }
}

TEST(Accounting, NoPuzzleHidesBesideAnother) {
  for (const char* text :
       {R"({"solution": "$S", "easy": "$1", "hard": "$2"})",
        R"({"puzzle": "$1", "solution": "$S", "more": [{"puzzle": "$2"}]})",
        R"({"puzzle": "$1", "easy": ["$2"]})", R"({"puzzle": "$1", "puzzle2": "$2"})",
        R"({"solution": "$S", "puzzles": ["$1", "$2"]})"}) {
    EXPECT_EQ(read_places(filled_in(text)), (Texts{kFirst, kSecond})) << text;
  }
  for (const char* text : {R"({"puzzle": "$1", "canonical": "$2"})", "puzzle,canonical\n$1,$2",
                           R"({"puzzle": "$1", "history": ["$1", "$S"]})"}) {
    EXPECT_EQ(read_places(filled_in(text)), Texts{kFirst}) << text;
  }
  for (const char* text : {"$1,$2\n", "$1\t$2\n", "easy,hard\n$1,$2\n"}) {
    EXPECT_EQ(refusal(filled_in(text)),
              "several columns hold different puzzles; choose one with --column");
    EXPECT_EQ(read_places(filled_in(text), {.column = "2"}), Texts{kSecond});
  }
  EXPECT_EQ(read_places(filled_in("$S,\n$S,$1\n")).at(1), kFirst);
}

TEST(Accounting, CellColumnsGoByTheirNumbers) {
  Texts names;
  for (int cell = 0; cell < 81; cell++) names.push_back("c" + std::to_string(cell));
  std::ranges::sort(names);
  std::string header;
  std::string row;
  for (const std::string& name : names) {
    header += name + ",";
    row += {kFirst[std::stoi(name.substr(1))], ','};
  }
  header.back() = row.back() = '\n';
  EXPECT_EQ(read_places(header + row), Texts{kFirst});
}

TEST(Accounting, CodeAroundARowIsNoCell) {
  for (const std::string& text :
       Texts{"b := [][]int{\n" + laid_out(kFirst, "[]int{@, @, @, @, @, @, @, @, @},", "0") + "}",
             laid_out(kFirst, "@ @ @ @ @ @ @ @ @; ...", "0"), laid_out(kFirst, "\"@@@@@@@@@\\n\""),
             "b = [" + laid_out(kFirst, "[@, @, @, @, @, @, @, @, @],", "undefined") + "]",
             "m <- matrix(c(\n" + replaced(laid_out(kFirst, "@,@,@,@,@,@,@,@,@,", "NA") + "$",
                                           ",\n$", "), nrow=9, ncol=9, byrow=TRUE)")}) {
    EXPECT_EQ(read_summaries(text), Texts{kFirst}) << text;
  }
  for (const std::string before : {"Game ID: ", "https://example.org/solo.html#"}) {
    EXPECT_EQ(read_summaries(before + "2x2:1b4e2b3c"), Texts{"1..4.....2..3..."}) << before;
  }
}

TEST(Accounting, AListedCellWithTooManyNumbersIsRefused) {
  EXPECT_EQ(
      read_places(R"([[0,0,1], [0,1,2], [1,0,3], [1,1,4], {"x":2, "y":2, "v":1, "a":0, 7, 7}])"),
      Texts{"-"});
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
