#pragma once

#include <vector>

#include "nonagrid/grid.hpp"

namespace nonagrid {

// The cells that share an edge with `cell`, in reading order.
inline std::vector<Cell> neighbours(Cell cell, Shape shape) {
  const int side = shape.side();
  std::vector<Cell> cells;
  cells.reserve(4);
  if (shape.row_of(cell) > 0) cells.push_back(cell - side);
  if (shape.column_of(cell) > 0) cells.push_back(cell - 1);
  if (shape.column_of(cell) < side - 1) cells.push_back(cell + 1);
  if (shape.row_of(cell) < side - 1) cells.push_back(cell + side);
  return cells;
}

}  // namespace nonagrid
