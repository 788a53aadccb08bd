#include "nonagrid/check.hpp"

#include <gtest/gtest.h>

#include "general/random_puzzles.hpp"
#include "nonagrid/read.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

// 1 6 2 | 8 5 7 | 4 9 3
// 5 3 4 | 1 2 9 | 6 7 8
// 7 8 9 | 6 4 3 | 5 2 1
bool holds_in_escargot(std::string_view rules) {
  return check(read_puzzle(rules), grid_of(kEscargotSolution)).progress == Progress::solved;
}

TEST(VariantCheck, KnowsWhatEachConstraintMeans) {
  const std::pair<std::string_view, std::string_view> held_and_broken[] = {
      {".Cage~9~R1C1~R1C2~R1C3", ".Cage~2~R1C1~R2C4"},
      {".Sum~2~R1C1~R2C4", ".Sum~3~R1C1~R2C4"},
      {".AllDifferent~R1C1~R2C5", ".AllDifferent~R1C1~R2C4"},
      {".LittleKiller~12~R1C3", ".LittleKiller~13~R1C3"},
      {".Sandwich~32~R1.Sandwich~2~R2.Sandwich~20~R3", ".Sandwich~33~R1"},
      {".Thermo~R1C1~R2C2~R3C3", ".Thermo~R3C3~R2C2"},
      {".Arrow~R1C2~R1C1~R2C1", ".Arrow~R1C1~R1C2~R2C1"},
      {".PillArrow~2~R1C2~R1C1~R3C1~R3C3", ".PillArrow~2~R1C2~R1C3~R3C1~R3C3"},
      {".Renban~R2C2~R2C1~R2C3", ".Renban~R2C1~R2C2"},
      {".Whisper~R1C1~R1C2", ".Whisper~R1C1~R1C2~R1C3"},
      {".Palindrome~R1C1~R1C2~R2C4", ".Palindrome~R1C1~R1C2"},
      {".Between~R2C1~R2C3~R2C2", ".Between~R2C1~R2C2~R2C3"},
      {".RegionSumLine~R1C2~R1C3~R1C4", ".RegionSumLine~R1C3~R1C4"},
      {".WhiteDot~R2C2~R2C3.WhiteDot~5~R1C1~R1C2", ".WhiteDot~R2C1~R2C2"},
      {".BlackDot~R1C2~R2C2.BlackDot~3~R1C2~R1C3", ".BlackDot~R1C2~R1C3"},
      {".X~R1C3~R1C4.V~R2C3~R2C4", ".V~R1C3~R1C4"},
      {".GreaterThan~R1C2~R1C1~R1C3", ".GreaterThan~R1C1~R1C2"},
      {".Quad~R1C1~3~6", ".Quad~R1C1~3~3"},
      {".SameValues~2~R1C1~R2C4", ".SameValues~2~R1C1~R2C5"},
      {".~R1C1_1_3_5_7_9", ".~R1C1_2_4_6_8"},
  };
  for (const auto& [held, broken] : held_and_broken) {
    EXPECT_TRUE(holds_in_escargot(held)) << held;
    EXPECT_FALSE(holds_in_escargot(broken)) << broken;
  }
}

TEST(VariantCheck, NamesTheCellsOfABrokenRule) {
  const Check knight = check(read_puzzle(".AntiKnight.~R3C3_1~R4C5_1"));
  EXPECT_EQ(knight.message, "r3c3 and r4c5 both hold 1, a knight's move apart");
  EXPECT_EQ(knight.clashes, (std::vector{20, 31}));
  EXPECT_EQ(check(read_puzzle(".Cage~6~R1C1~R1C2~R1C3.~R1C2_5")).message,
            "the cage at r1c1 cannot hold 5 in r1c2");
  EXPECT_EQ(check(read_puzzle(".Windoku.~R6C6_2~R8C8_2")).message,
            "r6c6 and r8c8 both hold 2 in window 4");
}

TEST(VariantCheck, AMarkLiftsANegativeRule) {
  const auto progress = [](std::string_view text) { return check(read_puzzle(text)).progress; };
  EXPECT_EQ(progress(".StrictKropki.~R1C1_1~R1C2_2"), Progress::conflict);
  EXPECT_EQ(progress(".StrictKropki.BlackDot~R1C1~R1C2.~R1C1_1~R1C2_2"), Progress::incomplete);
  EXPECT_EQ(progress(".AntiConsecutive.BlackDot~R1C1~R1C2.~R1C1_1~R1C2_2"), Progress::conflict);
  EXPECT_EQ(progress(".StrictXV.~R1C1_1~R2C1_4"), Progress::conflict);
  EXPECT_EQ(progress(".StrictXV.V~R2C1~R1C1.~R1C1_1~R2C1_4"), Progress::incomplete);
}

TEST(VariantCheck, FindsNoConflictInPartOfASolution) {
  for (int trial = 0; trial < 60; trial++) {
    Random random(8, trial);
    const Puzzle puzzle = random_variant(random);
    const Solutions solutions = brute_force(puzzle);
    if (solutions.empty()) continue;
    Grid grid(puzzle.shape());
    std::copy(solutions.begin()->begin(), solutions.begin()->end(), grid.begin());
    EXPECT_EQ(check(puzzle, with_holes(grid, grid.size() / 4, random).clues).progress,
              Progress::incomplete);
  }
}

TEST(VariantCheck, NamesEachDefect) {
  const std::pair<Constraint, std::string_view> defects[] = {
      {{"cage", {0, 81}}, "the cage at r1c1 leaves the grid"},
      {{"cage", {}}, "the cage has 0 cells, expected 1 to 4096"},
      {{"cage", {1, 1}}, "the cage at r1c2 names a cell twice"},
      {{"sum", {0}}, "the sum at r1c1 has 0 values, expected 1"},
      {{"x", {8, 9}}, "the X at r1c9 is not between two neighbours"},
      {{"little killer", {0, 10}, {5}}, "the little killer at r1c1 is not a whole diagonal"},
      {{"quadruple", {0, 1, 9, 10}, {10}},
       "the quadruple at r1c1 has the value 10, expected 1 to 9"},
      {{"clone", {0, 1, 2}}, "the clone at r1c1 has halves of different sizes"},
  };
  for (const auto& [constraint, message] : defects) {
    EXPECT_EQ(find_defect({Grid(), {}, {.constraints = {constraint}}}), message);
  }
  EXPECT_EQ(find_defect({Grid(), {}, {.regions = std::vector(81, 0)}}),
            "the region at r1c1 has 81 cells, expected 9");
}

}  // namespace
}  // namespace nonagrid::test
