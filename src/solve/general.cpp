#include "solve/general.hpp"

#include "general/engine.hpp"
#include "nonagrid/check.hpp"

namespace nonagrid {
namespace {

Status general_status(const general::Outcome& outcome, bool at_limit) {
  if (outcome.timed_out) return Status::timeout;
  if (outcome.solutions == 1) return at_limit ? Status::solved : Status::unique;
  return outcome.solutions == 0 ? Status::unsolvable : Status::multiple;
}

}  // namespace

Count count_general(const Puzzle& puzzle, const std::function<void(const Grid&)>& visit,
                    const CountOptions& options) {
  const general::Outcome outcome = general::search(puzzle, options.limit, options.budget, visit);
  const bool at_limit = outcome.solutions == options.limit;
  return {general_status(outcome, at_limit), outcome.solutions, at_limit};
}

Solution solve_general(const Puzzle& puzzle, const SolveOptions& options) {
  std::optional<Grid> first;
  const auto keep_first = [&](const Grid& solution) {
    if (!first) first = solution;
  };
  const Status status =
      count_general(puzzle, keep_first, {options.any ? 1U : 2U, options.budget}).status;
  if (!has_solution(status)) return {status};
  return {status, std::move(first)};
}

TrueCandidates true_candidates(const Puzzle& puzzle, const Budget& budget) {
  if (!find_defect(puzzle).empty()) return {Status::malformed};
  if (check(puzzle).progress == Progress::conflict) return {Status::conflict};
  std::vector<DigitSet> candidates(puzzle.clues.size());
  const auto note = [&](const Grid& solution) {
    for (Cell cell = 0; cell < solution.size(); cell++) candidates[cell].insert(solution[cell]);
  };
  const Status status = general_status(general::cover_candidates(puzzle, budget, note), false);
  if (!has_solution(status)) return {status};
  return {status, std::move(candidates)};
}

}  // namespace nonagrid
