#include "nonagrid/solve.hpp"

#include "classic/kernel.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/error.hpp"
#include "solve/general.hpp"

namespace nonagrid {
namespace {

CandidateMasks masks_of(const Puzzle& puzzle) {
  CandidateMasks masks;
  for (Cell cell = 0; cell < 81; cell++) {
    masks[cell] = puzzle.clues[cell] != 0 ? 1 << (puzzle.clues[cell] - 1) : 0x1ff;
    if (!puzzle.candidates.empty()) masks[cell] &= puzzle.candidates[cell].bits();
  }
  return masks;
}

}  // namespace

Count list_solutions(const Puzzle& puzzle, const std::function<void(const Grid&)>& visit,
                     const CountOptions& options) {
  if (!find_defect(puzzle).empty()) return {Status::malformed};
  if (check(puzzle).progress == Progress::conflict) return {Status::conflict};
  if (!puzzle.is_classic()) throw Error("only classic puzzles can be solved");
  Deadline deadline(options.budget);
  const std::uint64_t found = classic::kernel().search(masks_of(puzzle), options.limit, false,
                                                       deadline, [&](const Cells& cells) {
                                                         if (visit) visit(Grid(cells));
                                                       });
  const bool at_limit = found == options.limit;
  if (!at_limit && deadline.passed()) return {Status::timeout, found};
  if (found == 1) return {at_limit ? Status::solved : Status::unique, found, at_limit};
  return {found == 0 ? Status::unsolvable : Status::multiple, found, at_limit};
}

Count count(const Puzzle& puzzle, const CountOptions& options) {
  return list_solutions(puzzle, {}, options);
}

Solution solve(const Puzzle& puzzle, const SolveOptions& options) {
  if (!puzzle.is_classic() && find_defect(puzzle).empty() &&
      check(puzzle).progress != Progress::conflict) {
    throw Error("only classic puzzles can be solved");
  }
  Grid grid;
  const Count found = list_solutions(puzzle, [&](const Grid& solution) { grid = solution; },
                                     {options.any ? 1U : 2U, options.budget});
  if (!has_solution(found.status)) return {found.status};
  if (found.status == Status::multiple) {
    Deadline deadline(options.budget);
    const auto keep = [&](const Cells& cells) { grid = Grid(cells); };
    if (classic::kernel().search(masks_of(puzzle), 1, true, deadline, keep) == 0) {
      return {Status::timeout};
    }
  }
  return {found.status, grid};
}

void solve_many(std::span<const Cells> puzzles, std::span<Cells> solutions,
                std::span<Status> statuses, const SolveOptions& options) {
  for (std::size_t i = 0; i < puzzles.size(); i++) {
    const Solution solution = solve({Grid(puzzles[i])}, options);
    statuses[i] = solution.status;
    solutions[i] = solution.grid.value_or(Grid()).cells();
  }
}

void count_many(std::span<const Cells> puzzles, std::span<Count> counts,
                const CountOptions& options) {
  for (std::size_t i = 0; i < puzzles.size(); i++) counts[i] = count({Grid(puzzles[i])}, options);
}

void find_solvable(std::span<const CandidateMasks> puzzles, std::span<bool> solvable) {
  Deadline endless({});
  for (std::size_t i = 0; i < puzzles.size(); i++) {
    solvable[i] = classic::kernel().search(puzzles[i], 1, false, endless, {}) != 0;
  }
}

std::string_view instruction_set() { return classic::kernel().name; }

}  // namespace nonagrid
