#include "render/grid_picture.hpp"

namespace nonagrid {

Position with_all_marks(Position position) {
  render::require_drawable(position, {});
  const Puzzle& puzzle = position.puzzle;
  const Grid digits = position.digits();
  std::vector<DigitSet> allowed = puzzle.candidates;
  allowed.resize(digits.size(), DigitSet::all(digits.side()));
  for (const House& house : houses(puzzle.shape(), puzzle.rules)) {
    DigitSet used;
    for (const Cell cell : house.cells) {
      if (digits[cell] != 0) used.insert(digits[cell]);
    }
    for (const Cell cell : house.cells) allowed[cell] -= used;
  }
  position.marks.resize(digits.size());
  for (Cell cell = 0; cell < digits.size(); cell++) {
    if (position.marks[cell].empty()) position.marks[cell] = allowed[cell];
  }
  return position;
}

}  // namespace nonagrid
