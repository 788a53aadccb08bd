#pragma once

#include <span>
#include <vector>

#include "nonagrid/generate.hpp"

namespace nonagrid::generation {

// Where each turn and reflection of a symmetry takes a cell, in one order for all cells, starting
// with the cell itself.
std::vector<Cell> images_of(Cell cell, Symmetry symmetry, Shape shape);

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
