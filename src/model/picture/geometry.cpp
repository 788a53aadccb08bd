#include "model/picture/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

namespace nonagrid {
namespace {

// A cell that may lie off the grid, or a step between cells.
struct Square {
  int x;
  int y;

  Square operator+(Square other) const { return {x + other.x, y + other.y}; }
  Square operator-(Square other) const { return {x - other.x, y - other.y}; }
  Square turned_left() const { return {y, -x}; }
  Square turned_right() const { return {-y, x}; }
  Point point() const { return {1.0 * x, 1.0 * y}; }
  Point centre() const { return (point() + Point{0.5, 0.5}) * kCell; }
  auto operator<=>(const Square&) const = default;
};

constexpr Square kSteps[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

Square square_of(const Layout& layout, Cell cell) {
  return {layout.column_of(cell), layout.row_of(cell)};
}

std::set<Square> squares_of(const Layout& layout, std::span<const Cell> cells) {
  std::set<Square> squares;
  for (const Cell cell : cells) squares.insert(square_of(layout, cell));
  return squares;
}

}  // namespace

Point direction(Point from, Point to) {
  const Point way = to - from;
  const double length = std::sqrt(way.x * way.x + way.y * way.y);
  return length == 0 ? way : way * (1 / length);
}

Path arrowhead(Point tip, Point heading, double length) {
  const Point back = tip - heading * length;
  const Point aside = Point{-heading.y, heading.x} * (0.8 * length);
  return {back + aside, tip, back - aside};
}

// Walks along the cells with the outside on the left hand, noting each corner.
std::vector<Path> outlines(const Layout& layout, std::span<const Cell> cells, double inset) {
  const std::set<Square> inside = squares_of(layout, cells);
  const double reach = kCell / 2 - inset;
  std::set<std::pair<Square, Square>> walked;
  std::vector<Path> loops;
  for (Square square : inside) {
    Square heading{1, 0};
    if (inside.contains(square + heading.turned_left())) continue;
    Path loop;
    while (walked.emplace(square, heading).second) {
      const Square left = heading.turned_left();
      const Point edge = square.centre() + left.point() * reach;
      if (!inside.contains(square + heading)) {
        loop.push_back(edge + heading.point() * reach);
        heading = heading.turned_right();
      } else if (inside.contains(square + heading + left)) {
        loop.push_back(edge + heading.point() * (kCell - reach));
        square = square + heading + left;
        heading = left;
      } else {
        square = square + heading;
      }
    }
    if (!loop.empty()) loops.push_back(std::move(loop));
  }
  return loops;
}

bool is_connected(const Layout& layout, std::span<const Cell> cells) {
  std::set<Square> unreached = squares_of(layout, cells);
  std::vector<Square> pending;
  if (!cells.empty()) pending.push_back(square_of(layout, cells[0]));
  while (!pending.empty()) {
    const Square square = pending.back();
    pending.pop_back();
    if (unreached.erase(square) == 0) continue;
    for (const Square step : kSteps) pending.push_back(square + step);
  }
  return unreached.empty();
}

bool is_unbroken(const Layout& layout, std::span<const Cell> cells) {
  const auto apart = [&](Cell a, Cell b) {
    const Square step = square_of(layout, a) - square_of(layout, b);
    return std::max(std::abs(step.x), std::abs(step.y)) != 1;
  };
  return std::adjacent_find(cells.begin(), cells.end(), apart) == cells.end();
}

}  // namespace nonagrid
