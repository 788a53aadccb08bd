// The public calls. Those that look for steps first prove the solution unique, which some
// techniques assume.
#include "nonagrid/logic.hpp"

#include <algorithm>

#include "logic/solver.hpp"
#include "model/defect.hpp"
#include "nonagrid/error.hpp"
#include "nonagrid/solve.hpp"
#include "support/deadline.hpp"

namespace nonagrid {
namespace {

const logic::LogicalSolver& solver_for(const Puzzle& puzzle) {
  if (puzzle.is_classic()) return logic::classic::kSolver;
  throw Error("ratings, explanations and hints are only for classic 9x9 puzzles");
}

}  // namespace

std::string to_string(const Rating& rating) {
  return to_string(rating.er) + "/" + to_string(rating.ep) + "/" + to_string(rating.ed);
}

Rating rate(const Puzzle& puzzle, const RateOptions& options) {
  const logic::LogicalSolver& solver = solver_for(puzzle);
  const Deadline deadline(options.budget);
  const Status status = solve(puzzle, {.budget = options.budget}).status;
  if (status != Status::unique) return {status};
  return solver.rate(puzzle, {options.ceiling, deadline.remaining()});
}

void rate_many(std::span<const Cells> puzzles, std::span<Rating> ratings,
               const RateOptions& options) {
  if (puzzles.size() != ratings.size()) throw Error("rate_many needs a rating for each puzzle");
  // The proof is too small a part of the time to gain from `solve_many`.
  std::transform(puzzles.begin(), puzzles.end(), ratings.begin(),
                 [&](const Cells& clues) { return rate({Grid(clues)}, options); });
}

Explanation explain(const Puzzle& puzzle, const Budget& budget) {
  const logic::LogicalSolver& solver = solver_for(puzzle);
  const Deadline deadline(budget);
  const Solution solution = solve(puzzle, {.budget = budget});
  if (solution.status != Status::unique) return {solution.status};
  return solver.explain(puzzle, *solution.grid, deadline.remaining());
}

Hint hint(const Position& position, const HintOptions& options) {
  const Puzzle& puzzle = position.puzzle;
  const logic::LogicalSolver& solver = solver_for(puzzle);
  if (position.entries && position.entries->shape() != puzzle.shape()) {
    throw Error("the player's digits are not a 9x9 grid");
  }
  if (!position.marks.empty() && std::ssize(position.marks) != puzzle.clues.size()) {
    throw Error("the player's pencil marks are not for 81 cells");
  }
  const Deadline deadline(options.budget);
  const Solution solution = solve(puzzle, {.budget = options.budget});

  // A pasted grid of pencil marks reads as a puzzle with candidates. If its digits alone fix the
  // solution, the candidates are only the player's notes, and may be wrong.
  if (solution.status != Status::malformed && !puzzle.candidates.empty() &&
      position.marks.empty()) {
    const Position notes = {{puzzle.clues, {}, puzzle.rules}, position.entries, puzzle.candidates};
    const Solution of_digits = solve(notes.puzzle, {.budget = deadline.remaining()});
    if (of_digits.status == Status::unique) {
      return solver.hint(notes, *of_digits.grid, {options.depth, deadline.remaining()});
    }
  }
  if (solution.status != Status::unique) return {solution.status};
  return solver.hint(position, *solution.grid, {options.depth, deadline.remaining()});
}

Position with_step(Position position, const Step& step) {
  require_well_formed(position);
  const Grid& clues = position.puzzle.clues;
  const auto cell_of = [&](Candidate candidate) {
    const auto [cell, digit] = candidate;
    if (cell >= 0 && cell < clues.size() && digit >= 1 && digit <= clues.side()) return cell;
    throw Error("the step does not fit the grid");
  };
  if (!position.entries) position.entries = Grid(clues.layout());
  for (const Candidate placed : step.placements) {
    (*position.entries)[cell_of(placed)] = placed.digit;
  }
  for (const Candidate removed : step.eliminations) {
    const Cell cell = cell_of(removed);
    if (position.marks.empty()) position.marks = position.puzzle.candidates;
    if (!position.marks.empty()) position.marks[cell].erase(removed.digit);
  }
  return position;
}

}  // namespace nonagrid
