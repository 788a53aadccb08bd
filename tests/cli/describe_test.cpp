#include "cli/harness.hpp"

namespace nonagrid::test {
namespace {

TEST_F(Cli, TheManPageHasEachCommandWithItsOptions) {
  const std::string page = run("nonagrid describe").out;
  EXPECT_TRUE(contains(page, ".SS nonagrid count\n"));
  EXPECT_TRUE(contains(page, "\\-\\-limit\\fR \\fI\\&N\\fR"));
  EXPECT_FALSE(contains(page, "nonagrid describe"));
}

TEST_F(Cli, BashCompletesCommandsOptionsAndValues) {
  const auto completions = [&](const std::string& words) {
    return run("source <(nonagrid describe --as bash); COMP_WORDS=(nonagrid " + words +
               "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1));"
               "_nonagrid nonagrid \"${COMP_WORDS[-1]}\" \"${COMP_WORDS[-2]}\";"
               "echo -n \"${COMPREPLY[*]}\"")
        .out;
  };
  EXPECT_EQ(completions("so"), "solve");
  EXPECT_EQ(completions("count --lim"), "--limit");
  EXPECT_EQ(completions("solve --lim"), "");
  EXPECT_EQ(completions("solve --format ''"), "line grid csv json");
  EXPECT_EQ(completions("solve --format = j"), "json");
}

}  // namespace
}  // namespace nonagrid::test
