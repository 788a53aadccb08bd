#include "nonagrid/grid.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "nonagrid/error.hpp"

namespace nonagrid {

Shape Shape::for_side(int side) {
  int rows = 1;
  for (int divisor = 2; divisor <= side / divisor; divisor++) {
    if (side % divisor == 0) rows = divisor;
  }
  return {rows, side / rows};
}

std::string Shape::name_of(Cell cell) const {
  return fmt::format("r{}c{}", row_of(cell) + 1, column_of(cell) + 1);
}

Grid::Grid(Shape shape) : shape_(shape) {
  if (shape.box_rows < 1 || shape.box_columns < 1 ||
      shape.box_rows > kMaxSide / shape.box_columns) {
    throw Error(fmt::format("{}x{} boxes do not make a grid with a side of 1 to {}", shape.box_rows,
                            shape.box_columns, kMaxSide));
  }
  if (size() > std::ssize(small_)) large_.resize(size());
}

int Grid::filled_count() const { return size() - static_cast<int>(std::count(begin(), end(), 0)); }

std::vector<Cell> differences(const Grid& a, const Grid& b) {
  if (a.side() != b.side()) throw Error("grids of different sizes cannot be compared");
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < a.size(); cell++) {
    if (a[cell] != b[cell]) cells.push_back(cell);
  }
  return cells;
}

}  // namespace nonagrid
