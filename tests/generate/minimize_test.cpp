#include "generate/checks.hpp"

namespace nonagrid::test {
namespace {

TEST(Minimize, LeavesAMinimalSubsetOfTheClues) {
  Random random(1);
  for (const Symmetry symmetry : kAllSymmetries) {
    for (int i = 0; i < 20; i++) {
      const Puzzle puzzle = random_clues(random_solution(random), 40 + 2 * i, random);
      const Minimized result = minimize(puzzle, {.symmetry = symmetry});
      if (!is_unique(puzzle)) {
        EXPECT_EQ(result.status, Status::multiple);
        EXPECT_EQ(result.puzzle, puzzle);
        continue;
      }
      EXPECT_TRUE(is_unique(result.puzzle));
      EXPECT_NE(judge(result.puzzle, puzzle.clues), Verdict::clue_changed);
      EXPECT_EQ(removable_clues(result.puzzle, symmetry), std::vector<Cell>{});
      EXPECT_TRUE(find_redundant_clues(result.puzzle, {.symmetry = symmetry}).is_minimal());
      EXPECT_EQ(find_redundant_clues(puzzle, {.symmetry = symmetry}).cells,
                removable_clues(puzzle, symmetry));
    }
  }
}

TEST(Minimize, GivesTheSameInBulkAndAnotherForAnotherSeed) {
  const Cells full = grid_of(kEscargotSolution).cells();
  std::vector<Cells> puzzles = {Cells{}, full, Cells{1, 1}, Cells{10}, full};
  std::vector<Status> statuses(puzzles.size());
  minimize_many(puzzles, puzzles, statuses, {.seed = 5});
  const Cells expected = minimize({Grid(full)}, {.seed = 5}).puzzle.clues.cells();
  EXPECT_EQ(puzzles, (std::vector{Cells{}, expected, Cells{1, 1}, Cells{10}, expected}));
  EXPECT_EQ(statuses, (std::vector{Status::multiple, Status::unique, Status::conflict,
                                   Status::malformed, Status::unique}));
  EXPECT_NE(minimize({Grid(full)}, {.seed = 6}).puzzle.clues.cells(), expected);
}

TEST(Minimize, KeepsPencilMarksAndUsesThem) {
  Puzzle puzzle = puzzle_of(kEscargotSolution);
  for (const Digit digit : puzzle.clues) puzzle.candidates.push_back({digit, digit % 9 + 1, 5});
  const Puzzle minimal = minimize(puzzle).puzzle;
  EXPECT_EQ(minimal.candidates, puzzle.candidates);
  EXPECT_LT(minimal.clues.filled_count(), 17);
  EXPECT_TRUE(is_unique(minimal));
  EXPECT_EQ(removable_clues(minimal), std::vector<Cell>{});
}

TEST(Minimize, RemovesNothingWhenTimeRunsOutWhileDigging) {
  const Puzzle full = generate({.full = true, .shape = {2, 3}}).puzzle;
  const std::atomic<bool> cancelled = true;
  const MinimizeOptions options = {.budget = {.cancel = &cancelled}};
  ASSERT_EQ(solve(full, {.budget = options.budget}).status, Status::unique);
  const Minimized result = minimize(full, options);
  EXPECT_EQ(result.status, Status::timeout);
  EXPECT_EQ(result.puzzle, full);
  EXPECT_EQ(find_redundant_clues(full, options).status, Status::timeout);
}

}  // namespace
}  // namespace nonagrid::test
