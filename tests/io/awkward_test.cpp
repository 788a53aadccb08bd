// Files as people have them. `awkward/expected.tsv` lists what most of them hold.
#include <fstream>
#include <sstream>

#include "io/reading.hpp"
#include "io/text.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::test {
namespace {

std::string awkward(std::string_view name) {
  std::ostringstream text;
  text << std::ifstream(joined({"tests/io/awkward/", name}), std::ios::binary).rdbuf();
  return text.str();
}

TEST(Awkward, FilesAreReadOrRefusedByName) {
  const std::string table = awkward("expected.tsv");
  const std::vector<std::string_view> rows = split(table, "\n");
  ASSERT_GT(rows.size(), 30);
  for (const std::string_view row : std::span(rows).subspan(1)) {
    const std::vector<std::string_view> fields = split(row, "\t");
    SCOPED_TRACE(fields[0]);
    const std::string text = awkward(fields[0]);
    if (fields[1].starts_with('!')) {
      EXPECT_TRUE(io::contains(read_one(text).error, fields[1].substr(1))) << read_one(text).error;
      continue;
    }
    Texts expected;
    for (const std::string_view puzzle : split(fields[1], " ")) {
      expected.push_back(puzzle == "-" ? "-" : to_line(read_puzzle(puzzle)));
    }
    EXPECT_EQ(read_places(text), expected);
  }
}

TEST(Awkward, FilesHaveTheRightCounts) {
  const std::pair<const char*, std::uint64_t> cases[] = {
      {"ipuz-zero-symbol.ipuz", 72}, {"opensudoku-v5.opensudoku", 1}, {"link-fpuz.txt", 144}};
  for (const auto& [name, solutions] : cases) {
    EXPECT_EQ(count(read_puzzle(awkward(name))).solutions, solutions) << name;
  }
  EXPECT_EQ(read_places(awkward("hash-numbered.txt")).size(), 3);
  EXPECT_EQ(read_puzzle(awkward("variant-over-three-lines.txt")).clues.side(), 4);
  EXPECT_EQ(read_places(awkward("grids-lost-row.txt")), Texts(4, "-"));
}

TEST(Awkward, NoRuleIsDropped) {
  for (const char* name : {"ipuz-lessthan.ipuz", "ipuz-futoshiki.ipuz"}) {
    EXPECT_TRUE(io::contains(read_one(awkward(name)).error, "lessthan")) << name;
  }
  const std::string rules = read_puzzle(awkward("rules-in-prose.jsonl")).unapplied_rules;
  EXPECT_TRUE(io::contains(rules, "Digits increase along thermometers"));
  EXPECT_TRUE(io::contains(rules, "r1c4"));
}

}  // namespace
}  // namespace nonagrid::test
