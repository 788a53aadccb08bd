// A grid of digits, and its geometry.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "nonagrid/digits.hpp"

namespace nonagrid {

inline constexpr int kMaxSide = 64;

/// A cell's place in reading order, from 0.
using Cell = int;

/// A grid's geometry, given by its boxes: 3x3 boxes make a 9x9 grid, and 2x3 ones a 6x6.
struct Shape {
  int box_rows = 3;
  int box_columns = 3;

  /// The squarest boxes that are no taller than wide. A prime side has 1xN boxes: its rows.
  static Shape for_side(int side);

  constexpr int side() const { return box_rows * box_columns; }
  constexpr int cell_count() const { return side() * side(); }
  constexpr Cell cell_at(int row, int column) const { return row * side() + column; }
  constexpr int row_of(Cell cell) const { return cell / side(); }
  constexpr int column_of(Cell cell) const { return cell % side(); }
  constexpr int box_of(Cell cell) const {
    return row_of(cell) / box_rows * box_rows + column_of(cell) / box_columns;
  }
  /// Such as "r4c7"; rows and columns count from 1.
  std::string name_of(Cell cell) const;

  constexpr bool operator==(const Shape&) const = default;
};

inline constexpr Shape kClassicShape;

/// The flat form of a classic 9x9 grid, which the bulk calls take.
using Cells = std::array<Digit, 81>;

/// Digits in reading order. Up to 9x9 it allocates nothing.
class Grid {
 public:
  /// An empty 9x9.
  Grid() = default;
  /// An empty grid. Throws `Error` unless the side is 1 to `kMaxSide`.
  explicit Grid(Shape shape);
  explicit Grid(const Cells& cells) : small_(cells) {}

  Shape shape() const { return shape_; }
  int side() const { return shape_.side(); }
  int size() const { return shape_.cell_count(); }

  Digit* begin() { return large_.empty() ? small_.data() : large_.data(); }
  const Digit* begin() const { return large_.empty() ? small_.data() : large_.data(); }
  Digit* end() { return begin() + size(); }
  const Digit* end() const { return begin() + size(); }
  Digit& operator[](Cell cell) { return begin()[cell]; }
  Digit operator[](Cell cell) const { return begin()[cell]; }

  /// The flat form; for a 9x9 only.
  Cells& cells() { return small_; }
  const Cells& cells() const { return small_; }

  int filled_count() const;
  bool is_filled() const { return filled_count() == size(); }

  bool operator==(const Grid&) const = default;

 private:
  Cells small_{};
  Shape shape_;
  std::vector<Digit> large_;
};

/// The cells in which two grids differ. Throws `Error` if their sizes do.
std::vector<Cell> differences(const Grid& a, const Grid& b);

}  // namespace nonagrid
