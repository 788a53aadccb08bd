#include <algorithm>

#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

TEST_F(Cli, RefusesWrongUsageWithOneMessage) {
  write_file("empty.txt", "");
  write_file("wide.txt", std::string("\xff\xfe"
                                     "1\0"
                                     "2\0"
                                     "3\0",
                                     8));
  write_file("binary", std::string("\x7f"
                                   "ELF\0\0\0\1",
                                   8));
  const std::pair<std::string, std::string> cases[] = {
      {"nonagrid slove", "did you mean 'solve'?"},
      {"nonagrid empty.txt", "did you mean 'nonagrid solve empty.txt'?"},
      {"nonagrid count --limt=3", "did you mean '--limit'?"},
      {"nonagrid count --limit", "--limit needs a value"},
      {"nonagrid solve --output= empty.txt", "--output= needs a value"},
      {"nonagrid solve --any=no", "--any takes no value"},
      {"nonagrid count --limit 0", "--limit: '0' is not"},
      {"nonagrid count --limit -1", "--limit: '-1' is not"},
      {"nonagrid count --limit 99999999999999999999", "is more than"},
      {"nonagrid solve -j 2x", "-j: '2x' is not"},
      {"nonagrid solve --timeout nan", "--timeout: 'nan' is not"},
      {"nonagrid solve --format xml", "not one of line, grid, csv, json"},
      {"nonagrid solve --box 9", "--box: "},
      {"nonagrid solve --rules knave", "knave"},
      {"nonagrid solve -o ''", "the file name is empty"},
      {"nonagrid convert --to pdf", "--to: 'pdf' is not one of"},
      {"nonagrid draw - " + kPuzzle + " -o two.svg", "holds one picture"},
      {"nonagrid check --answers -", "cannot both"},
      {"nonagrid solve - missing.txt", "missing.txt: No such file"},
      {"nonagrid solve -- --any", "--any: No such file"},
      {"nonagrid solve .", "is a directory"},
      {"nonagrid solve empty.txt", "empty.txt: "},
      {"nonagrid solve wide.txt", "UTF-16"},
      {"nonagrid solve binary", "binary: "},
      {"NONAGRID_ISA=abacus nonagrid solve", "abacus"},
  };
  for (const auto& [command, message] : cases) {
    const Outcome outcome = run(command, kPuzzle);
    EXPECT_TRUE(contains(outcome.err, message)) << command;
    EXPECT_EQ(lines_of(outcome.err).size(), 1) << command;
    EXPECT_EQ(outcome.out, "") << command;
    EXPECT_EQ(outcome.exit, 2) << command;
  }
}

TEST_F(Cli, DrawsTextIntoATextFile) {
  EXPECT_EQ(run("nonagrid draw -o p.txt", kPuzzle).exit, 0);
  EXPECT_EQ(read_file("p.txt"), run("nonagrid draw --to text", kPuzzle).out);
}

TEST_F(Cli, TakesADamagedArgumentForAPuzzle) {
  const Outcome outcome = run("nonagrid solve " + kPuzzle.substr(1));
  EXPECT_EQ(outcome.out, "-\tmalformed\n");
  EXPECT_TRUE(contains(outcome.err, "argument 1: "));
}

TEST_F(Cli, KeepsControlCharactersOutOfMessages) {
  EXPECT_EQ(run(R"(nonagrid solve $'a\e[2J\xff\xc2\x9b"\\é.txt')").err,
            "nonagrid: a\\u001b[2J\uFFFD\\u009b\"\\é.txt: No such file or directory\n");
}

TEST_F(Cli, HelpsWithExamples) {
  EXPECT_TRUE(contains(run("nonagrid --help").out, "\n  nonagrid solve "));
  const Outcome outcome = run("nonagrid count --limit 0 -h");
  EXPECT_TRUE(contains(outcome.out, "--limit N"));
  EXPECT_TRUE(contains(outcome.out, "Examples:\n  nonagrid count"));
  EXPECT_EQ(outcome.exit, 0);
  EXPECT_EQ(run("nonagrid help count").out, outcome.out);
  EXPECT_TRUE(contains(run("NONAGRID_ISA=portable nonagrid --version").out, "portable"));
}

TEST_F(Cli, DoesNotWaitInSilenceAtATerminal) {
  const Outcome outcome = run_on_terminal("nonagrid solve");
  EXPECT_TRUE(contains(outcome.out, "give a file or a puzzle"));
  EXPECT_EQ(outcome.exit, 2);
}

TEST_F(Cli, ShowsProgressOfALongRunAndThenErasesIt) {
  write_file("p.txt", repeated(std::string(81, '.') + "\n", 7));
  const std::string shown =
      run_on_terminal("nonagrid count --limit none --timeout 0.1 -j 1 p.txt -o out").out;
  EXPECT_TRUE(contains(shown, "% done, "));
  EXPECT_TRUE(contains(shown, "    7 puzzles in "));
}

TEST_F(Cli, TakesATimeoutOnEveryCommand) {
  for (const std::string command : {"canonical", "convert", "dedupe", "shuffle"}) {
    EXPECT_EQ(run("nonagrid " + command + " --timeout 5", kPuzzle).exit, 0) << command;
  }
}

TEST_F(Cli, PointsToTheCommandThatWritesSuchAFile) {
  EXPECT_TRUE(contains(run("nonagrid generate --seed 1 -o a.pdf").err, "'nonagrid print'"));
  EXPECT_TRUE(contains(run("nonagrid solve -o a.sdk", kPuzzle).err, "'nonagrid convert'"));
  EXPECT_EQ(run("nonagrid solve -o a.txt", kPuzzle).err, "");
}

TEST_F(Cli, GivesMessagesInTheOrderOfTheirLines) {
  const std::string err =
      run("nonagrid trace --limit 1", repeated(kPuzzle + "\n" + kClashing + "\n", 4)).err;
  const std::vector<std::string> messages = lines_of(err);
  EXPECT_EQ(messages.size(), 8);
  EXPECT_TRUE(std::is_sorted(messages.begin(), messages.end())) << err;
}

TEST_F(Cli, DrawsAndSummarisesOnATerminal) {
  const std::string command = "nonagrid solve " + kPuzzle + " " + kUnsolvable;
  const std::string coloured = run_on_terminal(command).out;
  EXPECT_TRUE(contains(coloured, "│ \x1b[1m1\x1b[0m "));
  EXPECT_TRUE(contains(coloured, ": 1 unique, 1 unsolvable\n"));
  const std::string plain = run_on_terminal("NO_COLOR=1 " + command).out;
  EXPECT_TRUE(contains(plain, "│ [1] "));
  EXPECT_EQ(plain.find('\x1b'), std::string::npos);
  run_on_terminal(command + " -o out");
  EXPECT_EQ(read_file("out"), as_lines({kSolution, "-\tunsolvable"}));
}

}  // namespace
}  // namespace nonagrid::test
