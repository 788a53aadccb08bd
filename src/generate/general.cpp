#include "generate/general.hpp"

#include <algorithm>

#include "generate/full_grid.hpp"
#include "generate/target.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::generation {
namespace {

// Gives random cells random digits that leave a solution, until only one is left.
bool fill_by_solving(Puzzle& puzzle, Random& random, const Deadline& deadline) {
  Solution known = solve(puzzle, {.budget = deadline.remaining()});
  if (known.status == Status::unsolvable || known.status == Status::conflict) {
    throw Error("no grid of this size obeys these rules");
  }
  for (const Cell cell : shuffled_numbers(puzzle.clues.size(), random)) {
    // The digits are drawn for every cell, so what follows does not depend on when this is found.
    const std::vector<int> digits = shuffled_numbers(puzzle.clues.side(), random);
    if (known.status != Status::multiple) continue;
    for (const int digit : digits) {
      puzzle.clues[cell] = digit + 1;
      if (puzzle.clues[cell] == (*known.grid)[cell]) break;
      Solution next = solve(puzzle, {.budget = deadline.remaining()});
      if (next.status == Status::unsolvable || next.status == Status::conflict) continue;
      known = std::move(next);
      break;
    }
  }
  if (!known.grid || known.status == Status::timeout) return false;
  puzzle.clues = *known.grid;
  return true;
}

// Makes the clues a random solution.
bool fill(Puzzle& puzzle, Random& random, const Deadline& deadline) {
  Rules others = puzzle.rules;
  others.latin = false;
  if (!others.is_plain()) return fill_by_solving(puzzle, random, deadline);
  const Shape boxes = puzzle.rules.latin ? Shape{1, puzzle.clues.side()} : puzzle.shape();
  const Grid solution = random_full_grid(boxes, random);
  std::copy(solution.begin(), solution.end(), puzzle.clues.begin());
  return true;
}

}  // namespace

bool try_removing(Puzzle& puzzle, std::span<const Cell> cells, const Deadline& deadline) {
  const DigitSet all = DigitSet::all(puzzle.clues.side());
  Puzzle trial = puzzle;
  trial.candidates.resize(puzzle.clues.size(), all);
  for (const Cell cell : cells) {
    if (trial.clues[cell] == 0) continue;
    const DigitSet allowed = trial.candidates[cell];
    trial.candidates[cell].erase(std::exchange(trial.clues[cell], 0));
    const Status status = solve(trial, {.any = true, .budget = deadline.remaining()}).status;
    if (status == Status::timeout || deadline.passed()) return false;
    if (has_solution(status)) return true;
    trial.candidates[cell] = allowed;
  }
  puzzle.clues = trial.clues;
  return true;
}

bool dig(Puzzle& puzzle, const Orbits& orbits, int floor, Random& random,
         const Deadline& deadline) {
  for (const int orbit : shuffled_numbers(orbits.size(), random)) {
    if (floor > 0 && puzzle.clues.filled_count() - std::ssize(orbits[orbit]) < floor) continue;
    if (!try_removing(puzzle, orbits[orbit], deadline)) return false;
  }
  return true;
}

Generated generate_general(const GenerateOptions& options, std::uint64_t index) {
  const Deadline deadline(options.budget);
  const Orbits orbits(options.symmetry, options.shape);
  Random random(options.seed, index);
  // An attempt at a larger grid takes far longer, so it gets fewer.
  const double cells = options.shape.cell_count();
  const double attempts = options.effort * 8e10 / (cells * cells * cells * cells);
  for (std::int64_t attempt = 0; static_cast<double>(attempt) < attempts; attempt++) {
    Puzzle puzzle = {Grid(options.shape), {}, options.rules};
    if (!fill(puzzle, random, deadline)) return {Outcome::timeout};
    if (options.jigsaw && !bend_boxes(puzzle, random, deadline)) return {Outcome::timeout};
    const Grid solution = puzzle.clues;
    if (options.full) return {Outcome::made, puzzle, solution};
    const bool in_time = options.killer
                             ? draw_cages(puzzle, options.symmetry, random, deadline)
                             : dig(puzzle, orbits, choose_floor(options, random), random, deadline);
    if (!in_time) return {Outcome::timeout};
    if (clues_allowed(options).contains(puzzle.clues.filled_count())) {
      return {Outcome::made, puzzle, solution};
    }
  }
  return {Outcome::unreached};
}

}  // namespace nonagrid::generation
