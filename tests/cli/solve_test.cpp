#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

const std::string kMixed =
    as_lines({kPuzzle, kAmbiguous, kClashing, kPuzzle.substr(1), kUnsolvable});
// Unique with boxes of three rows and two columns.
const std::string kTallBoxes = "1.2.3.2.3.4.3.4.5.4.5.6.5.6.1.6.1.2.";

TEST_F(Cli, SolvesFromArgumentsFilesAndStandardInput) {
  write_file("a.txt", kPuzzle);
  std::string dashes = kAmbiguousFirst;
  dashes.replace(0, 2, "--");
  const Outcome outcome = run("nonagrid solve a.txt " + dashes + " - " + kPuzzle, kAmbiguousFirst);
  EXPECT_EQ(outcome.out, as_lines({kSolution, kAmbiguousFirst, kAmbiguousFirst, kSolution}));
  EXPECT_EQ(outcome.err, "");
  EXPECT_EQ(outcome.exit, 0);
}

TEST_F(Cli, SolvesAnArrayTypedAsAnArgument) {
  EXPECT_EQ(run("nonagrid solve '[[1,2,3,4],[3,4,1,2],[2,1,4,3],[4,3,2,0]]'").out,
            "1234341221434321\n");
}

TEST_F(Cli, GivesEveryPuzzleItsRow) {
  write_file("p.txt", kMixed);
  const Outcome outcome = run("nonagrid solve p.txt");
  EXPECT_EQ(outcome.out, as_lines({kSolution, kAmbiguousFirst + "\tmultiple", "-\tconflict",
                                   "-\tmalformed", "-\tunsolvable"}));
  EXPECT_TRUE(contains(outcome.err, "p.txt:3: r1c1 and r1c2"));
  EXPECT_TRUE(contains(outcome.err, "p.txt:4: "));
  EXPECT_EQ(outcome.exit, 2);
}

TEST_F(Cli, TakesAnySolutionAsGood) {
  const Outcome outcome = run("set -o pipefail; nonagrid solve --any | nonagrid check", kAmbiguous);
  EXPECT_EQ(outcome.out, "solved\n");
  EXPECT_EQ(outcome.exit, 0);
}

TEST_F(Cli, SolvesToJson) {
  const std::vector<std::string> lines = lines_of(run("nonagrid solve --format json", kMixed).out);
  ASSERT_EQ(lines.size(), 5);
  EXPECT_EQ(lines[0],
            R"({"puzzle":")" + kPuzzle + R"(","status":"unique","solution":")" + kSolution + "\"}");
  EXPECT_TRUE(
      contains(lines[2], R"("status":"conflict","solution":null,"message":"r1c1 and r1c2)"));
  EXPECT_TRUE(contains(lines[3], R"({"puzzle":null,"status":"malformed","solution":null,)"));
}

TEST_F(Cli, MarksCluesClashesAndDifferencesWithoutColour) {
  const std::string out = run("nonagrid solve --format grid", kMixed).out;
  EXPECT_TRUE(contains(out, "│ [1]  6   2  │  8   5  [7] │  4  [9]  3  │"));
  EXPECT_TRUE(contains(out, "│  4*  1*  6* │"));
  EXPECT_TRUE(contains(out, "│ 1! 1! . │"));
  EXPECT_EQ(out.find('\x1b'), std::string::npos);
}

TEST_F(Cli, ReadsItsOwnOutputInEveryFormat) {
  for (const std::string format : {"line", "grid", "csv", "json"}) {
    const std::vector<std::string> lines =
        lines_of(run("nonagrid solve --format " + format + " | nonagrid solve", kMixed).out);
    ASSERT_EQ(lines.size(), 5) << format;
    EXPECT_EQ(lines[0], kSolution) << format;
    EXPECT_EQ(lines[1].substr(0, 81), kAmbiguousFirst) << format;
    EXPECT_EQ(lines[2], "-\tconflict") << format;
    EXPECT_EQ(lines[3], "-\tmalformed") << format;
    EXPECT_EQ(lines[4], "-\tunsolvable") << format;
  }
}

TEST_F(Cli, KeepsRulesAndBoxesThroughEveryFormat) {
  for (const std::string& puzzle :
       {"--box 3x2 " + kTallBoxes, "--rules x 1" + std::string(15, '.')}) {
    const std::string count = run("nonagrid count " + puzzle).out;
    const std::string convert = "nonagrid convert " + puzzle + " --format ";
    for (const char* format : {"line", "grid", "csv", "json"}) {
      EXPECT_EQ(run(convert + format + " | nonagrid count").out, count) << convert << format;
    }
  }
}

TEST_F(Cli, NamesTheBoxShapeThatMakesAPuzzleUnique) {
  EXPECT_TRUE(contains(run("nonagrid solve", kTallBoxes).err, "use --box 3x2"));
  const Outcome outcome = run("nonagrid solve --box 3x2", kTallBoxes);
  EXPECT_EQ(outcome.out, "142536253641364152415263526314631425\tbox=3x2\n");
  EXPECT_EQ(outcome.err, "");
}

TEST_F(Cli, AnswersInTheSymbolsOfTheInput) {
  EXPECT_EQ(run("nonagrid solve --symbols WXYZ", "WXYZYZWXXWZYZYX.").out, "WXYZYZWXXWZYZYXW\n");
}

TEST_F(Cli, WritesTheSameBytesAtEveryThreadCount) {
  write_file("p.txt", repeated(kMixed, 300));
  for (const std::string format : {"line", "json"}) {
    const Outcome one = run("nonagrid solve p.txt -j 1 --format " + format);
    const Outcome many = run("cat p.txt | nonagrid solve -j 5 --format " + format);
    EXPECT_EQ(lines_of(one.out).size(), 1500);
    EXPECT_TRUE(one.out == many.out);
    EXPECT_EQ(lines_of(many.err).size(), 11);
    EXPECT_TRUE(contains(many.err, "590 more messages not shown"));
  }
}

TEST_F(Cli, AnswersALineAtATime) {
  const Outcome outcome = run(R"(coproc nonagrid solve -j 3
      while read -r puzzle; do
        echo "$puzzle" >&${COPROC[1]}
        read -r -t 20 answer <&${COPROC[0]} || exit
        echo "$answer"
      done)",
                              kMixed);
  EXPECT_EQ(outcome.out, run("nonagrid solve", kMixed).out);
}

}  // namespace
}  // namespace nonagrid::test
