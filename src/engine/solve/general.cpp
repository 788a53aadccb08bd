#include "engine/solve/general.hpp"

#include "engine/general/engine.hpp"
#include "engine/solve/outcome.hpp"

namespace nonagrid {
namespace {

Count count_from(const general::SearchResult& outcome, std::uint64_t limit) {
  if (outcome.timed_out) return {Status::timeout, outcome.solutions};
  return count_of(outcome.solutions, limit);
}

}  // namespace

Count count_general(const Puzzle& puzzle, const std::function<void(const Grid&)>& visit,
                    const CountOptions& options) {
  return count_from(general::search(puzzle, options.limit, options.budget, visit), options.limit);
}

Solution solve_general(const Puzzle& puzzle, const SolveOptions& options) {
  std::optional<Grid> first;
  const auto keep_first = [&](const Grid& solution) {
    if (!first) first = solution;
  };
  const Status status =
      count_general(puzzle, keep_first, {limit_for(options), options.budget}).status;
  if (!has_solution(status)) return {status};
  return {status, std::move(first)};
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

}  // namespace nonagrid
