#include "generate/general/general.hpp"

#include <algorithm>

#include "generate/full_grid.hpp"
#include "generate/request.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::generation {
namespace {

constexpr const char* kImpossibleRules = "no grid of this size obeys these rules";

enum class Filling { done, impossible, timeout };

// Gives random cells random digits that leave a solution, until only one is left.
Filling fill_by_solving(Puzzle& puzzle, Random& random, const Deadline& deadline) {
  const auto is_impossible = [](const Solution& solution) {
    return solution.status == Status::unsolvable || solution.status == Status::conflict;
  };
  Solution known = solve(puzzle, {.budget = deadline.remaining()});
  if (is_impossible(known)) return Filling::impossible;
  for (const Cell cell : random.order_of(puzzle.clues.size())) {
    // The digits are drawn for every cell, so what follows does not depend on when this is found.
    const std::vector<int> digits = random.order_of(puzzle.clues.side());
    if (known.status != Status::multiple) continue;
    for (const int digit : digits) {
      puzzle.clues[cell] = digit + 1;
      if (puzzle.clues[cell] == (*known.grid)[cell]) break;
      Solution next = solve(puzzle, {.budget = deadline.remaining()});
      if (is_impossible(next)) continue;
      known = std::move(next);
      break;
    }
  }
  if (!known.grid || known.status == Status::timeout) return Filling::timeout;
  puzzle.clues = *known.grid;
  return Filling::done;
}

// Makes the clues a random solution.
Filling fill(Puzzle& puzzle, Random& random, const Deadline& deadline) {
  Rules others = puzzle.rules;
  others.latin = false;
  if (!others.is_plain()) return fill_by_solving(puzzle, random, deadline);
  const Shape boxes = puzzle.rules.latin ? Shape{1, puzzle.clues.side()} : puzzle.shape();
  const Grid solution = random_full_grid(boxes, random);
  std::copy(solution.begin(), solution.end(), puzzle.clues.begin());
  return Filling::done;
}

// Rules that no grid with boxes obeys may still allow a jigsaw. Its rows would do as regions, so
// this starts from those. Strict rules often leave them no way to bend, hence several tries.
Outcome fill_jigsaw_from_rows(Puzzle& puzzle, double effort, Random& random,
                              const Deadline& deadline) {
  constexpr int kUsualTries = 8;
  const std::vector<int> rows = boxes_as_regions({1, puzzle.clues.side()});
  for (int tries = 0; tries < kUsualTries * effort; tries++) {
    puzzle.clues = Grid(puzzle.shape());
    puzzle.rules.regions = rows;
    const Filling filling = fill(puzzle, random, deadline);
    if (filling == Filling::impossible) {
      // That rules out every jigsaw, unless a drawn constraint depends on where the regions lie.
      const auto is_drawn = [](const Constraint& constraint) {
        return !constraint.cells.empty() || !constraint.parts.empty();
      };
      if (std::ranges::any_of(puzzle.rules.constraints, is_drawn)) break;
      throw Error(kImpossibleRules);
    }
    if (filling == Filling::timeout || !bend_regions(puzzle, random, deadline)) {
      return Outcome::timeout;
    }
    if (puzzle.rules.regions != rows) return Outcome::made;
  }
  return Outcome::unreached;
}

// Gives the puzzle its regions, if it is to be a jigsaw, and makes its clues a random solution.
Outcome make_solution(Puzzle& puzzle, const GenerateOptions& options, Random& random,
                      const Deadline& deadline) {
  const Filling filling = fill(puzzle, random, deadline);
  if (filling == Filling::impossible) {
    if (!options.jigsaw) throw Error(kImpossibleRules);
    return fill_jigsaw_from_rows(puzzle, options.effort, random, deadline);
  }
  const bool in_time =
      filling == Filling::done && (!options.jigsaw || bend_regions(puzzle, random, deadline));
  return in_time ? Outcome::made : Outcome::timeout;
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
  for (const int orbit : random.order_of(orbits.size())) {
    if (floor > 0 && puzzle.clues.filled_count() - std::ssize(orbits[orbit]) < floor) continue;
    if (!try_removing(puzzle, orbits[orbit], deadline)) return false;
  }
  return true;
}

Generated generate_general(const GenerateOptions& options, std::uint64_t index) {
  const Deadline deadline(options.budget);
  const Orbits orbits(options.symmetry, options.shape);
  Random random(mixed_seed(options), index);
  // The time of an attempt grows as about the fourth power of the cells. A 9x9 gets 1,900 of them.
  constexpr double kUsualWork = 8e10;
  const double cells = options.shape.cell_count();
  const double attempts = options.effort * kUsualWork / (cells * cells * cells * cells);
  for (std::int64_t attempt = 0; static_cast<double>(attempt) < attempts; attempt++) {
    Puzzle puzzle = {Grid(options.shape), {}, options.rules};
    const Outcome filled = make_solution(puzzle, options, random, deadline);
    if (filled != Outcome::made) return {filled};
    const Grid solution = puzzle.clues;
    if (options.full) return {Outcome::made, puzzle, solution};
    const bool in_time =
        options.killer ? draw_cages(puzzle, options.symmetry, random, deadline)
                       : dig(puzzle, orbits, choose_clue_floor(options, random), random, deadline);
    if (!in_time) return {Outcome::timeout};
    if (clues_allowed(options).contains(puzzle.clues.filled_count())) {
      return {Outcome::made, puzzle, solution};
    }
  }
  return {Outcome::unreached};
}

}  // namespace nonagrid::generation
