#include <gtest/gtest.h>

#include "logic/puzzles.hpp"
#include "logic/solver.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::test {
namespace {

struct RatedPuzzle {
  std::string_view cells;
  std::string_view rating;
  Technique hardest;
};

// Random minimal puzzles, with the ratings that Sudoku Explainer 1.2.1 gives them.
// clang-format off
constexpr RatedPuzzle kRated[] = {
    {"9....57....7..3....5..6...........36..46..9.26.5..2.1....928.4..9...7..1......5..",
     "1.5/1.2/1.2", Technique::hidden_single},
    {"..2.5.....61..93.59..........46...51.9..1...7..5..8.........1..7..962....2.53.6..",
     "1.7/1.2/1.2", Technique::direct_pointing},
    {"...13....2.8.5.....7......24.7......36..4..2...97.8.......8.751.....5........36..",
     "2.0/1.2/1.2", Technique::direct_hidden_pair},
    {"9.2...7.....6..5..56.....2.1...5.4.7..9..4...68...1...2...13.....6.2...9.4.....51",
     "2.3/1.2/1.2", Technique::naked_single},
    {".48...79...........964..2.....3928..6.7.1.9.....5...2......518.86.9.......4..1...",
     "2.5/1.2/1.2", Technique::direct_hidden_triple},
    {"..7.....8.....6.5.26.......1..78..6...4.2.8....8.4.53.9...15....4.3.......19...4.",
     "2.6/1.2/1.2", Technique::pointing},
    {"3.....8.7..4..32..2.6..8.3...9.2....1..........857.9...67.1.....4.9..7.5......3..",
     "2.8/1.2/1.2", Technique::claiming},
    {"2..1......8...5.4.34...81.........62.....68.1..7......8..9.......5...4.8.2...16.7",
     "3.0/1.2/1.2", Technique::naked_pair},
    {"...14.6.5..........2..98...2........1..42...8..8.597......1.....9.6..3...75....4.",
     "3.2/1.2/1.2", Technique::x_wing},
    {"....4..95..8...1..5.9...3.4..25.7............7..29.841.....3..6.2.........3.65.1.",
     "3.4/1.2/1.2", Technique::hidden_pair},
    {"..13..9..5..16..............5.2.84.9.39..4..64..5..1.....8..........26.3.7.....2.",
     "3.6/1.2/1.2", Technique::naked_triple},
    {"3.4..26..92.3..........9.4.....78..52........85.19..2..............5.18.7.3...9..",
     "3.8/1.2/1.2", Technique::swordfish},
    {"1......6....4.8.9..3...91...15...9.......28.......7..4....6....7..5.4....54.9...2",
     "4.0/1.2/1.2", Technique::hidden_triple},
    {"6.1..4.9.....68...8..7.5.4...7.19..4...6........8....2...4...69....2.85......3.1.",
     "4.2/1.2/1.2", Technique::xy_wing},
    {"2.8..45....7...6...1.....2.5..16.89..8..9.7......3.4.......8..7....4..6...67..2..",
     "4.4/1.2/1.2", Technique::xyz_wing},
    {"3....4..957.6...28.1..8.....2....4....39.....6..........6..3..49..4...8...1.5..32",
     "4.5/1.2/1.2", Technique::unique_rectangle},
    {".1.3.4...3....7..8.6...1..5......4..47.5......8.1...5.5.....2...91..2..67.2.6..3.",
     "4.6/1.2/1.2", Technique::unique_loop},
    {"..42..6..6......35.....71..21...5.4.5......83..9.............2.....967.4...54....",
     "5.0/1.2/1.2", Technique::naked_quad},
    {".5.....87...4.5.......9.14...82....32..34..1.9...814.....8...3..64........7.....1",
     "5.2/1.2/1.2", Technique::jellyfish},
    {".5...4...89..7......4.5......3....7.4782..59...9.1....2..9.5.1.......9.......3624",
     "5.4/1.2/1.2", Technique::hidden_quad},
    {".97..........3..2.6.4...1....5.6.37.2......647.9...........3..28....6.....691.5..",
     "5.6/1.2/1.2", Technique::bug},
    {".7.......4......31651......19.4.3......5..84...67....5..23..5.........8....21.7..",
     "6.2/1.2/1.2", Technique::aligned_pair_exclusion},
    {"23....5...742...68.....5...1.....9...8..4...2....1..8.8..3912...61..8.4..........",
     "6.5/1.2/1.2", Technique::x_cycle},
    {"..7..3.48.16........86.7.1.3...2..9.........2.....87.1..17.......4.........5..96.",
     "6.9/1.2/1.2", Technique::y_cycle},
    {"7..12.4....1..873.4....9......7.53......1..2...8..3...9....7.......4.....43.8.91.",
     "6.6/1.2/1.2", Technique::x_chain},
    {"4...5...78....94..........3..75.6.3..2.9.......68..57..6..........7.36...13..8.5.",
     "7.2/1.2/1.2", Technique::alternating_cycle},
    {"..318..6.....465....67.513.14...9....3....9.56......4....2...5...7.....8.8.....93",
     "7.1/1.2/1.2", Technique::alternating_chain},
    {".4...5..91..6.7...2..8...53.7.4..3...2...8.....93..5....65.....75..1.........39..",
     "7.5/1.2/1.2", Technique::aligned_triple_exclusion},
    {"..3.5.8....97.3..4.7...4...2........6.8..9.2..9.....4..3...........413.6.5.2.6..7",
     "7.6/1.2/1.2", Technique::nishio},
    {"....4.6...6.2.5.83...6.725.....2.8.7325...4.......1......8....2.72..6...6.....9..",
     "8.3/1.2/1.2", Technique::cell_forcing_chains},
    {"5..1..9...3.5.........96....7.....8.24..7.39...6...5...6...3..49...2......1......",
     "8.4/1.2/1.2", Technique::region_forcing_chains},
    {"5.6.3..9..9..6734...............647...84.....4.9...2.62.......97...4...1.....56..",
     "9.0/1.2/1.2", Technique::dynamic_forcing_chains},
};
// clang-format on

TEST(Rate, AgreesWithSudokuExplainer) {
  for (const RatedPuzzle& rated : kRated) {
    const Rating rating = rate(puzzle_of(rated.cells));
    EXPECT_EQ(to_string(rating), rated.rating) << rated.cells;
    EXPECT_EQ(rating.hardest, rated.hardest) << rated.cells;
    EXPECT_TRUE(rating.techniques.contains(rated.hardest)) << rated.cells;
  }
}

TEST(Rate, ReachesNestedChains) {
  const Rating rating = rate(puzzle_of(kEscargot));
  EXPECT_EQ(to_string(rating), "10.5/1.2/1.2");
  EXPECT_EQ(rating.hardest, Technique::nested_forcing_chains);
  EXPECT_EQ(rating.level(), Level::diabolical);
}

TEST(Rate, RatesFullAndNearlyFullGrids) {
  Puzzle puzzle = puzzle_of(kEscargotSolution);
  EXPECT_EQ(rate(puzzle), Rating{});
  puzzle.clues[40] = 0;
  EXPECT_EQ(to_string(rate(puzzle)), "1.0/1.0/1.0");
}

TEST(Rate, GivesOtherPuzzlesOnlyTheirStatus) {
  Puzzle puzzle = puzzle_of(kEscargot);
  puzzle.clues[0] = 0;
  EXPECT_EQ(rate(puzzle), Rating{Status::multiple});
  puzzle.clues[0] = 7;
  EXPECT_EQ(rate(puzzle), Rating{Status::conflict});
  puzzle.clues[0] = 10;
  EXPECT_EQ(rate(puzzle), Rating{Status::malformed});
  puzzle.clues[0] = 1;
  puzzle.clues[1] = 2;
  EXPECT_EQ(rate(puzzle), Rating{Status::unsolvable});
}

TEST(Rate, RefusesVariantsAndOtherSizes) {
  Puzzle variant = puzzle_of(kEscargot);
  add_named_rules(variant.rules, "anti-king");
  EXPECT_THROW(rate(variant), Error);
  EXPECT_THROW(explain({Grid(Shape{2, 2})}), Error);
  EXPECT_THROW(hint({variant}), Error);
}

TEST(Rate, StopsJustWhenItPassesTheCeiling) {
  for (const RatedPuzzle& rated : kRated) {
    const Puzzle puzzle = puzzle_of(rated.cells);
    const Rating full = rate(puzzle);
    EXPECT_EQ(rate(puzzle, {full.er}), full);
    const Difficulty lower = {full.er.tenths - 1};
    const Rating cut = rate(puzzle, {lower});
    EXPECT_TRUE(cut.above_ceiling);
    EXPECT_EQ(cut.er, full.er);
  }
  const Rating cut = rate(puzzle_of(kEscargot), {Difficulty{14}});
  EXPECT_TRUE(cut.above_ceiling);
  EXPECT_EQ(cut.level(), Level::medium);
}

TEST(Rate, HonoursTheBudget) {
  const std::atomic<bool> cancel = true;
  const Puzzle puzzle = puzzle_of(kEscargot);
  EXPECT_EQ(logic::classic::kSolver.rate(puzzle, {.budget = {.cancel = &cancel}}).status,
            Status::timeout);
  EXPECT_EQ(rate(puzzle_of(kEscargot), {.budget = {std::chrono::microseconds(200)}}).status,
            Status::timeout);
}

TEST(Rate, ManyEqualsOneByOne) {
  std::vector<Cells> puzzles = {Cells{}};
  for (int seed = 0; seed < 20; seed++) puzzles.push_back(minimal_puzzle(seed).clues.cells());
  std::vector<Rating> ratings(puzzles.size());
  rate_many(puzzles, ratings);
  for (std::size_t i = 0; i < puzzles.size(); i++) EXPECT_EQ(ratings[i], rate({Grid(puzzles[i])}));
  ratings.pop_back();
  EXPECT_THROW(rate_many(puzzles, ratings), Error);
}

// Below naked pairs, `explain` climbs the same ladder, but without the short cut for singles.
TEST(Rate, CountsTheStepsThatExplainTakes) {
  for (int seed = 0; seed < 150; seed++) {
    const Puzzle puzzle = minimal_puzzle(seed);
    const Rating rating = rate(puzzle);
    if (rating.er >= base_difficulty(Technique::naked_pair)) continue;
    TechniqueSet techniques;
    Difficulty hardest;
    for (const Step& step : explain(puzzle).steps) {
      techniques.insert(step.technique);
      hardest = std::max(hardest, step.difficulty);
    }
    EXPECT_EQ(rating.er, hardest) << seed;
    EXPECT_EQ(rating.techniques, techniques) << seed;
  }
}

TEST(NeedsTechnique, FollowsExplainForUnratedTechniques) {
  int needed = 0;
  for (int seed = 0; seed < 60; seed++) {
    const Puzzle puzzle = minimal_puzzle(seed);
    bool used = false;
    for (const Step& step : explain(puzzle).steps) used |= step.technique == Technique::skyscraper;
    EXPECT_EQ(logic::classic::kSolver.needs_technique(puzzle, Technique::skyscraper, {}), used)
        << seed;
    needed += used;
  }
  EXPECT_GT(needed, 0);
}

TEST(Names, ReadBack) {
  for (const Technique technique : all_techniques()) {
    EXPECT_EQ(parse_technique(to_string(technique)), technique);
    EXPECT_EQ(parse_technique(id_of(technique)), technique);
  }
  EXPECT_EQ(parse_technique("xwing"), Technique::x_wing);
  EXPECT_EQ(parse_technique("Simple Coloring"), Technique::simple_colouring);
  EXPECT_EQ(parse_technique("guess"), std::nullopt);
  EXPECT_EQ(parse_level("Hard"), Level::hard);
  EXPECT_EQ(parse_level(""), std::nullopt);
}

TEST(Levels, HaveTheirBounds) {
  EXPECT_EQ(level_of({14}), Level::easy);
  EXPECT_EQ(level_of({15}), Level::medium);
  EXPECT_EQ(level_of({24}), Level::medium);
  EXPECT_EQ(level_of({25}), Level::hard);
  EXPECT_EQ(level_of({49}), Level::hard);
  EXPECT_EQ(level_of({50}), Level::diabolical);
}

}  // namespace
}  // namespace nonagrid::test
