#include <gtest/gtest.h>

#include "logic/puzzles.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/logic.hpp"

namespace nonagrid::test {
namespace {

// Its second step is Pointing.
constexpr std::string_view kPointing =
    "...1.2....9.......7.4.36.15...6..82.1...5.6.7..9.2....5....3.7.9.37.........8...3";

// A player who follows every hint, and keeps full pencil marks in every `stride`th cell, or none.
// They never tidy the marks after placing a digit.
void expect_hints_to_solve(const Puzzle& puzzle, int stride) {
  Position position{puzzle, Grid()};
  if (stride > 0) position.marks.resize(81);
  for (Cell cell = 0; stride > 0 && cell < 81; cell += stride)
    position.marks[cell] = DigitSet::all(9);

  for (int asked = 0; !position.digits().is_filled(); asked++) {
    ASSERT_LT(asked, 729);
    const Hint next = hint(position);
    ASSERT_TRUE(next.mistakes.empty()) << next.text;
    ASSERT_FALSE(next.steps.empty());
    EXPECT_TRUE(stride != 1 || next.steps.size() == 1);
    const Position before = position;
    position = with_step(position, next.steps.back());
    ASSERT_NE(position, before) << next.text;
  }
  EXPECT_EQ(position.digits(), solve(puzzle).grid);
  EXPECT_EQ(hint(position).text, "The puzzle is solved.");
}

TEST(Hint, LeadsToTheSolutionWithAnyPencilMarks) {
  for (int seed = 0; seed < 20; seed++) {
    for (const int stride : {0, 1, 2}) expect_hints_to_solve(minimal_puzzle(seed), stride);
  }
  expect_hints_to_solve(puzzle_of(kEscargot), 0);
  expect_hints_to_solve(pencil_mark_puzzle(1, 300), 0);
}

TEST(Hint, LeavesOutStepsThatLeadNowhere) {
  int shortened = 0;
  for (int seed = 0; seed < 40; seed++) {
    const Puzzle puzzle = minimal_puzzle(seed);
    const std::vector<Step> steps = explain(puzzle).steps;
    std::size_t first = 0;
    while (first < steps.size() && steps[first].eliminations.empty()) first++;
    if (first == steps.size()) continue;
    std::size_t last = first;
    while (steps[last].placements.empty()) last++;

    const Hint next = hint({{steps[first].grid}});
    EXPECT_EQ(next.steps.back().placements.size(), 1U);
    shortened += next.steps.size() < last - first + 1;
  }
  EXPECT_GT(shortened, 5);
}

TEST(Hint, ReportsMistakesFirst) {
  Position position{puzzle_of(kEscargot), Grid(), std::vector<DigitSet>(81)};
  (*position.entries)[1] = 2;
  (*position.entries)[2] = 2;
  position.marks[3] = {3, 4};
  position.marks[4] = {5};
  const Hint result = hint(position);
  const std::vector<Mistake> mistakes = {{Mistake::Kind::wrong_digit, {1, 2}},
                                         {Mistake::Kind::missing_candidate, {3, 8}}};
  EXPECT_EQ(result.status, Status::unique);
  EXPECT_EQ(result.mistakes, mistakes);
  EXPECT_TRUE(result.steps.empty());
  EXPECT_EQ(result.text, "The 2 in r1c2 is wrong.\nThe pencil marks in r1c4 should include 8.");
  EXPECT_EQ(hint(position, {HintDepth::where}).text,
            "The 2 in r1c2 is wrong.\nThe pencil marks in r1c4 leave out its digit.");
}

TEST(Hint, TakesAPastedGridsCandidatesAsPencilMarks) {
  const Step second = explain(puzzle_of(kPointing)).steps.at(1);
  Position pasted{{second.grid, second.candidates}};
  ASSERT_EQ(hint(pasted).steps.size(), 1U);
  EXPECT_EQ(hint(pasted).steps[0].text, second.text);

  const Digit digit = (*solve(puzzle_of(kPointing)).grid)[0];
  pasted.puzzle.candidates[0].erase(digit);
  const std::vector<Mistake> mistakes = {{Mistake::Kind::missing_candidate, {0, digit}}};
  EXPECT_EQ(hint(pasted).mistakes, mistakes);
}

TEST(WithStep, WritesOnlyWhatThePlayerKeeps) {
  const Step step{.placements = {{1, 6}}, .eliminations = {{3, 4}, {4, 9}}};
  Position position{puzzle_of(kEscargot)};
  EXPECT_EQ(with_step(position, step).digits()[1], 6);
  EXPECT_TRUE(with_step(position, step).marks.empty());

  position.marks.resize(81);
  position.marks[3] = {4, 8};
  const Position after = with_step(position, step);
  EXPECT_EQ(after.puzzle, position.puzzle);
  EXPECT_EQ(after.marks[3], DigitSet{8});
  EXPECT_TRUE(after.marks[4].empty());
}

TEST(WithStep, LeadsOnFromAPastedGrid) {
  const std::vector<Step> steps = explain(puzzle_of(kPointing)).steps;
  Position pasted{{steps.at(1).grid, steps.at(1).candidates}};
  for (Cell cell = 0; cell < 81; cell++) {
    if (pasted.puzzle.clues[cell] != 0)
      pasted.puzzle.candidates[cell] = {pasted.puzzle.clues[cell]};
  }
  EXPECT_EQ(hint(with_step(pasted, steps.at(1))).steps.at(0).text, steps.at(2).text);
}

TEST(WithStep, RefusesAStepOfAnotherGrid) {
  const Position small{{Grid(Shape{2, 2})}};
  EXPECT_THROW(with_step(small, {.placements = {{16, 1}}}), Error);
  EXPECT_THROW(with_step(small, {.eliminations = {{0, 5}}}), Error);
}

TEST(Hint, GivesAwayAsMuchAsAsked) {
  const Position position{puzzle_of(kEscargot)};
  EXPECT_EQ(hint(position, {HintDepth::where}).text, "Look at box 7.");
  EXPECT_EQ(hint(position, {HintDepth::technique}).text,
            "Look at box 7. Technique: Hidden Single.");
  EXPECT_EQ(hint(position).text,
            "Hidden Single: There is only one place for 1 in box 7, so r8c3 must be 1.");
}

TEST(Hint, RefusesAPositionOfAnotherSize) {
  EXPECT_THROW(hint({puzzle_of(kEscargot), Grid(Shape{2, 2})}), Error);
  EXPECT_THROW(hint({puzzle_of(kEscargot), {}, std::vector<DigitSet>(16)}), Error);
}

TEST(Hint, GivesOtherPuzzlesOnlyTheirStatus) { EXPECT_EQ(hint({}).status, Status::multiple); }

}  // namespace
}  // namespace nonagrid::test
