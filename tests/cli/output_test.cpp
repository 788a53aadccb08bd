#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

TEST_F(Cli, ReplacesAFileAndKeepsItsPermissions) {
  const Outcome outcome = run(R"(echo old > out; chmod 640 out; umask 027
      nonagrid solve -o out && nonagrid solve out -o new && ls -lA | cut -c1-10 | tail -n +2)",
                              kPuzzle);
  EXPECT_EQ(outcome.out, "-rw-r-----\n-rw-r-----\n");
  EXPECT_EQ(read_file("out"), kSolution + "\n");
}

TEST_F(Cli, WritesThroughLinks) {
  write_file("p.txt", kPuzzle);
  write_file("long", std::string(500, 'x'));
  write_file("short", "x");
  const Outcome outcome = run(R"(mkdir in; ln -s ../absent in/soft; ln long hard1; ln short hard2
      for name in in/soft hard1 hard2; do nonagrid solve p.txt -o $name; done
      test -L in/soft && cat absent long short)");
  EXPECT_EQ(outcome.out, repeated(kSolution + "\n", 3));
}

TEST_F(Cli, WritesThroughPipesAndStreams) {
  write_file("p.txt", kPuzzle);
  EXPECT_EQ(run("mkfifo f; nonagrid solve p.txt -o f & cat f; test -p f").out, kSolution + "\n");
  EXPECT_EQ(run("echo first; nonagrid solve p.txt -o /dev/stdout").out,
            as_lines({"first", kSolution}));
}

TEST_F(Cli, RefusesToOverwriteAnInput) {
  write_file("p.txt", kPuzzle);
  run("ln -s p.txt link");
  for (const std::string& command : std::vector<std::string>{
           "solve p.txt -o ./p.txt", "solve p.txt -o link", "solve -o p.txt < p.txt",
           "solve p.txt >> p.txt", "check " + kPuzzle + " --answers p.txt -o p.txt"}) {
    const Outcome outcome = run("nonagrid " + command);
    EXPECT_TRUE(contains(outcome.err, "is also an input")) << command;
    EXPECT_EQ(outcome.exit, 2);
    EXPECT_EQ(read_file("p.txt"), kPuzzle);
  }
}

TEST_F(Cli, KeepsTheOldFileWhenARunFails) {
  write_file("out", "old");
  write_file("empty", "");
  for (const std::string command :
       {"ulimit -f 1; nonagrid solve -o out", "nonagrid solve - empty -o out"}) {
    EXPECT_EQ(run(command, repeated(kAmbiguous + "\n", 100)).exit, 2);
    EXPECT_EQ(run("ls -A; cat out").out, "empty\nout\nold");
  }
}

TEST_F(Cli, KeepsTheOldFileWhenEndedByASignal) {
  write_file("out", "old");
  const Outcome outcome =
      run("nonagrid count --limit none -j 1 -o out " + std::string(81, '.') + R"( &
      until ls -A | grep -q nonagrid; do sleep 0.01; done
      kill $!; wait $!; echo $?; ls -A; cat out)");
  EXPECT_EQ(outcome.out, "143\nout\nold");
}

TEST_F(Cli, NeverSucceedsAfterAFailedWrite) {
  for (const std::string command :
       {"solve >&-", "--version >&-", "solve -o no/such", "solve -o ."}) {
    const Outcome outcome = run("nonagrid " + command, kPuzzle);
    EXPECT_TRUE(contains(outcome.err, "nonagrid: cannot ")) << command;
    EXPECT_EQ(outcome.exit, 2);
  }
}

TEST_F(Cli, KeepsMessagesOutOfTheFileWhenStandardErrorIsClosed) {
  run("nonagrid solve -o out 2>&-", kClashing);
  EXPECT_EQ(read_file("out"), "-\tconflict\n");
}

}  // namespace
}  // namespace nonagrid::test
