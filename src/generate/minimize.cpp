#include <algorithm>

#include "generate/classic/dig.hpp"
#include "generate/general/general.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid {
namespace {

using generation::Dig;
using generation::Orbits;

// Each puzzle has its own order, from a hash of its clues, whatever its place in a file.
Random order_for(std::span<const Digit> clues, std::uint64_t seed) {
  std::uint64_t item = 0;
  for (const Digit digit : clues) item = 131 * item + digit;
  return Random(seed, item);
}

bool has_only_clues(const Puzzle& puzzle) {
  return puzzle.is_classic() && puzzle.candidates.empty();
}

std::vector<Cell> redundant_classic_clues(const Cells& clues, const Cells& solution,
                                          const Orbits& orbits) {
  const generation::ClueSet state(clues, solution);
  const auto is_clue = [&](Cell cell) { return state.has_clue(cell); };
  std::vector<Dig> digs;
  digs.reserve(state.clue_count());
  for (int orbit = 0; orbit < orbits.size(); orbit++) {
    if (std::any_of(orbits[orbit].begin(), orbits[orbit].end(), is_clue)) {
      digs.emplace_back(state, orbits, orbit);
    }
  }
  finish_all(digs);
  std::vector<Cell> cells;
  for (const Dig& dig : digs) {
    const Cells left = dig.clues();
    if (left == clues) continue;
    for (const Cell cell : differences(Grid(clues), Grid(left))) cells.push_back(cell);
  }
  return cells;
}

}  // namespace

void minimize_many(std::span<const Cells> puzzles, std::span<Cells> minimized,
                   std::span<Status> statuses, const MinimizeOptions& options) {
  if (minimized.size() != puzzles.size() || statuses.size() != puzzles.size()) {
    throw Error("there must be one result and one status for each puzzle");
  }
  const Orbits orbits(options.symmetry, kClassicShape);
  std::vector<Cells> solutions;
  std::vector<Dig> digs;
  digs.reserve(std::min(generation::kDigsAtOnce, puzzles.size()));
  for (std::size_t first = 0; first < puzzles.size(); first += solutions.size()) {
    solutions.resize(std::min(generation::kDigsAtOnce, puzzles.size() - first));
    const std::size_t end = first + solutions.size();
    solve_many(puzzles.subspan(first, solutions.size()), solutions,
               statuses.subspan(first, solutions.size()), {.budget = options.budget});
    digs.clear();
    for (std::size_t i = first; i < end; i++) {
      if (statuses[i] != Status::unique) continue;
      Random random = order_for(puzzles[i], options.seed);
      digs.emplace_back(puzzles[i], solutions[i - first], orbits, random);
    }
    finish_all(digs);
    auto dig = digs.begin();
    for (std::size_t i = first; i < end; i++) {
      minimized[i] = statuses[i] == Status::unique ? (dig++)->clues() : puzzles[i];
    }
  }
}

Minimized minimize(const Puzzle& puzzle, const MinimizeOptions& options) try {
  Minimized result = {Status::unique, puzzle};
  if (has_only_clues(puzzle)) {
    const std::span<Cells> clues(&result.puzzle.clues.cells(), 1);
    minimize_many(clues, clues, {&result.status, 1}, options);
    return result;
  }
  const Deadline deadline(options.budget);
  result.status = count(puzzle, {2, options.budget}).status;
  if (result.status != Status::unique) return result;
  Random random = order_for({puzzle.clues.begin(), puzzle.clues.end()}, options.seed);
  dig(result.puzzle, Orbits(options.symmetry, puzzle.shape()), 0, random, deadline);
  return result;
} catch (const generation::OutOfTime&) {
  return {Status::timeout, puzzle};
}

Redundancy find_redundant_clues(const Puzzle& puzzle, const MinimizeOptions& options) try {
  const Deadline deadline(options.budget);
  const Solution solution = solve(puzzle, {.budget = options.budget});
  Redundancy result = {solution.status};
  if (result.status != Status::unique) return result;
  const Orbits orbits(options.symmetry, puzzle.shape());
  if (has_only_clues(puzzle)) {
    result.cells = redundant_classic_clues(puzzle.clues.cells(), solution.grid->cells(), orbits);
  } else {
    for (int orbit = 0; orbit < orbits.size(); orbit++) {
      Puzzle trial = puzzle;
      generation::try_removing(trial, orbits[orbit], deadline);
      for (const Cell cell : differences(puzzle.clues, trial.clues)) result.cells.push_back(cell);
    }
  }
  std::sort(result.cells.begin(), result.cells.end());
  return result;
} catch (const generation::OutOfTime&) {
  return {Status::timeout};
}

}  // namespace nonagrid
