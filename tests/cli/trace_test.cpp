#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

const std::string kTwoSteps = ".23434122143432.";

TEST_F(Cli, TracesStepsAndThenTheSolution) {
  EXPECT_EQ(run("nonagrid trace", kTwoSteps).out,
            "place\tr1c1\t1\t1\nplace\tr4c4\t1\t2\n1234341221434321\n");
  EXPECT_EQ(run("nonagrid trace --format json", kTwoSteps).out,
            R"({"puzzle":".23434122143432.","steps":[{"step":"place","cell":"r1c1","depth":1,)"
            R"("digit":1},{"step":"place","cell":"r4c4","depth":2,"digit":1}],"status":"solved",)"
            R"("solution":"1234341221434321","placed":2,"undone":0})"
            "\n");
}

TEST_F(Cli, SaysWhyADeadEndIsOne) {
  const Outcome outcome = run("nonagrid trace", kUnsolvable);
  EXPECT_EQ(outcome.out,
            "dead-end\tr1c9\t.\t0\trow has 1 2 3 4 5 6 7 8; column has 9\n-\tunsolvable\n");
  EXPECT_EQ(outcome.exit, 0);
}

TEST_F(Cli, StopsATraceAtItsLimit) {
  const std::vector<std::string> lines = lines_of(run("nonagrid trace --limit 7", kPuzzle).out);
  ASSERT_EQ(lines.size(), 8);
  EXPECT_EQ(lines.back(), "-\tstopped");
}

TEST_F(Cli, AnimatesOnlyOnATerminal) {
  const std::string command = "nonagrid trace --speed 50 " + kTwoSteps;
  EXPECT_TRUE(contains(run_on_terminal(command).out, "\x1b[Jstep 2, depth 2: place 1 in r4c4"));
  EXPECT_EQ(run(command).out, run("nonagrid trace", kTwoSteps).out);
}

TEST_F(Cli, RefusesToTraceAVariant) {
  const Outcome outcome = run("nonagrid trace --rules x", kPuzzle);
  EXPECT_TRUE(contains(outcome.err, "only the plain rules"));
  EXPECT_EQ(outcome.exit, 2);
}

}  // namespace
}  // namespace nonagrid::test
