#include "generate/orbits.hpp"

namespace nonagrid::generation {
namespace {

// The eight motions of a square, as three choices made in this order.
constexpr int kTranspose = 1, kReverseRows = 2, kReverseColumns = 4;

// Bit m is set if the symmetry includes motion m.
constexpr unsigned motions_of(Symmetry symmetry) {
  constexpr unsigned kHalfTurn = 1 << (kReverseRows | kReverseColumns);
  constexpr unsigned kQuarterTurns =
      1 << (kTranspose | kReverseRows) | 1 << (kTranspose | kReverseColumns);
  switch (symmetry) {
    case Symmetry::none: break;
    case Symmetry::rotate180: return 1 | kHalfTurn;
    case Symmetry::rotate90: return 1 | kHalfTurn | kQuarterTurns;
    case Symmetry::mirror: return 1 | 1 << kReverseColumns;
    case Symmetry::flip: return 1 | 1 << kReverseRows;
    case Symmetry::diagonal: return 1 | 1 << kTranspose;
    case Symmetry::dihedral: return 0xff;
  }
  return 1;
}

template <class Visit>
void visit_images(Cell cell, Symmetry symmetry, Shape shape, Visit visit) {
  const int last = shape.side() - 1;
  for (unsigned motions = motions_of(symmetry); motions != 0; motions &= motions - 1) {
    const int motion = std::countr_zero(motions);
    int row = shape.row_of(cell), column = shape.column_of(cell);
    if (motion & kTranspose) std::swap(row, column);
    visit(shape.cell_at(motion & kReverseRows ? last - row : row,
                        motion & kReverseColumns ? last - column : column));
  }
}

}  // namespace

std::vector<Cell> images_of(Cell cell, Symmetry symmetry, Shape shape) {
  std::vector<Cell> images;
  visit_images(cell, symmetry, shape, [&](Cell image) { images.push_back(image); });
  return images;
}

Orbits::Orbits(Symmetry symmetry, Shape shape) {
  std::vector<bool> taken(shape.cell_count());
  cells_.reserve(taken.size());
  starts_.reserve(taken.size() + 1);
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    if (taken[cell]) continue;
    visit_images(cell, symmetry, shape, [&](Cell image) {
      if (!taken[image]) cells_.push_back(image);
      taken[image] = true;
    });
    starts_.push_back(static_cast<int>(cells_.size()));
  }
}

}  // namespace nonagrid::generation
