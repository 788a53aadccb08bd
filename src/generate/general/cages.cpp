// Killer cages. Each cell starts as a cage of its own, which is as good as a clue. Then each lone
// cell joins a neighbour's cage, wherever the solution stays unique.
#include <algorithm>
#include <numeric>

#include "generate/general/general.hpp"

namespace nonagrid::generation {
namespace {

// The first cell of each cell's cage.
using CageHeads = std::vector<Cell>;

// In cells. Large cages tell little, and on a large grid they make uniqueness very slow to prove.
std::size_t largest_cage(int side) {
  if (side > 9) return 3;
  return side > 6 ? 5 : (side + 2) / 2;
}

void join(CageHeads& heads, Cell a, Cell b) {
  const Cell first = std::min(heads[a], heads[b]), second = std::max(heads[a], heads[b]);
  std::replace(heads.begin(), heads.end(), second, first);
}

// The puzzle with these cages after its own constraints. Nothing if some cage would be too large or
// repeat a digit.
std::optional<Puzzle> with_cages(const Puzzle& bare, const CageHeads& heads, const Grid& solution) {
  static const KindName kCage = "cage";
  std::optional<Puzzle> puzzle = bare;
  std::vector<Constraint>& cages = puzzle->rules.constraints;
  std::vector<int> cage_of(heads.size());
  for (Cell cell = 0; cell < solution.size(); cell++) {
    if (heads[cell] == cell) {
      cage_of[cell] = static_cast<int>(cages.size());
      cages.push_back({kCage, {}, {0}});
    }
    Constraint& cage = cages[cage_of[heads[cell]]];
    const auto has_same_digit = [&](Cell other) { return solution[other] == solution[cell]; };
    if (cage.cells.size() == largest_cage(solution.side()) ||
        std::any_of(cage.cells.begin(), cage.cells.end(), has_same_digit)) {
      return std::nullopt;
    }
    cage.cells.push_back(cell);
    cage.values[0] += solution[cell];
  }
  return puzzle;
}

}  // namespace

void draw_cages(Puzzle& puzzle, Symmetry symmetry, Random& random, const Deadline& deadline) {
  const Shape shape = puzzle.shape();
  const Grid solution = std::exchange(puzzle.clues, Grid(shape));
  std::vector<std::pair<Cell, Cell>> edges;
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    for (const Cell next : Layout(shape).neighbours(cell)) {
      if (next > cell) edges.emplace_back(cell, next);
    }
  }
  random.shuffle(edges);

  CageHeads heads(shape.cell_count());
  std::iota(heads.begin(), heads.end(), 0);
  const auto is_alone = [&](Cell cell) {
    return std::count(heads.begin(), heads.end(), heads[cell]) == 1;
  };
  for (const auto& [a, b] : edges) {
    if (!is_alone(a) && !is_alone(b)) continue;
    CageHeads joined = heads;
    for (const Motion motion : motions_of(symmetry)) {
      join(joined, motion.image_of(a, shape), motion.image_of(b, shape));
    }
    const std::optional<Puzzle> caged = with_cages(puzzle, joined, solution);
    if (caged && in_time(count(*caged, {2, deadline.remaining()}), deadline).solutions == 1) {
      heads = std::move(joined);
    }
  }
  puzzle = *with_cages(puzzle, heads, solution);
}

}  // namespace nonagrid::generation
