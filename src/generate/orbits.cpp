#include "generate/orbits.hpp"

namespace nonagrid::generation {

Cell Motion::image_of(Cell cell, Shape shape) const {
  const int last = shape.side() - 1;
  int row = shape.row_of(cell), column = shape.column_of(cell);
  if (transposes) std::swap(row, column);
  return shape.cell_at(reverses_rows ? last - row : row, reverses_columns ? last - column : column);
}

std::vector<Motion> motions_of(Symmetry symmetry) {
  constexpr Motion kStay{}, kDiagonal{true, false, false}, kAntidiagonal{true, true, true};
  constexpr Motion kFlip{false, true, false}, kMirror{false, false, true};
  constexpr Motion kLeft{true, true, false}, kRight{true, false, true}, kHalf{false, true, true};
  switch (symmetry) {
    case Symmetry::none: break;
    case Symmetry::rotate180: return {kStay, kHalf};
    case Symmetry::rotate90: return {kStay, kLeft, kRight, kHalf};
    case Symmetry::mirror: return {kStay, kMirror};
    case Symmetry::flip: return {kStay, kFlip};
    case Symmetry::diagonal: return {kStay, kDiagonal};
    case Symmetry::dihedral:
      return {kStay, kDiagonal, kFlip, kLeft, kMirror, kRight, kHalf, kAntidiagonal};
  }
  return {kStay};
}

Orbits::Orbits(Symmetry symmetry, Shape shape) {
  const std::vector<Motion> motions = motions_of(symmetry);
  std::vector<bool> taken(shape.cell_count());
  cells_.reserve(taken.size());
  starts_.reserve(taken.size() + 1);
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    if (taken[cell]) continue;
    for (const Motion motion : motions) {
      const Cell image = motion.image_of(cell, shape);
      if (!taken[image]) cells_.push_back(image);
      taken[image] = true;
    }
    starts_.push_back(static_cast<int>(cells_.size()));
  }
}

}  // namespace nonagrid::generation
