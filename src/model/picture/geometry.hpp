// Where the parts of a grid lie. A cell is 100 units wide, and the origin is the top left corner.
#pragma once

#include <span>

#include "model/picture/canvas.hpp"
#include "nonagrid/layout.hpp"

namespace nonagrid {

inline constexpr double kCell = 100;

inline Box box_of(const Layout& layout, Cell cell) {
  return {kCell * layout.column_of(cell), kCell * layout.row_of(cell), kCell, kCell};
}

// Of length 1; or 0 between a point and itself.
Point direction(Point from, Point to);

// A chevron with its point at `tip`.
Path arrowhead(Point tip, Point heading, double length);

// The loops around a set of cells, `inset` inside its edge.
std::vector<Path> outlines(const Layout& layout, std::span<const Cell> cells, double inset);

// Whether the cells form one piece, joined by their edges.
bool is_connected(const Layout& layout, std::span<const Cell> cells);

// Whether each cell touches the next, if only at a corner.
bool is_unbroken(const Layout& layout, std::span<const Cell> cells);

}  // namespace nonagrid
