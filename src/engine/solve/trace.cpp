#include "nonagrid/trace.hpp"

#include "engine/solve/outcome.hpp"
#include "engine/textbook/backtracker.hpp"

namespace nonagrid {

Trace trace(const Puzzle& puzzle, const TraceObserver& observer, const Budget& budget) {
  if (!puzzle.is_plain()) throw Error("trace follows only the plain rules, not a variant's");
  if (const std::optional<Status> fault = find_fault(puzzle)) return {*fault, puzzle.clues};

  textbook::Backtracker search(puzzle, observer, budget);
  Status status = Status::solved;
  if (!search.solve()) status = search.stopped() ? Status::timeout : Status::unsolvable;
  return {status, search.grid(), search.placed(), search.undone()};
}

}  // namespace nonagrid
