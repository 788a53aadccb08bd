#pragma once

#include <span>
#include <vector>

#include "nonagrid/generate.hpp"

namespace nonagrid::generation {

// A turn or reflection of a square grid, as three choices made in this order.
struct Motion {
  bool transposes, reverses_rows, reverses_columns;

  Cell image_of(Cell cell, Shape shape) const;
};

// The first leaves every cell where it is.
std::vector<Motion> motions_of(Symmetry symmetry);

// An orbit is a cell and its images. Its cells hold clues together or not at all.
class Orbits {
 public:
  Orbits(Symmetry symmetry, Shape shape);

  int size() const { return static_cast<int>(starts_.size()) - 1; }
  std::span<const Cell> operator[](int orbit) const {
    return {cells_.data() + starts_[orbit], cells_.data() + starts_[orbit + 1]};
  }

 private:
  std::vector<Cell> cells_;
  std::vector<int> starts_ = {0};
};

}  // namespace nonagrid::generation
