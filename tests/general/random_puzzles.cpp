#include "general/random_puzzles.hpp"

#include <algorithm>
#include <numeric>

#include "model/neighbours.hpp"
#include "nonagrid/check.hpp"
#include "support/grids.hpp"

namespace nonagrid::test {
namespace {

using Kind = Constraint::Kind;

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

// A king's walk, which may stand still or come back.
std::vector<Cell> random_walk(Shape shape, int length, Random& random) {
  std::vector<Cell> cells = {random.below(shape.cell_count())};
  const auto near = [&](int place) {
    return std::clamp(place + random.below(3) - 1, 0, shape.side() - 1);
  };
  while (std::ssize(cells) < length) {
    const int row = near(shape.row_of(cells.back()));
    cells.push_back(shape.cell_at(row, near(shape.column_of(cells.back()))));
  }
  return cells;
}

std::vector<Cell> random_cells(Kind kind, Shape shape, Random& random) {
  const int side = shape.side();
  std::vector<Cell> cells;
  const Cell corner = random.below(side - 1) * (side + 1);
  const int line = random.below(side);
  const int way = random.below(4);
  switch (kind) {
    case Kind::quadruple: return {corner, corner + 1, corner + side, corner + side + 1};
    case Kind::sandwich:
      for (int i = 0; i < side; i++) cells.push_back(way < 2 ? line * side + i : i * side + line);
      return cells;
    case Kind::little_killer:
      for (int i = 0; i <= line; i++) {
        cells.push_back(shape.cell_at(way < 2 ? i : side - 1 - i,
                                      way % 2 == 0 ? line - i : side - 1 - line + i));
      }
      return cells;
    default:
      if (kind >= Kind::odd && kind <= Kind::maximum) return random_walk(shape, 1, random);
      if (kind >= Kind::white_dot && kind <= Kind::greater) return random_walk(shape, 2, random);
      return random_walk(
          shape, 2 + random.below(kind == Kind::sum || kind == Kind::pill_arrow ? 12 : 5), random);
  }
}

int total_of(const std::vector<Cell>& cells, const Grid& filling) {
  int total = 0;
  for (const Cell cell : cells) total += filling[cell];
  return total;
}

Constraint random_constraint(Kind kind, const Grid& filling, Random& random) {
  const int side = filling.side();
  Constraint constraint{kind, random_cells(kind, filling.shape(), random)};
  std::vector<int>& values = constraint.values;
  const int total = total_of(constraint.cells, filling) + (random.below(8) == 0 ? 1 : 0);
  if (kind == Kind::sum || kind == Kind::little_killer) values.push_back(total);
  if (kind == Kind::cage && random.below(4) != 0) values.push_back(total);
  if (kind == Kind::sandwich) values.push_back(random.below(side * side / 2));
  if (kind == Kind::pill_arrow) values.push_back(2);
  if (kind == Kind::whisper) values.push_back(random.below(side / 2 + 2));
  if ((kind == Kind::white_dot || kind == Kind::black_dot) && random.below(3) == 0) {
    values.push_back(1 + random.below(3));
  }
  for (int i = random.below(5); kind == Kind::quadruple && i > 0; i--) {
    values.push_back(1 + random.below(side));
  }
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

void add_constraint(Puzzle& puzzle, Kind kind, const Grid& filling, Random& random) {
  Puzzle alone{filling};
  alone.rules.regions = puzzle.rules.regions;
  for (int tries = random.below(8) == 0 ? 0 : 60;; tries--) {
    alone.rules.constraints = {random_constraint(kind, filling, random)};
    if (find_defect(alone).empty() && (tries <= 0 || check(alone).progress == Progress::solved)) {
      break;
    }
  }
  puzzle.rules.constraints.push_back(alone.rules.constraints[0]);
}

Puzzle random_variant(Random& random) {
  constexpr std::pair<Shape, int> kShapesAndHoles[] = {
      {{2, 2}, 15}, {{2, 3}, 26}, {{3, 2}, 26}, {{2, 4}, 41}, {{3, 3}, 47}};
  constexpr bool Rules::*kFlags[] = {&Rules::falling_diagonal,  &Rules::rising_diagonal,
                                     &Rules::windoku,           &Rules::disjoint_groups,
                                     &Rules::anti_knight,       &Rules::anti_king,
                                     &Rules::non_consecutive,   &Rules::strict_white_dots,
                                     &Rules::strict_black_dots, &Rules::strict_xv};
  const auto [shape, holes] = kShapesAndHoles[random.below(std::size(kShapesAndHoles))];
  const Grid filling = random_filling(shape, random);
  Puzzle puzzle = with_holes(filling, holes, random);
  if (random.below(5) == 0) puzzle.rules.*kFlags[random.below(std::size(kFlags))] = true;
  for (int i = random.below(5); i >= 0; i--) {
    add_constraint(puzzle, static_cast<Kind>(random.below(kKindCount)), filling, random);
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
          neighbours(cells[random.below(std::ssize(cells))], filling.shape());
      const Cell next = near[random.below(std::ssize(near))];
      if (caged[next] || digits.contains(filling[next])) continue;
      caged[next] = true;
      digits.insert(filling[next]);
      cells.push_back(next);
    }
    puzzle.rules.constraints.push_back({Kind::cage, cells, {total_of(cells, filling)}});
  }
  return puzzle;
}

}  // namespace nonagrid::test
