#include "model/defect.hpp"

namespace nonagrid {

Position with_all_marks(Position position) {
  require_well_formed(position);
  const Puzzle& puzzle = position.puzzle;
  const Grid digits = position.digits();
  std::vector<DigitSet> allowed = puzzle.candidates;
  allowed.resize(digits.size(), DigitSet::all(digits.side()));
  const Layout layout = puzzle.layout();
  for (const House& house : layout.houses()) {
    DigitSet used;
    for (const Cell cell : house.cells) {
      if (digits[cell] != 0) used.insert(digits[cell]);
    }
    for (const Cell cell : house.cells) allowed[cell] -= used;
  }
  position.marks.resize(digits.size());
  for (Cell cell = 0; cell < digits.size(); cell++) {
    if (position.marks[cell].empty() && layout.is_live(cell)) position.marks[cell] = allowed[cell];
  }
  return position;
}

}  // namespace nonagrid
