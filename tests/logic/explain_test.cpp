#include <gtest/gtest.h>

#include <algorithm>
#include <fstream>

#include "logic/puzzles.hpp"
#include "logic/solver.hpp"
#include "nonagrid/draw_step.hpp"
#include "nonagrid/logic.hpp"

namespace nonagrid::test {
namespace {

bool see_each_other(Cell a, Cell b) {
  return a != b &&
         (a / 9 == b / 9 || a % 9 == b % 9 || kClassicShape.box_of(a) == kClassicShape.box_of(b));
}

// Pencil marks kept the plain way.
struct Paper {
  explicit Paper(const Puzzle& puzzle) : marks(puzzle.candidates) {
    marks.resize(81, DigitSet::all(9));
    for (Cell cell = 0; cell < 81; cell++) {
      if (puzzle.clues[cell] != 0) place({cell, puzzle.clues[cell]});
    }
  }

  void place(Candidate candidate) {
    grid[candidate.cell] = candidate.digit;
    marks[candidate.cell] = {};
    for (Cell cell = 0; cell < 81; cell++) {
      if (see_each_other(cell, candidate.cell)) marks[cell].erase(candidate.digit);
    }
  }

  Grid grid;
  std::vector<DigitSet> marks;
};

void expect_sound(const Step& step, const Grid& solution) {
  SCOPED_TRACE(step.text);
  const auto is_open = [&](Candidate c) { return step.candidates[c.cell].contains(c.digit); };
  const auto is_told = [&](Candidate c) {
    return step.text.find(kClassicShape.name_of(c.cell)) != std::string::npos;
  };
  EXPECT_FALSE(step.placements.empty() && step.eliminations.empty());
  EXPECT_FALSE(step.marks.empty());
  for (const Candidate c : step.placements)
    EXPECT_TRUE(solution[c.cell] == c.digit && is_open(c) && is_told(c));
  for (const Candidate c : step.eliminations)
    EXPECT_TRUE(solution[c.cell] != c.digit && is_open(c) && is_told(c));
  for (const Mark& mark : step.marks) EXPECT_TRUE(is_open(mark.candidate));
  for (const auto& [from, to, strong] : step.links) {
    EXPECT_TRUE(is_open(from) && is_open(to));
    EXPECT_TRUE(from.digit == to.digit ? see_each_other(from.cell, to.cell) : from.cell == to.cell);
  }
}

void expect_explained(const Puzzle& puzzle) {
  const Grid solution = *solve(puzzle).grid;
  const Explanation explanation = explain(puzzle);
  ASSERT_EQ(explanation.status, Status::unique);
  Paper paper(puzzle);
  for (const Step& step : explanation.steps) {
    ASSERT_EQ(step.grid, paper.grid);
    ASSERT_EQ(step.candidates, paper.marks);
    expect_sound(step, solution);
    for (const Candidate gone : step.eliminations) paper.marks[gone.cell].erase(gone.digit);
    for (const Candidate placed : step.placements) paper.place(placed);
  }
  EXPECT_EQ(paper.grid, solution);
}

TEST(Explain, SolvesGeneratedPuzzlesSoundly) {
  for (int seed = 0; seed < 200; seed++) expect_explained(minimal_puzzle(seed));
}

TEST(Explain, SolvesWithNestedChains) { expect_explained(puzzle_of(kEscargot)); }

TEST(Explain, SolvesPencilMarkPuzzlesSoundly) {
  for (int seed = 0; seed < 2; seed++) {
    const Puzzle puzzle = pencil_mark_puzzle(seed, 380);
    expect_explained(puzzle);
    EXPECT_NE(rate(puzzle).hardest, Technique::trial_and_error);
  }
}

// An explanation takes only the easiest step, which hides most of what the harder techniques find.
TEST(Explain, EveryStepOnOfferIsSound) {
  for (int seed = 0, positions = 0; positions < 12; seed++) {
    const Puzzle puzzle = minimal_puzzle(seed);
    const std::vector<Step> steps = explain(puzzle).steps;
    const auto stuck = std::find_if(steps.begin(), steps.end(), [](const Step& step) {
      return step.technique >= Technique::xy_wing;
    });
    if (stuck == steps.end()) continue;
    positions++;
    const Grid solution = *solve(puzzle).grid;
    const Position position = position_before(*stuck, puzzle);
    for (const Technique technique : all_techniques()) {
      if (technique == Technique::nested_forcing_chains) break;
      for (const Step& step : logic::classic::kSolver.all_steps(position, technique)) {
        expect_sound(step, solution);
      }
    }
  }
}

TEST(Explain, GivesOtherPuzzlesOnlyTheirStatus) {
  const Explanation explanation = explain({});
  EXPECT_EQ(explanation.status, Status::multiple);
  EXPECT_TRUE(explanation.steps.empty());
}

TEST(Explain, KeepsSoundStepsWhenTimeRunsOut) {
  for (int microseconds = 50; microseconds < 5000; microseconds *= 2) {
    const Explanation explanation =
        explain(puzzle_of(kEscargot), {std::chrono::microseconds(microseconds)});
    EXPECT_EQ(explanation.status, Status::timeout);
    for (const Step& step : explanation.steps) expect_sound(step, grid_of(kEscargotSolution));
  }
}

// The manual gives each example as a puzzle, a step number and the step's text.
TEST(Explain, SaysWhatTheManualShows) {
  std::ifstream manual("docs/techniques.md");
  int examples = 0;
  for (std::string line; std::getline(manual, line);) {
    if (line.size() < 90 || line.compare(0, 3, "> `") != 0) continue;
    const Explanation explanation = explain(puzzle_of(line.substr(3, 81)));
    const Step& step = explanation.steps.at(std::stoi(line.substr(line.rfind(' '))) - 1);
    std::string shown;
    while (std::getline(manual, line) && line.starts_with('>')) shown += line.substr(1);
    EXPECT_EQ(shown, " **" + std::string(to_string(step.technique)) + ":** " + step.text);
    examples++;
  }
  EXPECT_GT(examples, 30);
}

TEST(DrawStep, ShowsThePatternAndItsResult) {
  const Puzzle puzzle = puzzle_of(kEscargot);
  const Step step = explain(puzzle, {}).steps.at(1);
  const Position position = position_before(step, puzzle);
  EXPECT_EQ(position.puzzle, puzzle);
  EXPECT_EQ(position.entries->filled_count(), 1);
  EXPECT_EQ(position.digits(), step.grid);

  const DrawOptions drawing = drawing_of(step);
  EXPECT_EQ(drawing.links.size(), step.links.size());
  EXPECT_EQ(drawing.highlights.back().tone, DrawOptions::Tone::removed);
  EXPECT_EQ(drawing.highlights.back().spot.cell, step.eliminations.back().cell);
}

}  // namespace
}  // namespace nonagrid::test
