#include <algorithm>
#include <map>

#include "generate/checks.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::test {
namespace {

GenerateOptions variant(int side, std::string_view rules, Symmetry symmetry = Symmetry::none) {
  GenerateOptions options = {.symmetry = symmetry, .shape = Shape::for_side(side)};
  options.add_rules(rules);
  return options;
}

bool is_one_piece(std::set<Cell> cells, Shape shape) {
  std::vector<Cell> reached = {cells.extract(cells.begin()).value()};
  for (std::size_t i = 0; i < reached.size(); i++) {
    const Cell cell = reached[i];
    const int column = shape.column_of(cell), side = shape.side();
    for (const Cell next : {cell - side, cell + side, column > 0 ? cell - 1 : -1,
                            column < side - 1 ? cell + 1 : -1}) {
      if (cells.erase(next) == 1) reached.push_back(next);
    }
  }
  return cells.empty();
}

TEST(GenerateGeneral, MakesMinimalPuzzlesOfEverySize) {
  for (int side = 4; side <= 12; side++) {
    EXPECT_EQ(minimal_puzzle(variant(side, "")).shape(), Shape::for_side(side));
  }
  minimal_puzzle({.symmetry = Symmetry::rotate90, .shape = {3, 2}});
  const Puzzle large = sound_puzzle({.clues = Range{120, 120}, .shape = {4, 4}});
  EXPECT_EQ(large.clues.filled_count(), 120);
}

TEST(GenerateGeneral, MakesFullGridsOfEveryShape) {
  for (int rows = 1; rows <= kMaxGeneratedSide; rows++) {
    for (int columns = (rows + 3) / rows; rows * columns <= kMaxGeneratedSide; columns++) {
      const Puzzle grid = generate({.full = true, .shape = {rows, columns}}).puzzle;
      EXPECT_EQ(check(grid).progress, Progress::solved) << rows << "x" << columns;
    }
  }
}

TEST(GenerateGeneral, CanMakeAll288SmallestGrids) {
  std::set<std::string> grids;
  for (int index = 0; index < 5000; index++) {
    grids.insert(text_of(generate({.full = true, .shape = {2, 2}}, index).solution));
  }
  EXPECT_EQ(grids.size(), 288U);
}

TEST(GenerateGeneral, KeepsTheRulesAskedFor) {
  for (const char* rules : {"x", "windoku", "x,windoku", "latin", "anti-king"}) {
    const GenerateOptions options = variant(9, rules, Symmetry::rotate180);
    EXPECT_EQ(minimal_puzzle(options).rules, options.rules) << rules;
  }
}

TEST(GenerateGeneral, MakesJigsawsOfConnectedRegions) {
  for (const int side : {4, 5, 6, 7, 9}) {
    const Puzzle puzzle = minimal_puzzle(variant(side, side == 9 ? "jigsaw,x" : "jigsaw"));
    std::map<int, std::set<Cell>> regions, boxes;
    for (Cell cell = 0; cell < side * side; cell++) {
      regions[puzzle.rules.regions.at(cell)].insert(cell);
      boxes[puzzle.shape().box_of(cell)].insert(cell);
    }
    for (const auto& [number, cells] : regions) {
      EXPECT_TRUE(is_one_piece(cells, puzzle.shape()));
      EXPECT_NE(cells, boxes[number]);
    }
  }
}

TEST(GenerateGeneral, MakesKillersWhoseCagesTileTheGrid) {
  for (const GenerateOptions& options : {variant(4, "killer"), variant(6, "killer,jigsaw"),
                                         variant(9, "killer", Symmetry::mirror)}) {
    const Puzzle puzzle = sound_puzzle(options);
    const int side = options.shape.side();
    EXPECT_EQ(puzzle.clues.filled_count(), 0);
    std::set<std::set<Cell>> cages, mirrored;
    std::vector<int> covered(side * side);
    for (const Constraint& cage : puzzle.rules.constraints) {
      std::set<Cell> image;
      for (const Cell cell : cage.cells) {
        covered[cell]++;
        image.insert(cell + side - 1 - 2 * (cell % side));
      }
      EXPECT_TRUE(is_one_piece(image, options.shape));
      cages.emplace(cage.cells.begin(), cage.cells.end());
      mirrored.insert(image);
    }
    EXPECT_EQ(covered, std::vector(side * side, 1));
    EXPECT_LE(std::ssize(cages), side * side / 2);
    EXPECT_EQ(cages == mirrored, options.symmetry == Symmetry::mirror);
  }
}

TEST(GenerateGeneral, RepeatsItself) {
  const GenerateOptions options = variant(6, "jigsaw,killer,x");
  EXPECT_EQ(generate(options, 3).puzzle, generate(options, 3).puzzle);
  EXPECT_NE(generate(options, 3).puzzle, generate(options, 4).puzzle);
}

TEST(GenerateGeneral, GivesUnrelatedPuzzlesForOneSeedAndDifferentRules) {
  for (const auto& [a, b] :
       {std::pair("", "killer"), {"x", "x,killer"}, {"jigsaw", "jigsaw,killer"}}) {
    EXPECT_NE(generate(variant(6, a)).solution, generate(variant(6, b)).solution) << b;
  }
  EXPECT_NE(generate(variant(6, "")).solution, generate(variant(6, "", Symmetry::flip)).solution);
  EXPECT_EQ(generate(variant(6, "x,jigsaw")).puzzle, generate(variant(6, "jigsaw,x")).puzzle);
}

TEST(GenerateGeneral, MakesAJigsawUnderRulesThatBoxesCannotMeet) {
  EXPECT_THROW(generate(variant(6, "anti-knight,non-consecutive")), Error);
  const Puzzle puzzle = minimal_puzzle(variant(6, "anti-knight,non-consecutive,jigsaw"));
  std::map<int, std::set<Cell>> regions;
  for (Cell cell = 0; cell < 36; cell++) regions[puzzle.rules.regions.at(cell)].insert(cell);
  for (const auto& [number, cells] : regions) EXPECT_TRUE(is_one_piece(cells, puzzle.shape()));
  EXPECT_TRUE(std::ranges::any_of(regions, [](const auto& region) {
    return *region.second.begin() / 6 != *region.second.rbegin() / 6;
  }));
}

TEST(GenerateGeneral, EndsWhenThereIsNothingToFind) {
  EXPECT_THROW(generate(variant(4, "anti-king")), Error);
  EXPECT_THROW(generate(variant(4, "anti-king,jigsaw")), Error);
  EXPECT_EQ(generate({.clues = Range{9, 9}, .shape = {2, 5}, .effort = 0.01}).outcome,
            Outcome::unreached);
  EXPECT_EQ(generate({.shape = {4, 4}, .budget = {std::chrono::microseconds(1)}}).outcome,
            Outcome::timeout);
}

TEST(Minimize, WorksOnVariants) {
  const Generated made = generate(variant(6, "x"));
  const Puzzle full = {made.solution, {}, made.puzzle.rules};
  EXPECT_EQ(find_redundant_clues(full).cells.size(), 36U);
  const Puzzle minimal = minimize(full).puzzle;
  EXPECT_TRUE(is_unique(minimal));
  EXPECT_EQ(removable_clues(minimal), std::vector<Cell>{});
  EXPECT_TRUE(find_redundant_clues(minimal).is_minimal());
}

TEST(Cancelling, StopsEachStageOfTheGeneralGenerator) {
  const std::atomic<bool> cancelled = true;
  for (const char* rules : {"", "x", "jigsaw", "killer"}) {
    GenerateOptions options = {.shape = {2, 3}, .budget = {.cancel = &cancelled}};
    options.add_rules(rules);
    EXPECT_EQ(generate(options).outcome, Outcome::timeout) << rules;
  }
}

}  // namespace
}  // namespace nonagrid::test
