// Where a puzzle's cells are, and which of them form houses.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/error.hpp"

namespace nonagrid {

inline constexpr int kMaxSide = 64;

/// A cell's place in reading order, from 0.
using Cell = int;

/// A square grid, given by its boxes: 3x3 boxes make a 9x9 grid, and 2x3 ones a 6x6.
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

/// Cells whose digits differ. With as many cells as there are digits, it holds each once.
struct House {
  /// Boxes and jigsaw regions have a heavy border. An extra house comes from a rule.
  enum class Kind : std::uint8_t { row, column, box, region, extra };

  Kind kind;
  /// In reading order.
  std::vector<Cell> cells;
  /// Such as "row 4" or "window 2". A layout numbers the houses that it is given without one.
  std::string name = {};

  bool is_bordered() const { return kind == Kind::box || kind == Kind::region; }
  bool operator==(const House&) const = default;
};

/// A canvas of rows and columns, the digits that go in it, and its houses. A place that is in no
/// house is not a live cell, and stays empty. A layout never changes, and is cheap to copy.
class Layout {
 public:
  /// The classic 9x9.
  Layout() = default;
  /// One square grid. Throws `Error` unless its side is 1 to `kMaxSide`.
  explicit Layout(Shape shape);
  /// Any other, such as a 4x6 or a Samurai. Throws `Error` unless each number is 1 to `kMaxSide`,
  /// each house lies on the canvas with no more cells than digits, and no two borders overlap.
  Layout(int rows, int columns, int digit_count, std::vector<House> houses);

  int rows() const { return rows_; }
  int columns() const { return columns_; }
  /// The digits are 1 to this.
  int digit_count() const { return shape_.side(); }
  /// Whether it was made from a `Shape`.
  bool is_one_grid() const { return is_one_grid_; }
  /// Throws `Error` unless it `is_one_grid`, so that no code mistakes another layout for one.
  Shape shape() const {
    if (!is_one_grid_) throw Error("this needs one square grid, not any other layout");
    return shape_;
  }

  /// Of the whole canvas, live or not.
  int cell_count() const { return rows_ * columns_; }
  int live_count() const { return is_one_grid_ ? cell_count() : count_live(); }
  bool is_live(Cell cell) const { return is_one_grid_ || region_of(cell) != kNotLive; }
  bool has_cell_at(int row, int column) const {
    return row >= 0 && row < rows_ && column >= 0 && column < columns_ &&
           is_live(cell_at(row, column));
  }
  Cell cell_at(int row, int column) const { return row * columns_ + column; }
  int row_of(Cell cell) const { return cell / columns_; }
  int column_of(Cell cell) const { return cell % columns_; }
  /// Such as "r4c7"; rows and columns count from 1.
  std::string name_of(Cell cell) const;

  /// The live cells that share an edge with `cell`, in reading order.
  std::vector<Cell> neighbours(Cell cell) const;
  /// The cell at a place, and those that follow it by equal steps for as long as they are live.
  std::vector<Cell> ray(int row, int column, int down, int right) const;

  /// For one grid: rows, columns, boxes (unless those are just rows), and then any others.
  std::span<const House> houses() const;
  /// The number, from 0, of the cell's box or jigsaw region; or else one of these two.
  int region_of(Cell cell) const;
  static constexpr int kNoRegion = -1, kNotLive = -2;

  bool operator==(const Layout& other) const;

 private:
  friend class Grid;
  friend struct Puzzle;
  struct Houses;

  // For a puzzle's rules to change the houses of its grid.
  Layout with_houses(std::vector<House> houses) const;
  const Houses& table() const;
  int count_live() const;

  Shape shape_;
  int rows_ = 9;
  int columns_ = 9;
  bool is_one_grid_ = true;
  // Null for the usual houses of `shape_`, which all such layouts share.
  std::shared_ptr<const Houses> houses_;
};

}  // namespace nonagrid
