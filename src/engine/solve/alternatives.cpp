#include "engine/solve/alternatives.hpp"

#include <algorithm>

#include "nonagrid/solve.hpp"

namespace nonagrid {

std::vector<Shape> boxes_that_make_unique(Puzzle puzzle, const Budget& budget) {
  std::vector<Shape> shapes;
  if (puzzle.rules.latin || !puzzle.rules.regions.empty()) return shapes;
  const Grid clues = puzzle.clues;
  for (int rows = 2; rows < clues.side(); rows++) {
    const Shape shape{rows, clues.side() / rows};
    if (shape.side() != clues.side() || shape == clues.shape()) continue;
    puzzle.clues = Grid(shape);
    std::copy(clues.begin(), clues.end(), puzzle.clues.begin());
    const Count found = count(puzzle, {.limit = 2, .budget = budget});
    if (found.status == Status::unique) shapes.push_back(shape);
  }
  return shapes;
}

std::optional<Grid> another_solution(const Puzzle& puzzle, const Grid& known,
                                     const Budget& budget) {
  std::optional<Grid> other;
  const auto keep_other = [&](const Grid& grid) {
    if (grid != known) other = grid;
  };
  list_solutions(puzzle, keep_other, {.limit = 2, .budget = budget});
  return other;
}

}  // namespace nonagrid
