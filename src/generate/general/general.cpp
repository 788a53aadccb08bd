#include "generate/general/general.hpp"

#include <algorithm>

#include "generate/full_grid.hpp"
#include "generate/request.hpp"
#include "model/regions.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::generation {
namespace {

// Gives random cells random digits that leave a solution, until only one is left.
bool fill_by_solving(Puzzle& puzzle, Random& random, const Deadline& deadline) {
  const auto solve_now = [&] {
    return in_time(solve(puzzle, {.budget = deadline.remaining()}), deadline);
  };
  Solution known = solve_now();
  if (!known.grid) return false;
  for (const Cell cell : random.order_of(puzzle.clues.size())) {
    // The digits are drawn for every cell, so what follows does not depend on when this is found.
    const std::vector<int> digits = random.order_of(puzzle.clues.side());
    if (known.status != Status::multiple) continue;
    for (const int digit : digits) {
      puzzle.clues[cell] = digit + 1;
      if (puzzle.clues[cell] == (*known.grid)[cell]) break;
      Solution next = solve_now();
      if (!next.grid) continue;
      known = std::move(next);
      break;
    }
  }
  puzzle.clues = *known.grid;
  return true;
}

// Makes the clues of an empty puzzle a random solution. Returns false if there is none.
bool fill(Puzzle& puzzle, Random& random, const Deadline& deadline) {
  Rules others = puzzle.rules;
  others.latin = false;
  if (!others.is_plain()) return fill_by_solving(puzzle, random, deadline);
  const Shape boxes = puzzle.rules.latin ? Shape{1, puzzle.clues.side()} : puzzle.shape();
  std::ranges::copy(random_full_grid(boxes, random), puzzle.clues.begin());
  return true;
}

// A puzzle whose clues are a random solution, with its own regions if it is to be a jigsaw.
std::optional<Puzzle> make_solution(const GenerateOptions& options, Random& random,
                                    const Deadline& deadline) {
  constexpr const char* kImpossible = "no grid of this size obeys these rules";
  Puzzle puzzle = {Grid(options.shape), {}, options.rules};
  if (fill(puzzle, random, deadline)) {
    if (options.jigsaw) bend_regions(puzzle, random, deadline);
    return puzzle;
  }
  if (!options.jigsaw) throw Error(kImpossible);

  // Rules that no grid with boxes obeys may still allow a jigsaw. Its rows would do as regions, so
  // this starts from those. Strict rules often leave them no way to bend, hence several tries.
  constexpr int kUsualTries = 8;
  const std::vector<int> rows = box_regions({1, options.shape.side()});
  puzzle.rules.regions = rows;
  for (int tries = 0; tries < kUsualTries * options.effort; tries++) {
    puzzle.clues = Grid(options.shape);
    if (!fill(puzzle, random, deadline)) {
      // That rules out every jigsaw, unless a drawn constraint depends on where the regions lie.
      const auto is_drawn = [](const Constraint& constraint) {
        return !constraint.cells.empty() || !constraint.parts.empty();
      };
      if (std::ranges::any_of(puzzle.rules.constraints, is_drawn)) break;
      throw Error(kImpossible);
    }
    bend_regions(puzzle, random, deadline);
    if (puzzle.rules.regions != rows) return puzzle;
  }
  return std::nullopt;
}

}  // namespace

void try_removing(Puzzle& puzzle, std::span<const Cell> cells, const Deadline& deadline) {
  const DigitSet all = DigitSet::all(puzzle.clues.side());
  Puzzle trial = puzzle;
  trial.candidates.resize(puzzle.clues.size(), all);
  for (const Cell cell : cells) {
    if (trial.clues[cell] == 0) continue;
    const DigitSet allowed = trial.candidates[cell];
    trial.candidates[cell].erase(std::exchange(trial.clues[cell], 0));
    if (in_time(solve(trial, {.any = true, .budget = deadline.remaining()}), deadline).grid) return;
    trial.candidates[cell] = allowed;
  }
  puzzle.clues = trial.clues;
}

void dig(Puzzle& puzzle, const Orbits& orbits, int floor, Random& random,
         const Deadline& deadline) {
  for (const int orbit : random.order_of(orbits.size())) {
    if (floor > 0 && puzzle.clues.filled_count() - std::ssize(orbits[orbit]) < floor) continue;
    try_removing(puzzle, orbits[orbit], deadline);
  }
}

Generated generate_general(const GenerateOptions& options, std::uint64_t index) try {
  validate(options);
  const Deadline deadline(options.budget);
  const Orbits orbits(options.symmetry, options.shape);
  Random random(mixed_seed(options), index);
  // The time of an attempt grows as about the fourth power of the cells. A 9x9 gets 1,900 of them.
  constexpr double kUsualWork = 8e10;
  const double cells = options.shape.cell_count();
  const double attempts = options.effort * kUsualWork / (cells * cells * cells * cells);
  for (std::int64_t attempt = 0; static_cast<double>(attempt) < attempts; attempt++) {
    std::optional<Puzzle> puzzle = make_solution(options, random, deadline);
    if (!puzzle) break;
    const Grid solution = puzzle->clues;
    if (options.killer) {
      draw_cages(*puzzle, options.symmetry, random, deadline);
    } else if (!options.full) {
      dig(*puzzle, orbits, choose_clue_floor(options, random), random, deadline);
    }
    if (clues_allowed(options).contains(puzzle->clues.filled_count())) {
      return {Outcome::made, *puzzle, solution};
    }
  }
  return {Outcome::unreached};
} catch (const OutOfTime&) {
  return {Outcome::timeout};
}

}  // namespace nonagrid::generation
