// The techniques over a topology that is made at run time.
#include <gtest/gtest.h>

#include <algorithm>
#include <map>

#include "logic/puzzles.hpp"
#include "logic/solver.hpp"
#include "nonagrid/draw_step.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::test {
namespace {

using Tally = std::map<Technique, int>;

const logic::LogicalSolver& fixed_solver = logic::classic::kSolver;
const logic::LogicalSolver& any_solver = logic::general::kSolver;

void expect_same_steps(const std::vector<Step>& found, const std::vector<Step>& expected) {
  ASSERT_EQ(found.size(), expected.size());
  for (std::size_t i = 0; i < found.size(); i++) {
    ASSERT_EQ(found[i].text, expected[i].text);
    ASSERT_TRUE(found[i] == expected[i]) << found[i].text;
  }
}

// The position before the first step that takes more than singles, intersections and sets.
std::optional<Position> first_hard_position(const Puzzle& puzzle, const std::vector<Step>& steps) {
  for (const Step& step : steps) {
    if (step.technique < Technique::xy_wing) continue;
    Position position = position_before(step, puzzle);
    position.puzzle = puzzle;
    return position;
  }
  return std::nullopt;
}

void expect_same_results(const Puzzle& puzzle, bool with_all_steps) {
  const Grid solution = *solve(puzzle).grid;
  EXPECT_EQ(any_solver.rate(puzzle, {}), rate(puzzle));
  const std::vector<Step> steps = explain(puzzle).steps;
  expect_same_steps(any_solver.explain(puzzle, solution, {}).steps, steps);

  const std::optional<Position> position = first_hard_position(puzzle, steps);
  if (!position || !with_all_steps) return;
  const Position unmarked{puzzle, position->entries};
  expect_same_steps(any_solver.hint(unmarked, solution, {}).steps,
                    fixed_solver.hint(unmarked, solution, {}).steps);
  for (const Technique technique : all_techniques()) {
    if (technique >= Technique::dynamic_forcing_chains) break;
    expect_same_steps(any_solver.all_steps(*position, technique),
                      fixed_solver.all_steps(*position, technique));
  }
}

TEST(GeneralTopology, GivesAClassicPuzzleTheSameSteps) {
  for (int seed = 0; seed < 60; seed++) expect_same_results(minimal_puzzle(seed), seed < 16);
  expect_same_results(pencil_mark_puzzle(0, 380), false);
}

TEST(GeneralTopology, GivesTheSameNestedChains) {
  expect_same_results(puzzle_of(kEscargot), false);
}

// Any solution under these rules, from which clues go in random order while it stays unique. A few
// may be kept, as a minimal variant can need the slowest chains at every step.
Puzzle minimal_variant(Puzzle puzzle, std::uint64_t seed, int clues_kept = 0) {
  Random random(seed);
  std::vector<Cell> cells = random.order_of(puzzle.clues.size());
  std::erase_if(cells, [&](Cell cell) { return !puzzle.clues.layout().is_live(cell); });
  for (int i = 0; i < puzzle.clues.side(); i++) {
    puzzle.clues[cells[i]] = 1 + random.below(puzzle.clues.side());
    if (!solve(puzzle, {.any = true}).grid) puzzle.clues[cells[i]] = 0;
  }
  puzzle.clues = solve(puzzle, {.any = true}).grid.value();
  cells.resize(cells.size() - clues_kept);
  for (const Cell cell : cells) {
    const Digit clue = std::exchange(puzzle.clues[cell], 0);
    if (count(puzzle, {.limit = 2}).status != Status::unique) puzzle.clues[cell] = clue;
  }
  return puzzle;
}

void expect_true(const std::vector<Step>& steps, const Grid& solution, Tally& tally) {
  for (const Step& step : steps) {
    tally[step.technique]++;
    ASSERT_FALSE(step.placements.empty() && step.eliminations.empty()) << step.text;
    for (const auto [cell, digit] : step.placements) ASSERT_EQ(solution[cell], digit) << step.text;
    for (const auto [cell, digit] : step.eliminations)
      ASSERT_NE(solution[cell], digit) << step.text;
  }
}

// Checks each step of some explanations, and every step on offer where each first gets hard.
Tally expect_sound_steps(const Puzzle& empty, int puzzles, int clues_kept = 0) {
  Tally tally;
  for (int seed = 0, surveyed = 0; seed < puzzles; seed++) {
    const Puzzle puzzle = minimal_variant(empty, seed, clues_kept);
    const Grid solution = *solve(puzzle).grid;
    const std::vector<Step> steps = any_solver.explain(puzzle, solution, {}).steps;
    expect_true(steps, solution, tally);
    Position played{puzzle};
    for (const Step& step : steps) played = with_step(played, step);
    EXPECT_EQ(played.digits(), solution);

    const std::optional<Position> position = first_hard_position(puzzle, steps);
    if (!position || ++surveyed > 6) continue;
    for (const Technique technique : all_techniques()) {
      if (technique >= Technique::dynamic_forcing_chains_plus) break;
      expect_true(any_solver.all_steps(*position, technique), solution, tally);
    }
  }
  return tally;
}

Puzzle empty_puzzle(Shape shape, std::string_view rules = "") {
  Puzzle puzzle{Grid(shape)};
  if (!rules.empty()) add_named_rules(puzzle.rules, rules);
  return puzzle;
}

// So that the hard techniques are really put to the test.
void expect_variety(const Tally& tally) {
  EXPECT_GE(tally.size(), 25U);
  EXPECT_TRUE(tally.contains(Technique::dynamic_forcing_chains));
  EXPECT_FALSE(tally.contains(Technique::trial_and_error));
}

TEST(GeneralTopology, IsSoundOn6x6) {
  expect_variety(expect_sound_steps(empty_puzzle({2, 3}), 300));
}

TEST(GeneralTopology, IsSoundOnX) {
  expect_variety(expect_sound_steps(empty_puzzle({}, "x"), 10, 16));
}

TEST(GeneralTopology, IsSoundOnJigsaws) {
  Puzzle jigsaw;
  for (const char region : std::string_view(
           "000011222000111522001111552444444552334434552333337552667377788667777888666668888")) {
    jigsaw.rules.regions.push_back(region - '0');
  }
  expect_variety(expect_sound_steps(jigsaw, 10, 10));
}

TEST(GeneralTopology, IsSoundOnAntiKnight) {
  const Tally tally = expect_sound_steps(empty_puzzle({}, "anti-knight"), 10, 20);
  expect_variety(tally);
  // A swap that the houses allow may put two equal digits a knight's move apart.
  EXPECT_FALSE(tally.contains(Technique::unique_rectangle) || tally.contains(Technique::bug));
}

TEST(GeneralTopology, IsSoundWithoutBoxes) {
  Puzzle latin = empty_puzzle({2, 3});
  latin.rules.latin = true;
  const Tally tally = expect_sound_steps(latin, 400);
  EXPECT_TRUE(tally.contains(Technique::x_wing));
  EXPECT_FALSE(tally.contains(Technique::pointing) || tally.contains(Technique::finned_x_wing));
}

TEST(GeneralTopology, IsSoundOn16x16) {
  EXPECT_GE(expect_sound_steps(empty_puzzle({4, 4}), 1, 80).size(), 3U);
}

// Two 6x6 grids that share a corner box, on a canvas with places that are in neither.
TEST(GeneralTopology, IsSoundOnOverlappingGrids) {
  constexpr int kRows = 10, kColumns = 9;
  std::vector<House> houses;
  for (const Cell corner : {0, 4 * kColumns + 3}) {
    for (const House& house : Layout(Shape{2, 3}).houses()) {
      House moved{house.kind, {}};
      for (const Cell cell : house.cells)
        moved.cells.push_back(corner + cell / 6 * kColumns + cell % 6);
      if (std::ranges::count(houses, moved) == 0) houses.push_back(moved);
    }
  }
  const Tally tally = expect_sound_steps({Grid(Layout(kRows, kColumns, 6, houses))}, 30);
  EXPECT_TRUE(tally.contains(Technique::alternating_chain));
  EXPECT_FALSE(tally.contains(Technique::x_wing));
}

TEST(GeneralTopology, TakesAFullRegionAsAHouse) {
  Puzzle puzzle = empty_puzzle({2, 2});
  puzzle.rules.constraints.push_back({"extra region", {5, 6, 9, 10}});
  puzzle.clues[5] = 1;
  puzzle.clues[6] = 2;
  puzzle.clues[9] = 3;
  const std::vector<Step> steps = any_solver.all_steps({puzzle}, Technique::full_house);
  ASSERT_EQ(steps.size(), 1U);
  EXPECT_EQ(steps[0].text,
            "Only one cell of the extra region at r2c2 is empty, and only 4 is missing, so r3c3 "
            "must be 4.");
  EXPECT_EQ(steps[0].houses.at(0).cells, (std::vector<Cell>{5, 6, 9, 10}));
}

TEST(GeneralTopology, RefusesAGridBeyondItsLimits) {
  EXPECT_THROW(any_solver.rate(empty_puzzle({6, 6}), {}), Error);
}

}  // namespace
}  // namespace nonagrid::test
