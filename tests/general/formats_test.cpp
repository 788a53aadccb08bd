#include <gtest/gtest.h>

#include <filesystem>
#include <fstream>
#include <sstream>

#include "general/random_puzzles.hpp"
#include "io/formats/variants/variants.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/read.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::test {
namespace {

using io::read_variant;

constexpr std::string_view kPackedDocument =
    "N4IgzglgXgpiBcAWANCALhNAbO8QGEBDAMwEuACQUDIRUAnAVxzBjQQMIHMYxzCATPuXoAHAHQ0QHWhD4IA2nNAA3Qlnq4"
    "AjKg4QlMAHYI0DGAF9kwc5YumAuskVWnN+"
    "45vvLr696sgVa3AAmO3sQAGsILBxaAGNOXEUQGJgosHkQACUNfECJLPwAZhBQ/3U2AHYQO1RCfQwI/Q4jE1MgA==";

Puzzle variant_in(std::string_view text) { return read_variant(text).position->puzzle; }

std::string refusal_of(std::string_view text) {
  try {
    read_variant(text);
  } catch (const Error& error) {
    return error.what();
  }
  return "accepted";
}

std::string repeated(std::string_view text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

std::string fpuzzles_4x4(std::string_view members) {
  return std::string(R"({"size":4,"grid":[)") + repeated("[{},{},{},{}],", 3) + "[{},{},{},{}]]," +
         std::string(members) + "}";
}

TEST(VariantFormats, WhatIsWrittenHasTheSameSolutions) {
  for (int trial = 0; trial < 80; trial++) {
    Random random(9, trial);
    const Puzzle puzzle = random_variant(random);
    const std::string text = io::write_iss(puzzle);
    const Puzzle again = read_puzzle(text);
    EXPECT_FALSE(io::may_continue(text));
    EXPECT_EQ(again.clues, puzzle.clues) << text;
    ASSERT_EQ(brute_force(again), brute_force(puzzle)) << text;
  }
}

TEST(VariantFormats, KeepsShapesRegionsAndCandidates) {
  std::vector<Puzzle> puzzles;
  for (const Shape shape :
       {Shape{3, 2}, Shape{2, 6}, Shape{1, 7}, Shape{4, 4}, Shape{8, 8}, Shape{16, 4}}) {
    Puzzle& puzzle = puzzles.emplace_back(Puzzle{Grid(shape)});
    puzzle.clues[shape.cell_count() - 1] = shape.side();
    puzzle.candidates.assign(shape.cell_count(), DigitSet::all(shape.side()));
    puzzle.candidates[0] = {};
    puzzle.candidates[1] = {3};
  }
  puzzles.push_back(
      {Grid(Shape{2, 2}), {}, {.regions = {0, 0, 0, 1, 0, 2, 1, 1, 2, 2, 3, 1, 2, 3, 3, 3}}});
  puzzles.push_back({Grid(), {}, {.latin = true, .constraints = {{"strict Kropki", {}, {2}}}}});
  for (const Puzzle& puzzle : puzzles) EXPECT_EQ(variant_in(io::write_iss(puzzle)), puzzle);
}

TEST(VariantFormats, ReadsAStringAsPeopleTypeIt) {
  const Puzzle expected = variant_in(".Diagonal~1.Cage~3~R1C1~R1C2.~R5C5_5");
  for (const std::string_view text : {
           ".Diagonal~1 .Cage~3~r1c1~r1c2 .~R5C5_5.",
           ".Diagonal~1\r\n.Cage~3~R1C1~R1C2  # the corner\r\n.~R5C5_5\r\n",
           ".Diagonal~1.Cage~3~R1C1\n  ~R1C2\n  .~R5C5_5",
           "My puzzle\t.Diagonal~1.Cage~3~R1C1~R1C2.~R5C5_5\tunique",
           "https://example.org/?q=.Diagonal%7E1.Cage~3~R1C1~R1C2.~R5C5_5",
       }) {
    EXPECT_EQ(read_puzzle(text), expected) << text;
  }
  EXPECT_EQ(read_all(repeated(".Diagonal~1.Cage~3~R1C1~R1C2\n", 3)).size(), 3);
  EXPECT_EQ(read_one(".Windoku.X~R1C1~R1C2\n.AntiKing\n.Windoku.V~R2C1~R2C2").notices.size(), 1);
}

TEST(VariantFormats, RefusesWhatItCannotApply) {
  const std::pair<std::string, std::string_view> refusals[] = {
      {".Bishop~R1C1~R1C2", "unsupported constraint 'Bishop'"},
      {".Cage~3~R1C1~R1Ca", "in 'Cage~3~R1C1~R1Ca': 'R1Ca' is outside the 9x9 grid"},
      {".Quad~R9C1~1", "in 'Quad~R9C1~1': its square leaves the grid"},
      {".Diagonal~2", "the diagonal has the value 2, expected -1 to 1"},
      {".X~R1C1~R2C2", "in 'X~R1C1~R2C2': no two cells are neighbours"},
      {".Sum~0_=_1_-1~R1C1~R2C5", "in 'Sum~0_=_1_-1~R1C1~R2C5': coefficients are not supported"},
      {".AntiKing Thermo~R1C1~R1C2", "expected '.' before 'Thermo~R1C1~R1C2'"},
      {".~R1C1_10", "r1c1 is given 10, but the digits are 1 to 9"},
      {".~R1C1_1~R1C1_2", "r1c1 has two different clues"},
      {".Shape~9x9~0-8",
       "'Shape~9x9~0-8' is not supported: a grid is NxN with the digits 1 to N, up to 64"},
      {"3x3::k:" + repeated("2561:", 80), "the long killer string has 80 cells, expected 81"},
      {"<" + repeated("3<", 40), "r1c1 points out of the grid"},
      {"><" + repeated("3<", 39) + "3", "r1c1 points round in a circle, to no sum"},
      {fpuzzles_4x4(R"("xsum":[{"cell":"R0C1"}])"), "in 'xsum': unsupported constraint"},
      {fpuzzles_4x4(R"("odd":[{"cell":"R5C1"}])"), "in 'odd': 'R5C1' is outside the 4x4 grid"},
      {fpuzzles_4x4(R"("arrow":[7])"), "the puzzle's 'arrow' is not as f-puzzles writes it"},
      {fpuzzles_4x4(R"("thermometer":[{"cells":["R1C1","R1C2"]}])"),
       "in 'thermometer': an entry has no lines"},
      {fpuzzles_4x4(R"("renban":[{"lines":["R1C1","R1C2"]}])"),
       "the puzzle's 'renban' is not as f-puzzles writes it"},
      {fpuzzles_4x4("\"text\":" + repeated("[", 70) + repeated("]", 70)),
       "the f-puzzles document is nested more than 64 deep"},
      {std::string(kPackedDocument.substr(0, 99)), "the f-puzzles link is cut short"},
      {"https://www.f-puzzles.com/?id=yabcdefg",
       "an f-puzzles ?id= link holds no puzzle; open it and copy the long ?load= link"},
  };
  for (const auto& [text, message] : refusals) EXPECT_EQ(refusal_of(text), message);
}

TEST(VariantFormats, ReadsTheKillerStrings) {
  // Each row is one cage, but for r9c9.
  Puzzle expected;
  std::string long_form = "3x3::k:";
  std::string sumocue = "SumoCueV1";
  for (Cell cell = 0; cell < 80; cell++) {
    const int sum = cell < 72 ? 45 : 36;
    if (cell % 9 == 0) expected.rules.constraints.push_back({"cage", {}, {sum}});
    expected.rules.constraints.back().cells.push_back(cell);
    long_form.append(std::to_string(256 * sum + cell / 9)).append(":");
    sumocue.append(cell % 9 == 0 ? "=" : "+")
        .append(std::to_string(cell % 9 == 0 ? sum : cell - cell % 9));
  }
  EXPECT_EQ(read_puzzle(long_form + "0:"), expected);
  EXPECT_EQ(read_puzzle(sumocue + "=0"), expected);
  EXPECT_EQ(read_puzzle(sumocue + "=9").clues[80], 9);
  EXPECT_EQ(read_puzzle(long_form.insert(4, "d") + "0:").rules.constraints[0],
            (Constraint{"diagonal", {}, {-1, 1}}));
  EXPECT_EQ(read_puzzle(repeated("9", 10) + repeated("`", 8) + repeated("9````````", 7))
                .rules.constraints.size(),
            17);
  expected.rules.constraints.push_back({"cage", {80}, {9}});
  EXPECT_EQ(read_puzzle(repeated(">>j<<<<<<", 8) + "a<<<<<<<9"), expected);
}

TEST(VariantFormats, ReadsAGridWithItsLayout) {
  std::string layout;
  for (char region = 'A'; region <= 'J'; region++) layout.append(10, region);
  std::swap(layout[9], layout[10]);
  const Puzzle puzzle = read_puzzle(repeated(".", 99) + "A " + layout);
  ASSERT_EQ(puzzle.rules.regions.size(), 100);
  EXPECT_EQ(puzzle.rules.regions[10], 0);
  EXPECT_EQ(puzzle.clues.filled_count(), 1);
}

TEST(VariantFormats, ACellNamedTwiceInACageCountsTwice) {
  EXPECT_EQ(variant_in(".Cage~5~R1C1~R1C2~R1C2"),
            variant_in(".Cage~0~R1C1~R1C2.Sum~5~R1C1~R1C2~R1C2"));
}

TEST(VariantFormats, ReadsAnFpuzzlesLink) {
  const Record record =
      read_one(std::string("https://www.f-puzzles.com/?load=").append(kPackedDocument));
  ASSERT_TRUE(record.position) << record.error;
  Puzzle expected = variant_in(".Shape~4x4.AntiKing.Cage~7~R1C2~R1C3.~R1C1_1");
  expected.unapplied_rules = "Cages add up.";
  EXPECT_EQ(record.position->puzzle, expected);
  EXPECT_EQ(record.position->digits()[15], 2);
  EXPECT_EQ(record.title, "Café ★");
  EXPECT_EQ(record.notices,
            std::vector<std::string>{
                "the puzzle has a rules text; only its machine-readable constraints were applied"});
}

TEST(VariantFormats, ReadsFpuzzlesConstraints) {
  const std::pair<std::string_view, std::string_view> meanings[] = {
      {R"("nonconsecutive":true,"diagonal+":true,"xsum":[])", ".AntiConsecutive.Diagonal~1"},
      {R"("nonconsecutive":true,"negative":["ratio"],"ratio":[{"cells":["R1C1","R1C2"]}])",
       ".StrictKropki.BlackDot~R1C1~R1C2"},
      {R"("negative":["xv"],"xv":[{"cells":["R1C1","R1C2"],"value":"V"}])",
       ".StrictXV.V~R1C1~R1C2"},
      {R"("arrow":[{"cells":["R1C2","R1C1"],"lines":[["R1C2","R2C2","R3C2"]]}])",
       ".PillArrow~2~R1C1~R1C2~R2C2~R3C2"},
      {R"("sandwichsum":[{"cell":"R0C2","value":"0"},{"cell":"R3C0"}])", ".Sandwich~0~C2"},
      {R"("whispers":[{"lines":[["R1C1","R1C2"]]}])", ".Whisper~2~R1C1~R1C2"},
      {R"("clone":[{"cells":["R1C1"],"cloneCells":["R3C3"]}])", ".SameValues~2~R1C1~R3C3"},
      {R"("quadruple":[{"cells":["R2C2","R1C1","R1C2","R2C1"],"values":[1,2]}])", ".Quad~R1C1~1~2"},
  };
  for (const auto& [members, iss] : meanings) {
    EXPECT_EQ(read_puzzle(fpuzzles_4x4(members)), variant_in(std::string(".Shape~4x4").append(iss)))
        << members;
  }
}

TEST(VariantFormats, PassesOverWhatStatesNoRuleInFpuzzles) {
  for (const std::string_view members :
       {R"("xv":[{"cells":["R1C1","R1C2"]}])", R"("negative":["foglight"])",
        R"("triggereffect":[{"trigger":{"cell":"R1C1"}}])",
        R"("metadata":{"rules":"Normal sudoku rules apply."})"}) {
    EXPECT_EQ(read_puzzle(fpuzzles_4x4(members)), Puzzle{Grid(Shape{2, 2})}) << members;
  }
}

TEST(VariantFormats, KeepsWhatItDoesNotApplyFromFpuzzles) {
  const auto unapplied = [](const std::string& text) { return read_puzzle(text).unapplied_rules; };
  const std::string drawn = R"("line":[{"lines":[["R1C1","R1C2"]],"fromConstraint":"Renban"}])";
  EXPECT_EQ(unapplied(fpuzzles_4x4(drawn)), "Drawings that may stand for rules: lines.");
  EXPECT_EQ(unapplied(fpuzzles_4x4(drawn + R"(,"renban":[{"lines":[["R1C1","R1C2"]]}])")), "");
  EXPECT_EQ(unapplied(fpuzzles_4x4(R"("metadata":{"rules":"Red cells are prime."})")),
            "Red cells are prime.");
  std::string coloured = fpuzzles_4x4(R"("title":"t")");
  coloured.replace(coloured.find("{}"), 2, R"({"c":"#FFA0A0"})");
  EXPECT_EQ(unapplied(coloured), "Drawings that may stand for rules: coloured cells.");
}

TEST(VariantFormats, WritesASandwichsLineInDecimal) {
  for (const std::string_view line : {"R10", "Ra"}) {
    EXPECT_EQ(io::write_iss(variant_in(".Shape~10x10.Sandwich~7~" + std::string(line))),
              ".Shape~10x10.Sandwich~7~R10.");
  }
}

TEST(VariantFormats, LeavesOtherLinesAlone) {
  for (const std::string_view line :
       {".A..bcd", ".~~~~~~~.", "...Done", "# .Cage~3~R1C1", "1.3 ..6 7..", "<game data=\"1\"/>"}) {
    EXPECT_FALSE(io::is_variant(line)) << line;
  }
}

TEST(VariantFormats, NamesRules) {
  Rules rules;
  add_named_rules(rules, "Anti_Knight, rising-diagonal, X");
  EXPECT_EQ(rules, (Rules{.constraints = {{"diagonal", {}, {-1, 1}}, {"anti-knight"}}}));
  EXPECT_THROW(add_named_rules(rules, "x,anti-bishop"), Error);
}

TEST(VariantFormats, EveryExampleIsUnique) {
  int seen = 0;
  for (const auto& entry : std::filesystem::directory_iterator("examples/variants")) {
    std::ostringstream text;
    text << std::ifstream(entry.path()).rdbuf();
    const Puzzle puzzle = read_puzzle(text.str());
    const Solution solution = solve(puzzle);
    ASSERT_EQ(solution.status, Status::unique) << entry.path();
    EXPECT_EQ(judge(puzzle, *solution.grid), Verdict::correct) << entry.path();
    seen++;
  }
  EXPECT_GE(seen, 5);
}

}  // namespace
}  // namespace nonagrid::test
