#include "engine/general/engine.hpp"

#include <gtest/gtest.h>

#include "engine/general/sat/sat.hpp"
#include "engine/general/search/search.hpp"
#include "engine/general/sliced/sweep.hpp"
#include "general/searches.hpp"
#include "io/formats/variants/variants.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/solve.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

using io::write_iss;

Puzzle iss_puzzle(std::string_view text) { return io::read_variant(text).position->puzzle; }

TEST(Engine, CountsEmptyGrids) {
  EXPECT_EQ(count({Grid(Shape{1, 1})}).solutions, 1);
  EXPECT_EQ(count({Grid(Shape{2, 2})}).solutions, 288);
  EXPECT_EQ(count({Grid(Shape{2, 2}), {}, {.latin = true}}).solutions, 576);
  EXPECT_EQ(count({Grid(Shape{2, 3})}, {kNoLimit}).solutions, 28'200'960);
  EXPECT_EQ(count({Grid(Shape{1, 5})}, {kNoLimit}).solutions, 161'280);
  EXPECT_EQ(count({Grid(Shape{4, 4})}), (Count{Status::multiple, 1'000'000, true}));
}

TEST(Engine, CountsAsManyAsItListsWhenSomeDigitsHaveNoClue) {
  for (int trial = 0; trial < 40; trial++) {
    Random random(11, trial);
    Puzzle puzzle = with_holes(random_filling({2, 3}, random), 12, random);
    const std::uint64_t dropped = random.next() & 63 & ~(1U << trial % 6);
    for (Digit& clue : puzzle.clues)
      clue = clue != 0 && DigitSet::from_bits(dropped).contains(clue) ? 0 : clue;
    if (trial % 3 == 0) add_named_rules(puzzle.rules, "falling-diagonal");
    if (trial % 4 == 0) puzzle.rules.constraints.push_back({"odd", {trial % 36}});
    ASSERT_EQ(count(puzzle).solutions, listed(puzzle).size()) << write_iss(puzzle);
  }
}

TEST(Engine, EachConstraintAgreesWithBruteForce) {
  const std::vector<KindName> kinds = all_kinds();
  const int kind_count = static_cast<int>(kinds.size());
  for (int trial = 0; trial < 12 * kind_count; trial++) {
    Random random(1, trial);
    const bool is_small = trial / kind_count % 4 == 0;
    const Grid filling = random_filling(is_small ? Shape{2, 2} : Shape{2, 3}, random);
    Puzzle puzzle = with_holes(filling, is_small ? 15 : 27, random);
    for (int i = random.below(3); i >= 0; i--) {
      add_constraint(puzzle, kinds[trial % kind_count], filling, random);
    }
    const Solutions expected = brute_force(puzzle);
    ASSERT_EQ(listed(puzzle), expected) << write_iss(puzzle);
    expect_exact_formula(puzzle, expected, trial / kind_count == 1);
  }
}

TEST(Engine, EachGlobalRuleAgreesWithBruteForce) {
  for (const std::string_view name : rule_names()) {
    for (const Shape shape : {Shape{2, 2}, Shape{2, 3}, Shape{3, 2}, Shape{1, 5}}) {
      Puzzle puzzle{Grid(shape)};
      add_named_rules(puzzle.rules, name);
      // Clues from a solution, if there is one, keep the brute force short.
      Random random(2);
      const Grid filling =
          solve(puzzle, {.any = true}).grid.value_or(random_filling(shape, random));
      puzzle.clues = with_holes(filling, 7 + filling.size() / 2, random).clues;
      const Solutions expected = brute_force(puzzle);
      ASSERT_EQ(listed(puzzle), expected) << write_iss(puzzle);
      expect_exact_formula(puzzle, expected, false);
    }
  }
}

TEST(Engine, MixedRulesAgreeWithBruteForce) {
  int solvable = 0;
  for (int trial = 0; trial < 200; trial++) {
    Random random(3, trial);
    const Puzzle puzzle = random_variant(random);
    const Solutions expected = brute_force(puzzle);
    solvable += expected.empty() ? 0 : 1;
    ASSERT_EQ(listed(puzzle), expected) << write_iss(puzzle);
    ASSERT_EQ(listed_with_patience(puzzle, 1), expected) << write_iss(puzzle);
    ASSERT_EQ(true_candidates(puzzle).candidates, digits_taken(expected)) << write_iss(puzzle);
  }
  EXPECT_GT(solvable, 60);
}

TEST(Engine, ImpliedSumsLoseNoSolution) {
  for (int trial = 0; trial < 60; trial++) {
    Random random(4, trial);
    const Grid filling = random_filling({2, 3}, random);
    Puzzle puzzle = random_killer(filling, 5, random);
    while (std::ssize(puzzle.rules.constraints) > (trial % 2 == 0 ? 6 : 0))
      puzzle.rules.constraints.pop_back();
    for (int i = 0; i < 6; i++) {
      add_constraint(puzzle, "little killer", filling, random);
    }
    puzzle.clues = with_holes(filling, 28, random).clues;
    ASSERT_EQ(listed(puzzle), brute_force(puzzle)) << write_iss(puzzle);
  }
}

TEST(Engine, TheSlicedSearchLosesNoSolution) {
  for (int trial = 0; trial < 24; trial++) {
    Random random(5, trial);
    const Grid filling = random_solution(random);
    Puzzle puzzle = random_killer(filling, 3 + trial % 3, random);
    for (int i = 0; i < trial % 4; i++) puzzle.rules.constraints.pop_back();
    for (const KindName kind : {"arrow", "little killer"}) {
      add_constraint(puzzle, kind, filling, random);
    }
    puzzle.clues = with_holes(filling, 76, random).clues;
    ASSERT_EQ(listed_with_patience(puzzle, 1), listed_with_patience(puzzle, kNoLimit))
        << write_iss(puzzle);
  }
}

TEST(Engine, TheSlicedSearchLosesNoSolutionWithRenbans) {
  for (int trial = 0; trial < 12; trial++) {
    Random random(6, trial);
    const Grid filling = random_solution(random);
    Puzzle puzzle = with_holes(filling, 56, random);
    for (int line = 0; line < 10; line++) {
      add_constraint(puzzle, "renban", filling, random);
    }
    ASSERT_TRUE(general::compile(puzzle).is_sliceable);
    ASSERT_EQ(listed_with_patience(puzzle, 1), listed_with_patience(puzzle, kNoLimit))
        << write_iss(puzzle);
  }
}

TEST(Engine, TheSweepIsTheSameOnEveryCpuAndKeepsTheSolution) {
  for (int trial = 0; trial < 10; trial++) {
    Random random(10, trial);
    const Grid filling = random_solution(random);
    const Puzzle puzzle = random_killer(filling, 2 + trial % 6, random);
    const general::SweepPlan plan = general::plan_sweep(general::compile(puzzle));
    general::Branch solution{};
    general::Branches branches{};
    for (Cell cell = 0; cell < 81; cell++) {
      const int shift = general::first_bit_of(cell) % 64;
      solution[cell / 7] |= general::mask_of(filling[cell]) << shift;
      for (general::Branch& branch : branches) {
        branch[cell / 7] |= (random.next() & 511) << shift | solution[cell / 7];
      }
    }
    general::Branches portable = branches;
    const general::Branches before = branches;
    sweep(plan, branches);
    sweep_portably(plan, portable);
    EXPECT_EQ(branches, portable);
    EXPECT_NE(branches, before);
    for (const general::Branch& branch : branches) {
      ASSERT_EQ(branch[0] >> general::kDeadBit, 0);
      for (int word = 0; word < general::kBranchWords; word++) {
        ASSERT_EQ(solution[word] & ~branch[word], 0);
      }
    }
  }
}

// This takes thousands of conflicts, so the learner restarts and forgets.
TEST(Engine, TheLearnerFitsEightPigeonsInEightHolesButNotNine) {
  const Puzzle blank{Grid(Shape{1, 1})};
  const general::Network network = general::compile(blank);
  general::Formula formula(network, network.candidates);
  const general::Literal ninth_stays_out = formula.add_variable();
  std::vector<std::vector<general::Literal>> holes(8);
  for (int pigeon = 0; pigeon < 9; pigeon++) {
    std::vector<general::Literal> places(pigeon == 8 ? 1 : 0, ninth_stays_out);
    for (auto& hole : holes) places.push_back(hole.emplace_back(formula.add_variable()));
    formula.add_exactly_one(places);
  }
  for (const auto& hole : holes) formula.add_at_most_one(hole);
  const auto learner = make_learner(formula);
  const std::array all_nine = {general::negation(ninth_stays_out)};
  Deadline endless({});
  EXPECT_EQ(learner->solve(all_nine, 1100, endless), general::Answer::unknown);
  EXPECT_EQ(learner->solve({}, 1 << 20, endless), general::Answer::yes);
  EXPECT_EQ(learner->solve(all_nine, 1 << 20, endless), general::Answer::no);
  EXPECT_EQ(learner->solve({}, 1 << 20, endless), general::Answer::yes);
}

TEST(Engine, AgreesWithTheKernelOnClassicPuzzles) {
  for (int trial = 0; trial < 20; trial++) {
    Random random(6, trial);
    const Puzzle puzzle = random_clues(random_solution(random), 32, random);
    Solutions expected;
    list_solutions(puzzle, [&](const Grid& grid) { expected.emplace(grid.begin(), grid.end()); });
    ASSERT_EQ(listed_with_patience(puzzle, 1), expected);
    ASSERT_EQ(true_candidates(puzzle).candidates, digits_taken(expected));
  }
  EXPECT_EQ(true_candidates(puzzle_of(kEscargot)).status, Status::unique);
  EXPECT_EQ(true_candidates({}).candidates, std::vector(81, DigitSet::all(9)));
}

TEST(Engine, FillsEmptyGridsOfEverySize) {
  for (const int side : {2, 7, 12, 16, 25, 36}) {
    const Puzzle puzzle{Grid(Shape::for_side(side))};
    const Solution solution = solve(puzzle);
    ASSERT_EQ(solution.status, Status::multiple) << side;
    EXPECT_EQ(judge(puzzle, *solution.grid), Verdict::correct) << side;
  }
}

TEST(Engine, SolvesALargeKiller) {
  Random random(7);
  const Grid filling = *solve({Grid(Shape{4, 4})}, {.any = true}).grid;
  Puzzle puzzle = random_killer(filling, 7, random);
  puzzle.clues = with_holes(filling, 130, random).clues;
  EXPECT_TRUE(listed(puzzle).contains({filling.begin(), filling.end()}));
}

TEST(Engine, HonoursItsBudget) {
  Puzzle puzzle{Grid(Shape{8, 8})};
  for (const House& house : puzzle.clues.layout().houses()) {
    puzzle.rules.constraints.push_back(
        {"cage", {house.cells.begin(), house.cells.begin() + 40}, {1300}});
  }
  const Budget brief{std::chrono::milliseconds(20)};
  EXPECT_EQ(count(puzzle, {kNoLimit, brief}).status, Status::timeout);
  const std::atomic<bool> cancelled = true;
  EXPECT_EQ(true_candidates({Grid(Shape{5, 5})}, {.cancel = &cancelled}).status, Status::timeout);
}

TEST(Engine, GivesEachStatus) {
  EXPECT_EQ(solve(iss_puzzle(".Cage~2~R1C1~R1C2")).status, Status::unsolvable);
  EXPECT_EQ(solve(iss_puzzle(".AntiKing.~R3C3_1~R4C4_1")).status, Status::conflict);
  EXPECT_EQ(solve(iss_puzzle(".AntiKing"), {.any = true}).status, Status::solved);
  EXPECT_EQ(count(iss_puzzle(".AntiKing"), {.limit = 5}), (Count{Status::multiple, 5, true}));
  Puzzle puzzle;
  puzzle.rules.constraints.push_back({"cage", {80, 81}});
  EXPECT_EQ(solve(puzzle).status, Status::malformed);
  EXPECT_EQ(true_candidates(puzzle).status, Status::malformed);
}

}  // namespace
}  // namespace nonagrid::test
