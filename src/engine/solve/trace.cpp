#include "nonagrid/trace.hpp"

#include "engine/textbook/backtracker.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid {

Trace trace(const Puzzle& puzzle, const TraceObserver& observer, const Budget& budget) {
  if (!puzzle.is_plain()) throw Error("trace follows only the plain rules, not a variant's");
  if (!find_defect(puzzle).empty()) return {Status::malformed, puzzle.clues};
  if (check(puzzle).progress == Progress::conflict) return {Status::conflict, puzzle.clues};

  textbook::Backtracker search(puzzle, observer, budget);
  Status status = Status::solved;
  if (!search.solve()) status = search.stopped() ? Status::timeout : Status::unsolvable;
  return {status, search.grid(), search.placed(), search.undone()};
}

}  // namespace nonagrid
