// Output neither loses what came with a puzzle, nor claims more than is known.
#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

const std::string kProse = "Sevens never touch, even at a corner.";

std::string with_prose(const std::string& puzzle) {
  return R"({"puzzle":")" + puzzle + R"(","unapplied_rules":")" + kProse + "\"}\n";
}

TEST_F(Cli, ShowsUnappliedRulesInEveryFormatOfEveryCommand) {
  for (const std::string command :
       {"solve", "count", "count --list", "count --candidates", "check", "trace --summary", "hint",
        "minimize --check", "minimize", "rate", "explain", "convert", "inspect"}) {
    for (const std::string format : {"json", "csv", "grid"}) {
      const std::string line =
          joined({"nonagrid convert | nonagrid ", command, " --format ", format});
      const std::string out = run(line, with_prose(kPuzzle)).out;
      EXPECT_TRUE(contains(out, kProse)) << line;
      if (format != "grid") {
        EXPECT_TRUE(contains(out, "unapplied_rules")) << line;
      }
    }
  }
}

TEST_F(Cli, MentionsUnappliedRulesWhereALineHasNoPlaceForThem) {
  const Outcome outcome = run("nonagrid count", with_prose(kPuzzle));
  EXPECT_EQ(outcome.out, "1\n");
  EXPECT_TRUE(contains(outcome.err, "not applied: 'Sevens never"));
}

TEST_F(Cli, MentionsUnappliedRulesBesideAnotherNotice) {
  const std::string line = run("nonagrid convert", with_prose(kPuzzle)).out;
  const std::string err = run("nonagrid count", "# " + joined({kPuzzle, "\n", line})).err;
  EXPECT_TRUE(contains(err, "but is a comment"));
  EXPECT_TRUE(contains(err, "not applied: 'Sevens never"));
}

TEST_F(Cli, KeepsUnappliedRulesOfALaterRowOutOfItsStatus) {
  const std::string line = run("nonagrid convert", with_prose(kPuzzle)).out;
  const std::string plain_object = R"({"puzzle":")" + kPuzzle + "\"}\n";
  std::string cells;
  for (const char cell : kPuzzle) (cells += cells.empty() ? '[' : ',') += cell == '.' ? '0' : cell;
  std::string grid;
  for (int row = 0; row < 9; row++) grid += kPuzzle.substr(9 * row, 9) + "\\n";
  const std::string inputs[] = {
      joined({kPuzzle, "\n", line}),
      "puzzle,rules\n" + kPuzzle + ",\n" + kPuzzle + ",\"" + kProse + "\"\n",
      plain_object + with_prose(kPuzzle), plain_object + with_prose(grid),
      plain_object + R"({"puzzle":)" + cells + R"(],"rules":")" + kProse + "\"}\n"};
  for (const std::string& input : inputs) {
    const std::string csv = run("nonagrid count --format csv", input).out;
    const std::vector<std::string> rows = lines_of(csv);
    ASSERT_EQ(rows.size(), 3) << input;
    EXPECT_TRUE(rows[1].ends_with(",unique") && rows[2].ends_with(",unique")) << csv;
    EXPECT_TRUE(contains(csv, "unapplied_rules") && contains(rows[2], kProse)) << csv;
    EXPECT_EQ(run("nonagrid convert", csv).out, joined({kPuzzle, "\n", line})) << csv;
  }
}

TEST_F(Cli, NeitherMovesNorDropsAPuzzleWithUnappliedRules) {
  const std::string first = "puzzle,rules\n" + kPuzzle + ",\n";
  const std::string ruled = kPuzzle + ",Sevens never touch.\n";
  write_file("t.csv", first + ruled);
  for (const std::string command : {"canonical", "shuffle --seed 1", "dedupe"}) {
    const Outcome outcome = run("nonagrid " + command + " t.csv --format line");
    EXPECT_EQ(lines_of(outcome.out).at(1), "-\tmalformed") << command;
    EXPECT_TRUE(contains(outcome.err, "t.csv:3: a puzzle with unapplied rules")) << command;
    EXPECT_EQ(outcome.exit, 2) << command;
    for (const std::string format : {"json", "csv"}) {
      const std::string line = joined({"nonagrid ", command, " --format ", format});
      EXPECT_TRUE(contains(run(line, with_prose(kPuzzle)).out, kProse)) << line;
    }
  }
  EXPECT_EQ(run("nonagrid dedupe t.csv").out, first + ruled);
  EXPECT_TRUE(run("nonagrid shuffle t.csv").out.ends_with("\n" + ruled));
  EXPECT_EQ(run("nonagrid dedupe --against - " + kPuzzle, with_prose(kPuzzle)).out, kPuzzle + "\n");
}

TEST_F(Cli, ASolutionChecksUnderItsOwnBoxesAndRules) {
  for (const std::string kind :
       {"--rules jigsaw", "--size 5 --rules jigsaw", "--box 3x2", "--size 6 --rules killer",
        "--box 4x3", "--size 4 --rules x", "--size 6 --symbols A-F --rules jigsaw"}) {
    ASSERT_EQ(run("nonagrid generate --seed 1 -n 2 -o p.txt " + kind).exit, 0) << kind;
    const std::vector<std::string> cells = lines_of(run("nonagrid solve p.txt | cut -f1").out);
    EXPECT_TRUE(contains(run("nonagrid solve p.txt --format json").out,
                         "\"solution\":\"" + cells.at(0) + '"'));
    for (const std::string command : {"nonagrid solve p.txt", "nonagrid count --list p.txt"}) {
      EXPECT_EQ(run(command + " | nonagrid check").out, "solved\nsolved\n") << kind;
      EXPECT_EQ(run(command + " | nonagrid check p.txt --answers -").out, "correct\ncorrect\n");
    }
  }
  EXPECT_EQ(run("nonagrid solve --box 3x2 | nonagrid check", repeated(".", 36)).out, "solved\n");
}

TEST_F(Cli, ADrawnSolutionReadsBackInItsOwnSymbols) {
  for (const std::string symbols : {"DOWNRIGHT", "DGHINORTW", "downright", "A-I", "IHGFEDCBA",
                                    "WXYZ", "PLANET", "0-9A-F", "987654321"}) {
    const std::string option = " --symbols " + symbols;
    ASSERT_EQ(run("nonagrid generate --seed 1 -n 2 -o p.txt" + option).exit, 0) << symbols;
    const std::string draw = "nonagrid solve p.txt --format grid" + option;
    EXPECT_EQ(run(draw + " | nonagrid check").out, "solved\nsolved\n") << symbols;
    EXPECT_EQ(run(draw + " | nonagrid solve").out, run("nonagrid solve p.txt" + option).out);
  }
}

TEST_F(Cli, KeepsATableInATsvFile) {
  write_file("t.csv", "note,puzzle\n\"a,b\"," + kPuzzle + "\n\"c\td\"," + kPuzzle + "\n");
  const std::string solved = "\t" + kPuzzle + "\t" + kSolution + "\tunique";
  EXPECT_EQ(run("nonagrid solve t.csv -o t.tsv; cat t.tsv").out,
            as_lines({"note\tpuzzle\tsolution\tstatus", "a,b" + solved, "\"c\td\"" + solved}));
  EXPECT_EQ(run("nonagrid dedupe t.csv -o u.tsv; cat u.tsv").out,
            as_lines({"note\tpuzzle", "a,b\t" + kPuzzle}));
  EXPECT_EQ(run("nonagrid dedupe u.tsv -o v.tsv; cat v.tsv").out, read_file("u.tsv"));
  EXPECT_EQ(run("nonagrid solve -o l.tsv; cat l.tsv", kPuzzle).out, kSolution + "\n");
  EXPECT_TRUE(contains(run("nonagrid solve t.csv -o t.md").err, "does not write .md"));
  EXPECT_TRUE(contains(run("nonagrid draw t.csv -o t.sdk").err, "does not write .sdk"));
}

TEST_F(Cli, DedupeKeepsALineAsItWas) {
  const std::string first =
      "00015097c6c3 "
      "603400000000089000700002000001000049060000701000340600500000000014203070002150000  7.2";
  const std::string second = "0002aa97c6c3 " + kPuzzle + "  10.5";
  const std::string lines = as_lines({first, second});
  EXPECT_EQ(run("nonagrid dedupe", lines + first + "\n").out, lines);
  EXPECT_EQ(run("nonagrid dedupe --against " + kPuzzle + " --leaked", lines).out, second + "\n");
}

TEST_F(Cli, NoControlCharacterOfAnInputReachesATerminal) {
  const std::string harm = "\x1b[1m\x7f\xc2\x9b";
  write_file("t.csv", "title,puzzle,no" + harm + "te\n" + harm + "bold," + kPuzzle + ",x\n");
  write_file("t.txt", kPuzzle + " # " + harm + "\n");
  write_file("t.json", R"({"puzzle":")" + kPuzzle +
                           R"(","unapplied_rules":"Sevens \u001b[1m\u0007\u009b never touch."})");
  for (const std::string file : {"t.csv", "t.txt", "t.json"}) {
    for (const std::string command :
         {"solve", "solve --format csv", "solve --format json", "solve --format line", "dedupe",
          "dedupe --format line", "shuffle", "convert --to sdk", "inspect --format csv",
          "draw --to text", "print --to svg"}) {
      const auto [exit, shown, _] =
          run_on_terminal(joined({"NO_COLOR=1 nonagrid ", command, " ", file}));
      // An sdk file has no place for rules, they bar moving cells, and a book refuses such text.
      const bool refuses_rules =
          command.ends_with("sdk") || command.starts_with("dedupe") || command == "shuffle";
      if (!contains(shown, "cannot be shown")) {
        EXPECT_EQ(exit, file == "t.json" && refuses_rules ? 2 : 0) << shown;
      }
      EXPECT_EQ(shown.find_first_of("\x1b\a\x7f"), std::string::npos) << command << " " << file;
      EXPECT_EQ(shown.find("\xc2\x9b"), std::string::npos) << command << " " << file;
    }
  }
  EXPECT_TRUE(contains(run_on_terminal("nonagrid solve --format csv t.csv").out, "\\u001b[1m"));
  EXPECT_TRUE(contains(run("nonagrid solve --format csv t.csv").out, harm + "bold"));
}

}  // namespace
}  // namespace nonagrid::test
