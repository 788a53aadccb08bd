#include <algorithm>

#include "generate/checks.hpp"
#include "nonagrid/logic.hpp"

namespace nonagrid::test {
namespace {

TEST(Generate, MakesMinimalPuzzlesOfEverySymmetry) {
  for (const Symmetry symmetry : kAllSymmetries) {
    for (int index = 0; index < 30; index++) minimal_puzzle({.symmetry = symmetry}, index);
  }
}

TEST(Generate, MakesPuzzlesThatTheTextbookSolverFindsUnique) {
  for (int index = 0; index < 3; index++) {
    const Generated made = generate({.seed = 1}, index);
    EXPECT_EQ(textbook::Backtracker(made.puzzle).solutions(2), std::vector{made.solution});
  }
}

TEST(Generate, GivesTheSamePuzzleHoweverItIsAskedFor) {
  const GenerateOptions cases[] = {{.seed = 2},
                                   {.seed = 3, .level = Level::hard},
                                   {.seed = 4, .clues = Range{22, 22}},
                                   {.seed = 5, .clues = Range{30, 40}}};
  for (const GenerateOptions& options : cases) {
    std::vector<Cells> puzzles(options.seed == 2 ? 600 : 40), solutions(puzzles.size());
    ASSERT_EQ(generate_many(options, 7, puzzles, solutions).made, puzzles.size());
    for (std::size_t i = 0; i < puzzles.size(); i++) {
      const Generated made = generate(options, 7 + i);
      ASSERT_EQ(made.puzzle.clues.cells(), puzzles[i]);
      ASSERT_EQ(made.solution.cells(), solutions[i]);
    }
    EXPECT_EQ(std::set(puzzles.begin(), puzzles.end()).size(), puzzles.size());
  }
}

// These hold on every platform. If they change, so does what users' seeds give.
TEST(Generate, GivesTheSamePuzzlesForASeed) {
  EXPECT_EQ(text_of(generate({.seed = 7}, 2).puzzle.clues),
            ".....3.....6.7942.5.46...1..........8....2.639..3.6..84...51....2.............79.");
  EXPECT_EQ(text_of(generate({.seed = 7, .clues = Range{20, 20}}).puzzle.clues),
            ".5.........8.376...9..2....9.6..3...........1.....9.5.....1...6..74......2..5...3");
  GenerateOptions jigsaw = {.seed = 7, .shape = {2, 3}};
  jigsaw.add_rules("jigsaw,x");
  EXPECT_EQ(text_of(generate(jigsaw).solution), "531642246135312564654321465213123456");
}

// Related puzzles would share their solution, or much of it.
TEST(Generate, GivesUnrelatedPuzzlesForOneSeedAndDifferentTargets) {
  const auto with_rules = [](std::string_view names) {
    GenerateOptions options;
    options.add_rules(names);
    return options;
  };
  std::vector<Cell> pattern(81);
  std::iota(pattern.begin(), pattern.end(), 0);
  const std::vector<GenerateOptions> requests = {
      {},
      {.level = Level::easy},
      {.level = Level::medium},
      {.level = Level::hard},
      {.level = Level::diabolical},
      {.symmetry = Symmetry::mirror},
      {.symmetry = Symmetry::flip},
      {.symmetry = Symmetry::flip, .level = Level::medium},
      {.clues = Range{22, 27}},
      {.clues = Range{22, 28}},
      {.clues = Range{23, 28}},
      {.rating = parse_rating_range("2-")},
      {.rating = parse_rating_range("2.3-")},
      {.technique = Technique::hidden_single},
      {.technique = Technique::pointing},
      {.pattern = pattern},
      {.pattern = std::vector(pattern.begin() + 1, pattern.end())},
      with_rules("killer"),
      with_rules("x"),
      with_rules("falling-diagonal"),
      with_rules("anti-king")};
  std::set<std::string> first_bands;
  for (GenerateOptions options : requests) {
    options.seed = 7;
    for (int index = 0; index < (options.is_classic() ? 20 : 2); index++) {
      const std::string band = text_of(generate(options, index).solution).substr(0, 27);
      EXPECT_TRUE(first_bands.insert(band).second) << band;
    }
  }
}

TEST(Generate, MakesFullGridsWithEveryDigitEverywhere) {
  std::vector<Cells> grids(900);
  generate_many({.full = true}, 0, grids);
  std::array<std::array<int, 10>, 81> seen{};
  for (const Cells& grid : grids) {
    ASSERT_EQ(check({Grid(grid)}).progress, Progress::solved);
    for (Cell cell = 0; cell < 81; cell++) seen[cell][grid[cell]]++;
  }
  for (const auto& counts : seen) {
    for (int digit = 1; digit <= 9; digit++) EXPECT_NEAR(counts[digit], 100, 45);
  }
}

TEST(Generate, MeetsEachLevel) {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::diabolical}) {
    for (int index = 0; index < 4; index++) {
      EXPECT_EQ(rate(minimal_puzzle({.level = level}, index)).level(), level);
    }
  }
}

TEST(Generate, KeepsRedundantCluesOnlyWhenAskedForMany) {
  EXPECT_EQ(minimal_puzzle({.clues = Range{28, 28}}).clues.filled_count(), 28);
  std::set<int> counts;
  for (int index = 0; index < 40; index++) {
    counts.insert(sound_puzzle({.clues = Range{35, 38}}, index).clues.filled_count());
  }
  EXPECT_EQ(counts, (std::set{35, 36, 37, 38}));
}

TEST(Generate, ReachesFewClues) {
  EXPECT_EQ(minimal_puzzle({.clues = Range{20, 20}}).clues.filled_count(), 20);
  for (const Symmetry symmetry : {Symmetry::rotate180, Symmetry::rotate90, Symmetry::dihedral}) {
    EXPECT_LE(minimal_puzzle({.symmetry = symmetry, .clues = Range{0, 22}}).clues.filled_count(),
              22);
  }
}

TEST(Generate, ReachesAHighRating) {
  const Puzzle puzzle =
      minimal_puzzle({.symmetry = Symmetry::mirror, .rating = parse_rating_range("8.6-9.0")});
  EXPECT_TRUE(parse_rating_range("8.6-9.0").contains(rate(puzzle).er));
}

TEST(Generate, ReachesATechnique) {
  for (const Technique technique : {Technique::swordfish, Technique::skyscraper}) {
    const Puzzle puzzle = minimal_puzzle({.technique = technique});
    const std::vector<Step> steps = explain(puzzle).steps;
    EXPECT_TRUE(std::any_of(steps.begin(), steps.end(),
                            [&](const Step& step) { return step.technique == technique; }));
    for (const Step& step : steps) {
      EXPECT_LE(base_difficulty(step.technique), base_difficulty(technique));
    }
    EXPECT_EQ(rate(puzzle).hardest == technique, is_rated(technique));
  }
}

TEST(Generate, FillsAPattern) {
  const std::vector<Cell> pattern = differences(grid_of(kEscargot), Grid());
  const Puzzle puzzle = sound_puzzle({.level = Level::diabolical, .pattern = pattern});
  EXPECT_EQ(differences(puzzle.clues, Grid()), pattern);
  EXPECT_EQ(rate(puzzle).level(), Level::diabolical);
}

TEST(Generate, StopsAtTheFirstPuzzleThatItCannotReach) {
  const GenerateOptions options = {.clues = Range{22, 22}, .effort = 1e-9};
  std::vector<Cells> puzzles(64);
  const auto [made, outcome] = generate_many(options, 0, puzzles);
  ASSERT_EQ(outcome, Outcome::unreached);
  EXPECT_EQ(generate(options, made).outcome, Outcome::unreached);
  ASSERT_GT(made, 0U);
  EXPECT_EQ(generate(options, made - 1).puzzle.clues.cells(), puzzles[made - 1]);
}

TEST(Generate, StopsWhenTheBudgetRunsOut) {
  const Budget brief = {std::chrono::milliseconds(5)};
  EXPECT_EQ(generate({.clues = Range{17, 17}, .budget = brief}).outcome, Outcome::timeout);
  const std::atomic<bool> cancelled = true;
  EXPECT_EQ(generate({.budget = {.cancel = &cancelled}}).outcome, Outcome::timeout);
}

}  // namespace
}  // namespace nonagrid::test
