#include "general/random_puzzles.hpp"

#include <algorithm>
#include <numeric>

#include "model/kind.hpp"
#include "nonagrid/check.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

DigitSet free_digits(const Grid& grid, Cell cell, bool with_boxes) {
  const Shape shape = grid.shape();
  const int side = shape.side();
  const int row = cell / side;
  const int column = cell % side;
  const Cell corner = cell - row % shape.box_rows * side - column % shape.box_columns;
  DigitSet digits = DigitSet::all(side);
  for (int i = 0; i < side; i++) {
    const Cell in_box = corner + i / shape.box_columns * side + i % shape.box_columns;
    for (const Cell other : {row * side + i, i * side + column, with_boxes ? in_box : cell}) {
      if (grid[other] != 0) digits.erase(grid[other]);
    }
  }
  return digits;
}

void fill_all(const Puzzle& puzzle, Grid& grid, Cell cell, Solutions& found) {
  while (cell < grid.size() && grid[cell] != 0) cell++;
  if (cell == grid.size()) {
    if (judge(puzzle, grid) == Verdict::correct) found.emplace(grid.begin(), grid.end());
    return;
  }
  for (const Digit digit :
       free_digits(grid, cell, !puzzle.rules.latin && puzzle.rules.regions.empty())) {
    grid[cell] = digit;
    fill_all(puzzle, grid, cell + 1, found);
  }
  grid[cell] = 0;
}

bool fill_one(Grid& grid, Cell cell, Random& random) {
  if (cell == grid.size()) return true;
  std::vector<Digit> digits;
  for (const Digit digit : free_digits(grid, cell, true)) digits.push_back(digit);
  random.shuffle(digits);
  for (const Digit digit : digits) {
    grid[cell] = digit;
    if (fill_one(grid, cell + 1, random)) return true;
  }
  grid[cell] = 0;
  return false;
}

int total_of(const std::vector<Cell>& cells, const Grid& filling) {
  int total = 0;
  for (const Cell cell : cells) total += filling[cell];
  return total;
}

// Now and then its first value is one off.
Constraint random_constraint(KindName kind, const Grid& filling, Random& random) {
  Constraint constraint = kind->sample(filling, random);
  if (!constraint.values.empty() && random.below(8) == 0) constraint.values[0]++;
  return constraint;
}

}  // namespace

Solutions brute_force(const Puzzle& puzzle) {
  Solutions found;
  Grid grid = puzzle.clues;
  fill_all(puzzle, grid, 0, found);
  return found;
}

Grid random_filling(Shape shape, Random& random) {
  Grid grid(shape);
  fill_one(grid, 0, random);
  return grid;
}

Puzzle with_holes(const Grid& filling, int holes, Random& random) {
  return random_clues(filling, filling.size() - holes, random);
}

void add_constraint(Puzzle& puzzle, KindName kind, const Grid& filling, Random& random) {
  Puzzle alone{filling};
  alone.rules.regions = puzzle.rules.regions;
  for (int tries = random.below(8) == 0 ? 0 : 60;; tries--) {
    alone.rules.constraints = {random_constraint(kind, filling, random)};
    if (find_defect(alone).empty() && (tries <= 0 || check(alone).progress == Progress::solved)) {
      break;
    }
  }
  puzzle.rules.add(alone.rules.constraints[0]);
}

Puzzle random_variant(Random& random) {
  constexpr std::pair<Shape, int> kShapesAndHoles[] = {
      {{2, 2}, 15}, {{2, 3}, 26}, {{3, 2}, 26}, {{2, 4}, 41}, {{3, 3}, 47}};
  const std::vector<KindName> kinds = all_kinds();
  const auto [shape, holes] = kShapesAndHoles[random.below(std::size(kShapesAndHoles))];
  const Grid filling = random_filling(shape, random);
  Puzzle puzzle = with_holes(filling, holes, random);
  for (int left = 1 + random.below(5); left > 0;) {
    const KindName kind = kinds[random.below(std::ssize(kinds))];
    // A grid-wide rule seldom leaves a solution.
    if (kind->is_grid_wide() && random.below(4) != 0) continue;
    add_constraint(puzzle, kind, filling, random);
    left--;
  }
  if (random.below(4) == 0) {
    for (const Digit digit : filling) {
      puzzle.candidates.push_back(
          (DigitSet::from_bits(random.next() | random.next()) | DigitSet{digit}) &
          DigitSet::all(shape.side()));
    }
  }
  return puzzle;
}

Puzzle random_killer(const Grid& filling, int largest_cage, Random& random) {
  Puzzle puzzle{Grid(filling.shape())};
  std::vector<bool> caged(filling.size());
  for (Cell first = 0; first < filling.size(); first++) {
    if (caged[first]) continue;
    std::vector<Cell> cells = {first};
    DigitSet digits = {filling[first]};
    caged[first] = true;
    for (int tries = 0; tries < 30 && std::ssize(cells) < largest_cage; tries++) {
      const std::vector<Cell> near =
          filling.layout().neighbours(cells[random.below(std::ssize(cells))]);
      const Cell next = near[random.below(std::ssize(near))];
      if (caged[next] || digits.contains(filling[next])) continue;
      caged[next] = true;
      digits.insert(filling[next]);
      cells.push_back(next);
    }
    puzzle.rules.constraints.push_back({"cage", cells, {total_of(cells, filling)}});
  }
  return puzzle;
}

}  // namespace nonagrid::test
