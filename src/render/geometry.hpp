// Where the parts of a grid lie. A cell is 100 units wide, and the origin is the top left corner.
#pragma once

#include <span>

#include "nonagrid/puzzle.hpp"
#include "render/canvas.hpp"

namespace nonagrid::render {

inline constexpr double kCell = 100;

inline Box box_of(Shape shape, Cell cell) {
  return {kCell * shape.column_of(cell), kCell * shape.row_of(cell), kCell, kCell};
}
inline Point centre_of(Shape shape, Cell cell) { return box_of(shape, cell).centre(); }

// Of length 1; or 0 between a point and itself.
Point direction(Point from, Point to);

// A chevron with its point at `tip`.
Path arrowhead(Point tip, Point heading, double length);

// The loops around a set of cells, `inset` inside its edge.
std::vector<Path> outlines(Shape shape, std::span<const Cell> cells, double inset);

// Whether the cells form one piece, joined by their edges.
bool is_connected(Shape shape, std::span<const Cell> cells);

// Whether each cell touches the next, if only at a corner.
bool is_unbroken(Shape shape, std::span<const Cell> cells);

struct OutsideClue {
  const Constraint* constraint;
  Point centre;
  Point step;  // one cell along its line
};

// The little killer and sandwich clues, each in a place of its own.
std::vector<OutsideClue> outside_clues(const Puzzle& puzzle);

// The grid with its frame and outside clues.
Box extent_of(const Puzzle& puzzle);

}  // namespace nonagrid::render
