// A grid of digits.
#pragma once

#include <array>
#include <span>
#include <string>
#include <vector>

#include "nonagrid/digits.hpp"
#include "nonagrid/layout.hpp"

namespace nonagrid {

/// The flat form of a classic 9x9 grid, which the bulk calls take.
using Cells = std::array<Digit, 81>;

/// A digit for each place of a layout's canvas, in reading order. Up to 9x9 it allocates nothing.
class Grid {
 public:
  /// An empty 9x9.
  Grid() = default;
  /// An empty grid. Throws `Error` unless the side is 1 to `kMaxSide`.
  explicit Grid(Shape shape) : Grid(Layout(shape)) {}
  explicit Grid(Layout layout);
  explicit Grid(const Cells& cells) : small_(cells) {}

  const Layout& layout() const { return layout_; }
  Shape shape() const { return layout_.shape(); }
  /// The greatest digit, which is also the side of a square grid.
  int side() const { return layout_.digit_count(); }
  int size() const { return layout_.cell_count(); }

  Digit* begin() { return large_.empty() ? small_.data() : large_.data(); }
  const Digit* begin() const { return large_.empty() ? small_.data() : large_.data(); }
  Digit* end() { return begin() + size(); }
  const Digit* end() const { return begin() + size(); }
  Digit& operator[](Cell cell) { return begin()[cell]; }
  Digit operator[](Cell cell) const { return begin()[cell]; }

  /// The flat form. Throws `Error` for a grid of more than 81 cells.
  Cells& cells() { return require_flat(), small_; }
  const Cells& cells() const { return require_flat(), small_; }

  int filled_count() const;
  bool is_filled() const { return filled_count() == layout_.live_count(); }
  /// Whether the two have one canvas and the same digits to choose from, whatever their houses.
  bool is_sized_as(const Grid& other) const {
    return side() == other.side() && size() == other.size() &&
           layout_.rows() == other.layout_.rows();
  }

  bool operator==(const Grid&) const = default;

 private:
  void require_flat() const {
    if (!large_.empty()) throw Error("only a grid of up to 81 cells has a flat form");
  }

  Cells small_{};
  Layout layout_;
  std::vector<Digit> large_;
};

/// The cells in which two grids differ. Throws `Error` if their sizes do.
std::vector<Cell> differences(const Grid& a, const Grid& b);

/// How one digit is written: its character in `symbols`, or else its number; a dot for 0.
std::string symbol_of(Digit digit, std::string_view symbols = {});

}  // namespace nonagrid
