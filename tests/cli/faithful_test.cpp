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
        "minimize --check", "canonical", "convert", "inspect"}) {
    for (const std::string format : {"json", "csv", "grid"}) {
      const std::string line = "nonagrid convert | nonagrid " + command + " --format " + format;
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

TEST_F(Cli, ShowsUnappliedRulesOfALaterRowInItsStatus) {
  const std::string line = lines_of(run("nonagrid convert", with_prose(kPuzzle)).out).at(0);
  const std::vector<std::string> rows =
      lines_of(run("nonagrid count --format csv", as_lines({kPuzzle, line})).out);
  ASSERT_EQ(rows.size(), 3);
  EXPECT_EQ(rows[0], "puzzle,count,at_limit,status");
  EXPECT_EQ(rows[1], kPuzzle + ",1,false,unique");
  EXPECT_TRUE(rows[2].ends_with(",1,false,\"unique (unapplied_rules: " + kProse + ")\""))
      << rows[2];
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
      const auto [exit, shown, _] = run_on_terminal("NO_COLOR=1 nonagrid " + command + " " + file);
      // An sdk file has no place for rules, and a book refuses such text.
      EXPECT_TRUE(exit == 0 || (file == "t.json" && command.ends_with("sdk")) ||
                  contains(shown, "cannot be shown"))
          << shown;
      EXPECT_EQ(shown.find_first_of("\x1b\a\x7f"), std::string::npos) << command << " " << file;
      EXPECT_EQ(shown.find("\xc2\x9b"), std::string::npos) << command << " " << file;
    }
  }
  EXPECT_TRUE(contains(run_on_terminal("nonagrid solve --format csv t.csv").out, "\\u001b[1m"));
  EXPECT_TRUE(contains(run("nonagrid solve --format csv t.csv").out, harm + "bold"));
}

}  // namespace
}  // namespace nonagrid::test
