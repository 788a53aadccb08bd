// Every kernel that this CPU can run, against the textbook solver.
#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <set>

#include "engine/solve/classic.hpp"
#include "nonagrid/check.hpp"
#include "support/edge_grids.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

constexpr std::size_t kMostListed = 50;

struct Sample {
  Puzzle puzzle;
  Status status;
  std::vector<Grid> solutions;  // the first few, in reading order
};

Sample sample_of(const Puzzle& puzzle) {
  if (check(puzzle).progress == Progress::conflict) return {puzzle, Status::conflict, {}};
  const std::vector<Grid> found = textbook::Backtracker(puzzle).solutions(kMostListed);
  if (found.empty()) return {puzzle, Status::unsolvable, {}};
  return {puzzle, found.size() == 1 ? Status::unique : Status::multiple, found};
}

// From 27 to 81 clues; every other puzzle has one digit put in at random.
const std::vector<Sample>& samples() {
  static const std::vector<Sample> kSamples = [] {
    std::vector<Sample> made;
    for (int i = 0; i < 400; i++) {
      Random random(1, i);
      Puzzle puzzle = random_clues(random_solution(random), i < 55 ? 81 - i : 27 + i % 15, random);
      for (int tries = i % 2 * (i % 20); tries > 0; tries--) {
        Puzzle spoilt = puzzle;
        spoilt.clues[random.below(81)] = 1 + random.below(9);
        if (tries > 1 && check(spoilt).progress == Progress::conflict) continue;
        puzzle = spoilt;
        break;
      }
      made.push_back(sample_of(puzzle));
    }
    return made;
  }();
  return kSamples;
}

std::vector<Cells> cells_of_samples() {
  std::vector<Cells> cells;
  for (const Sample& sample : samples()) cells.push_back(sample.puzzle.clues.cells());
  return cells;
}

std::optional<Grid> first_of(const Sample& sample) {
  if (sample.solutions.empty()) return std::nullopt;
  return sample.solutions.front();
}

class EachKernel : public testing::TestWithParam<simd::InstructionSet> {
 protected:
  ClassicSolver solver{GetParam()};
};

INSTANTIATE_TEST_SUITE_P(, EachKernel, testing::ValuesIn(simd::usable_instruction_sets()),
                         [](const auto& test) { return std::string(name_of(test.param)); });

TEST(KernelSamples, AreOfEveryKind) {
  for (const Status status :
       {Status::unique, Status::multiple, Status::unsolvable, Status::conflict}) {
    EXPECT_GE(std::count_if(samples().begin(), samples().end(),
                            [&](const Sample& sample) { return sample.status == status; }),
              20)
        << to_string(status);
  }
}

TEST_P(EachKernel, SolvesOneAsTheTextbookDoes) {
  for (const Sample& sample : samples()) {
    const Solution solution = solver.solve(sample.puzzle, {});
    ASSERT_EQ(solution.status, sample.status) << text_of(sample.puzzle.clues);
    ASSERT_EQ(solution.grid, first_of(sample)) << text_of(sample.puzzle.clues);
  }
}

TEST_P(EachKernel, SolvesManyAsTheTextbookDoes) {
  const std::vector<Cells> puzzles = cells_of_samples();
  for (const std::size_t size : {0, 1, 9, 33, 400}) {
    std::vector<Cells> solutions(size), any(size);
    std::vector<Status> statuses(size), any_statuses(size);
    solver.solve_many({puzzles.data(), size}, solutions, statuses, {});
    solver.solve_many({puzzles.data(), size}, any, any_statuses, {.any = true});
    for (std::size_t i = 0; i < size; i++) {
      const Sample& sample = samples()[i];
      SCOPED_TRACE(text_of(sample.puzzle.clues));
      ASSERT_EQ(statuses[i], sample.status);
      ASSERT_EQ(Grid(solutions[i]), first_of(sample).value_or(Grid()));
      ASSERT_EQ(any_statuses[i], has_solution(sample.status) ? Status::solved : sample.status);
      ASSERT_EQ(judge(sample.puzzle, Grid(any[i])) == Verdict::correct,
                has_solution(sample.status));
    }
  }
}

TEST_P(EachKernel, CountsAndListsAsTheTextbookDoes) {
  std::vector<Count> counts(samples().size());
  solver.count_many(cells_of_samples(), counts, {.limit = kMostListed});
  for (std::size_t i = 0; i < counts.size(); i++) {
    const auto& [puzzle, status, solutions] = samples()[i];
    SCOPED_TRACE(text_of(puzzle.clues));
    const Count expected{status, solutions.size(), solutions.size() == kMostListed};
    ASSERT_EQ(counts[i], expected);
    ASSERT_EQ(solver.count(puzzle, {}, {.limit = kMostListed}), expected);

    std::set<Cells> listed;
    const auto keep = [&](const Grid& grid) {
      EXPECT_EQ(judge(samples()[i].puzzle, grid), Verdict::correct);
      listed.insert(grid.cells());
    };
    ASSERT_EQ(solver.count(puzzle, keep, {.limit = kMostListed}), expected);
    ASSERT_EQ(listed.size(), solutions.size());
  }
}

TEST_P(EachKernel, StartsFromCandidates) {
  constexpr int kPuzzles = 100;
  std::vector<classic::CandidateMasks> masks(kPuzzles);
  std::array<bool, kPuzzles> expected, solvable;
  for (int i = 0; i < kPuzzles; i++) {
    Random random(2, i);
    const Grid solution = random_solution(random);
    Puzzle puzzle;
    for (Cell cell = 0; cell < 81; cell++) {
      DigitSet digits = DigitSet::from_bits(random.next() & random.next() & 0x1ff);
      if (random.below(100) != 0) digits.insert(solution[cell]);
      puzzle.candidates.push_back(digits);
      masks[i][cell] = digits.bits();
    }
    const Sample sample = sample_of(puzzle);
    const Solution found = solver.solve(puzzle, {});
    ASSERT_EQ(found.status, sample.status);
    ASSERT_EQ(found.grid, first_of(sample));
    expected[i] = has_solution(sample.status);
  }
  solver.find_solvable(masks, solvable);
  EXPECT_EQ(solvable, expected);
}

TEST_P(EachKernel, AnswersEveryEdgeGrid) {
  std::vector<Cells> puzzles;
  for (const EdgeGrid& edge : kEdgeGrids) puzzles.push_back(grid_of(edge.puzzle).cells());
  std::vector<Cells> solutions(puzzles.size());
  std::vector<Status> statuses(puzzles.size());
  solver.solve_many(puzzles, solutions, statuses, {});
  for (std::size_t i = 0; i < puzzles.size(); i++) {
    const EdgeGrid& edge = kEdgeGrids[i];
    SCOPED_TRACE(edge.puzzle);
    const Solution solution = solver.solve(puzzle_of(edge.puzzle), {});
    EXPECT_EQ(solution.status, edge.status);
    EXPECT_EQ(solution.grid ? text_of(*solution.grid) : "", edge.first_solution);
    EXPECT_EQ(statuses[i], edge.status);
    EXPECT_EQ(Grid(solutions[i]), solution.grid.value_or(Grid()));
    EXPECT_EQ(solver.count(puzzle_of(edge.puzzle), {}, {.limit = 1000}).solutions, edge.solutions);
  }
}

TEST_P(EachKernel, HasNoLongTailOnTheEdgeGrids) {
  for (const EdgeGrid& edge : kEdgeGrids) {
    const std::uint64_t before = solver.guesses();
    solver.solve(puzzle_of(edge.puzzle), {});
    EXPECT_LT(solver.guesses() - before, 5000) << edge.puzzle;
  }
}

// Counting skips the last levels and shares branches among lanes and threads; listing does neither.
TEST_P(EachKernel, CountsALargeTreeExactly) {
  Puzzle puzzle = puzzle_of(kEscargot);
  for (const Cell cell : {0, 5, 13}) puzzle.clues[cell] = 0;
  const Count listed = solver.count(puzzle, [](const Grid&) {}, {.limit = kNoLimit});
  ASSERT_GT(listed.solutions, 10'000);
  EXPECT_EQ(solver.count(puzzle, {}, {.limit = kNoLimit}), listed);
  EXPECT_EQ(solver.count(puzzle, {}, {.limit = listed.solutions + 1}), listed);
  EXPECT_EQ(solver.count(puzzle, {}, {.limit = listed.solutions}),
            (Count{Status::multiple, listed.solutions, true}));
}

TEST_P(EachKernel, TakesEveryByteThatIsNoDigitAsMalformed) {
  std::vector<Cells> puzzles;
  for (int byte = 10; byte < 256; byte++) {
    puzzles.push_back(grid_of(kEscargot).cells());
    puzzles.back()[byte % 81] = byte;
    ASSERT_EQ(solver.solve({Grid(puzzles.back())}, {}).status, Status::malformed);
  }
  std::vector<Count> counts(puzzles.size());
  solver.count_many(puzzles, counts, {});
  EXPECT_EQ(counts, std::vector<Count>(puzzles.size(), {Status::malformed}));
}

// The search's signature. A change to the rules or to the choice of cell shows here first.
TEST_P(EachKernel, MakesThePinnedGuesses) {
  const auto guesses_to_list = [&](std::string_view puzzle) {
    const std::uint64_t before = solver.guesses();
    solver.count(puzzle_of(puzzle), [](const Grid&) {}, {.limit = 100});
    return solver.guesses() - before;
  };
  EXPECT_EQ(guesses_to_list(kEscargot), 33);
  std::uint64_t total = 0;
  for (const EdgeGrid& edge : kEdgeGrids) total += guesses_to_list(edge.puzzle);
  EXPECT_EQ(total, 680);
}

}  // namespace
}  // namespace nonagrid::test
