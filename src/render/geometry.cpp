#include "render/geometry.hpp"

#include <algorithm>
#include <cmath>
#include <set>
#include <utility>

#include "render/styles.hpp"

namespace nonagrid::render {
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

Square square_of(Shape shape, Cell cell) { return {shape.column_of(cell), shape.row_of(cell)}; }

std::set<Square> squares_of(Shape shape, std::span<const Cell> cells) {
  std::set<Square> squares;
  for (const Cell cell : cells) squares.insert(square_of(shape, cell));
  return squares;
}

Square step_along(Shape shape, const Constraint& line) {
  const Square first = square_of(shape, line.cells[0]);
  if (line.cells.size() > 1) return square_of(shape, line.cells[1]) - first;
  return first.x == first.y ? Square{1, -1} : Square{1, 1};  // across a corner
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
std::vector<Path> outlines(Shape shape, std::span<const Cell> cells, double inset) {
  const std::set<Square> inside = squares_of(shape, cells);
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

bool is_connected(Shape shape, std::span<const Cell> cells) {
  std::set<Square> unreached = squares_of(shape, cells);
  std::vector<Square> pending;
  if (!cells.empty()) pending.push_back(square_of(shape, cells[0]));
  while (!pending.empty()) {
    const Square square = pending.back();
    pending.pop_back();
    if (unreached.erase(square) == 0) continue;
    for (const Square step : kSteps) pending.push_back(square + step);
  }
  return unreached.empty();
}

bool is_unbroken(Shape shape, std::span<const Cell> cells) {
  const auto apart = [&](Cell a, Cell b) {
    const Square step = square_of(shape, a) - square_of(shape, b);
    return std::max(std::abs(step.x), std::abs(step.y)) != 1;
  };
  return std::adjacent_find(cells.begin(), cells.end(), apart) == cells.end();
}

std::vector<OutsideClue> outside_clues(const Puzzle& puzzle) {
  const Shape shape = puzzle.shape();
  std::set<Square> taken;
  std::vector<OutsideClue> clues;
  // A sandwich clue has only its position to say what it is about, so it chooses first.
  for (const auto kind : {Constraint::Kind::sandwich, Constraint::Kind::little_killer}) {
    for (const Constraint& line : puzzle.rules.constraints) {
      if (line.kind != kind) continue;
      Square step = step_along(shape, line);
      Square place = square_of(shape, line.cells.front()) - step;
      if (taken.contains(place)) {  // the clue means the same at the other end
        place = square_of(shape, line.cells.back()) + step;
        step = Square{0, 0} - step;
      }
      while (!taken.insert(place).second) place = place - step;
      clues.push_back({&line, place.centre(), step.point() * kCell});
    }
  }
  return clues;
}

Box extent_of(const Puzzle& puzzle) {
  constexpr double kClueReach = 36;
  const double side = kCell * puzzle.clues.side();
  double margin = style::kFrame.width / 2;
  for (const OutsideClue& clue : outside_clues(puzzle)) {
    const auto [x, y] = clue.centre;
    margin = std::max(margin, std::max({-x, -y, x - side, y - side}) + kClueReach);
  }
  return Box{0, 0, side, side}.grown(margin);
}

}  // namespace nonagrid::render
