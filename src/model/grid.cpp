#include "nonagrid/grid.hpp"

#include <algorithm>

namespace nonagrid {

Grid::Grid(Layout layout) : layout_(std::move(layout)) {
  // Some puzzle's layout, with regions or diagonals, is not described by its shape alone.
  if (layout_.houses_) layout_.is_one_grid_ = false;
  if (size() > std::ssize(small_)) large_.resize(size());
}

// A narrow counter lets the compiler take more cells at a time.
int Grid::filled_count() const {
  std::uint16_t count = 0;
  for (const Digit digit : *this) count += digit != 0 ? 1 : 0;
  return count;
}

std::vector<Cell> differences(const Grid& a, const Grid& b) {
  if (!a.is_sized_as(b)) throw Error("grids of different sizes cannot be compared");
  std::vector<Cell> cells;
  for (Cell cell = 0; cell < a.size(); cell++) {
    if (a[cell] != b[cell]) cells.push_back(cell);
  }
  return cells;
}

std::string symbol_of(Digit digit, std::string_view symbols) {
  if (digit == 0) return ".";
  return digit <= symbols.size() ? std::string(1, symbols[digit - 1]) : std::to_string(digit);
}

}  // namespace nonagrid
