#include "engine/solve/classic.hpp"

#include <algorithm>

#include "engine/classic/strategy.hpp"
#include "engine/solve/outcome.hpp"
#include "support/deadline.hpp"

namespace nonagrid {
namespace {

using classic::CandidateMasks;

// With fewer puzzles than this, most lanes would be idle.
constexpr std::size_t kFewestForLanes = 8;
// Enough to make the idle lanes at a block's end negligible. Cancelling is checked between blocks.
constexpr std::size_t kPuzzlesPerBlock = 4096;

// A malformed puzzle gets no candidates, so it fails like any other and is looked into only then.
CandidateMasks masks_of(const Puzzle& puzzle) {
  CandidateMasks masks{};
  if (puzzle.candidates.size() != masks.size()) return masks;
  for (Cell cell = 0; cell < 81; cell++) {
    const Digit clue = puzzle.clues.cells()[cell];
    if (clue > 9) continue;
    masks[cell] =
        (puzzle.candidates[cell] & (clue == 0 ? DigitSet::all(9) : DigitSet{clue})).bits();
  }
  return masks;
}

Count result_of(const classic::SearchState& search, const Puzzle& puzzle) {
  if (search.tally.solutions == 0) {
    if (const std::optional<Status> fault = find_fault(puzzle)) return {*fault};
  }
  if (!search.is_finished()) return {Status::timeout, search.tally.solutions};
  return count_of(search.tally.solutions, search.limit);
}

// For a search that a lane finished. Only clues with no solution pay for a `Puzzle`.
Count result_of(std::uint64_t found, std::uint64_t limit, const Cells& clues) {
  if (found > 0) return count_of(found, limit);
  return {find_fault({Grid(clues)}).value_or(Status::unsolvable)};
}

}  // namespace

void ClassicSolver::run(const Puzzle& puzzle, classic::SearchState& search, const Budget& budget,
                        int threads) {
  if (puzzle.candidates.empty()) {
    classic::run_search(kernel_, puzzle.clues.cells(), search, budget, threads);
  } else {
    classic::run_search(kernel_, masks_of(puzzle), search, budget, threads);
  }
  guesses_ += search.tally.guesses;
}

Solution ClassicSolver::solve(const Puzzle& puzzle, const SolveOptions& options) {
  const Deadline deadline(options.budget);
  classic::SearchState search(limit_for(options));
  run(puzzle, search, options.budget);
  const Status status = result_of(search, puzzle).status;
  if (status == Status::multiple) return first_of_several(puzzle, deadline.remaining());
  if (!has_solution(status)) return {status};
  return {status, std::optional<Grid>(std::in_place, search.solution)};
}

Solution ClassicSolver::first_of_several(const Puzzle& puzzle, const Budget& budget) {
  classic::SearchState search(1, classic::GuessOrder::reading);
  run(puzzle, search, budget);
  if (!search.is_finished()) return {Status::timeout};
  return {Status::multiple, Grid(search.solution)};
}

Count ClassicSolver::count(const Puzzle& puzzle, const std::function<void(const Grid&)>& visit,
                           const CountOptions& options) {
  const std::function<void(const Cells&)> visitor = [&](const Cells& cells) { visit(Grid(cells)); };
  classic::SearchState search(options.limit);
  if (visit) search.visitor = &visitor;
  run(puzzle, search, options.budget, options.threads);
  return result_of(search, puzzle);
}

// Calls `settle(i, solutions)` for each puzzle that the lanes finish, and `redo(i)` for the others.
// Returns how many it got to before it was cancelled.
template <class Start, class Settle, class Redo>
std::size_t ClassicSolver::search_many(std::span<const Start> puzzles, std::uint64_t limit,
                                       const Budget& budget, Cells* solutions, Settle settle,
                                       Redo redo) {
  if (puzzles.size() < kFewestForLanes) {
    for (std::size_t i = 0; i < puzzles.size(); i++) redo(i);
    return puzzles.size();
  }
  std::vector<classic::Tally> tallies(std::min(puzzles.size(), kPuzzlesPerBlock));
  for (std::size_t first = 0; first < puzzles.size(); first += tallies.size()) {
    if (budget.cancel != nullptr && *budget.cancel) return first;
    const auto block = puzzles.subspan(first, std::min(tallies.size(), puzzles.size() - first));
    if constexpr (std::is_same_v<Start, Cells>) {
      kernel_.search_many(block, limit, tallies.data(), solutions ? solutions + first : nullptr);
    } else {
      kernel_.search_many_masks(block, limit, tallies.data(), nullptr);
    }
    for (std::size_t i = 0; i < block.size(); i++) {
      guesses_ += tallies[i].guesses;
      if (tallies[i].guesses < classic::kMostGuessesInLane) {
        settle(first + i, tallies[i].solutions);
      } else {
        redo(first + i);
      }
    }
  }
  return puzzles.size();
}

void ClassicSolver::solve_many(std::span<const Cells> puzzles, std::span<Cells> solutions,
                               std::span<Status> statuses, const SolveOptions& options) {
  const auto keep = [&](std::size_t i, const Solution& solution) {
    statuses[i] = solution.status;
    solutions[i] = solution.grid ? solution.grid->cells() : Cells{};
  };
  const auto settle = [&](std::size_t i, std::uint64_t found) {
    statuses[i] = result_of(found, limit_for(options), puzzles[i]).status;
    if (found == 0) solutions[i] = {};
    if (statuses[i] == Status::multiple) {
      keep(i, first_of_several({Grid(puzzles[i])}, options.budget));
    }
  };
  const auto redo = [&](std::size_t i) { keep(i, solve({Grid(puzzles[i])}, options)); };
  const std::size_t done =
      search_many(puzzles, limit_for(options), options.budget, solutions.data(), settle, redo);
  for (std::size_t i = done; i < puzzles.size(); i++) keep(i, {Status::timeout});
}

void ClassicSolver::count_many(std::span<const Cells> puzzles, std::span<Count> counts,
                               const CountOptions& options) {
  const auto settle = [&](std::size_t i, std::uint64_t found) {
    counts[i] = result_of(found, options.limit, puzzles[i]);
  };
  const auto redo = [&](std::size_t i) { counts[i] = count({Grid(puzzles[i])}, {}, options); };
  const std::size_t done =
      search_many(puzzles, options.limit, options.budget, nullptr, settle, redo);
  for (std::size_t i = done; i < puzzles.size(); i++) counts[i] = {Status::timeout};
}

void ClassicSolver::find_solvable(std::span<const CandidateMasks> puzzles,
                                  std::span<bool> solvable) {
  const auto settle = [&](std::size_t i, std::uint64_t found) { solvable[i] = found != 0; };
  search_many(puzzles, 1, {}, nullptr, settle, [&](std::size_t i) {
    classic::SearchState search(1);
    classic::run_search(kernel_, puzzles[i], search, {}, 1);
    settle(i, search.tally.solutions);
  });
}

}  // namespace nonagrid
