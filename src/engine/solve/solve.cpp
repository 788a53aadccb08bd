// The one place that picks an engine.
#include "nonagrid/solve.hpp"

#include "engine/general/engine.hpp"
#include "engine/solve/classic.hpp"
#include "engine/solve/outcome.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid {
namespace {

void require_limit(const CountOptions& options) {
  if (options.limit == 0) throw Error("the limit on solutions must be at least 1");
}

void require_one_each(std::size_t puzzles, std::size_t results) {
  if (puzzles != results) throw Error("there must be room for exactly one result for each puzzle");
}

Count count_from(general::SearchResult result, std::uint64_t limit) {
  return result.timed_out ? Count{Status::timeout, result.solutions}
                          : count_of(result.solutions, limit);
}

}  // namespace

Solution solve(const Puzzle& puzzle, const SolveOptions& options) {
  if (puzzle.is_classic()) return ClassicSolver().solve(puzzle, options);
  std::optional<Grid> first;
  const auto keep_first = [&](const Grid& solution) {
    if (!first) first = solution;
  };
  const Status status =
      list_solutions(puzzle, keep_first, {limit_for(options), options.budget}).status;
  return {status, has_solution(status) ? std::move(first) : std::nullopt};
}

Count list_solutions(const Puzzle& puzzle, const std::function<void(const Grid&)>& visit,
                     const CountOptions& options) {
  require_limit(options);
  if (puzzle.is_classic()) return ClassicSolver().count(puzzle, visit, options);
  if (const std::optional<Status> fault = find_fault(puzzle)) return {*fault};
  return count_from(general::search(puzzle, options.limit, options.budget, visit), options.limit);
}

Count count(const Puzzle& puzzle, const CountOptions& options) {
  return list_solutions(puzzle, {}, options);
}

TrueCandidates true_candidates(const Puzzle& puzzle, const Budget& budget) {
  if (const std::optional<Status> fault = find_fault(puzzle)) return {*fault};
  std::vector<DigitSet> candidates(puzzle.clues.size());
  const auto note = [&](const Grid& solution) {
    for (Cell cell = 0; cell < solution.size(); cell++) {
      if (solution[cell] != 0) candidates[cell].insert(solution[cell]);
    }
  };
  const Status status =
      count_from(general::cover_candidates(puzzle, budget, note), kNoLimit).status;
  if (!has_solution(status)) return {status};
  return {status, std::move(candidates)};
}

void solve_many(std::span<const Cells> puzzles, std::span<Cells> solutions,
                std::span<Status> statuses, const SolveOptions& options) {
  require_one_each(puzzles.size(), solutions.size());
  require_one_each(puzzles.size(), statuses.size());
  ClassicSolver().solve_many(puzzles, solutions, statuses, options);
}

void count_many(std::span<const Cells> puzzles, std::span<Count> counts,
                const CountOptions& options) {
  require_limit(options);
  require_one_each(puzzles.size(), counts.size());
  ClassicSolver().count_many(puzzles, counts, options);
}

std::string_view instruction_set() { return simd::name_of(simd::chosen_instruction_set()); }

}  // namespace nonagrid
