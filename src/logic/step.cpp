#include "nonagrid/step.hpp"

#include "model/defect.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid {

Position with_step(Position position, const Step& step) {
  require_well_formed(position);
  const Grid& clues = position.puzzle.clues;
  const auto cell_of = [&](Candidate candidate) {
    const auto [cell, digit] = candidate;
    if (cell >= 0 && cell < clues.size() && digit >= 1 && digit <= clues.side()) return cell;
    throw Error("the step does not fit the grid");
  };
  if (!position.entries) position.entries = Grid(clues.layout());
  for (const Candidate placed : step.placements)
    (*position.entries)[cell_of(placed)] = placed.digit;
  for (const Candidate removed : step.eliminations) {
    const Cell cell = cell_of(removed);
    if (position.marks.empty()) position.marks = position.puzzle.candidates;
    if (!position.marks.empty()) position.marks[cell].erase(removed.digit);
  }
  return position;
}

}  // namespace nonagrid
