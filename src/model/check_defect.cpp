// What makes a puzzle malformed. The checker, the solvers and the renderers rely on all of it.
#include <fmt/core.h>

#include <algorithm>
#include <cstdlib>

#include "nonagrid/check.hpp"

namespace nonagrid {
namespace {

constexpr int kMostCells = kMaxSide * kMaxSide;
constexpr int kGreatestTotal = kMostCells * kMaxSide;
constexpr std::size_t kMostCellsInAll = 100'000;

struct Limits {
  int least;
  int most;

  bool allow(std::ptrdiff_t number) const { return least <= number && number <= most; }
  std::string text() const {
    return least == most ? fmt::format("{}", least) : fmt::format("{} to {}", least, most);
  }
};

struct Form {
  Limits cells;
  Limits value_count = {0, 0};
  Limits value = {0, 0};
};

Form form_of(Constraint::Kind kind, int side) {
  using Kind = Constraint::Kind;
  switch (kind) {
    case Kind::cage: return {{1, kMostCells}, {0, 1}, {1, kGreatestTotal}};
    case Kind::sum:
    case Kind::little_killer: return {{1, kMostCells}, {1, 1}, {0, kGreatestTotal}};
    case Kind::sandwich: return {{side, side}, {1, 1}, {0, kGreatestTotal}};
    case Kind::arrow:
    case Kind::between:
    case Kind::clone: return {{2, kMostCells}};
    case Kind::pill_arrow: return {{3, kMostCells}, {1, 1}, {2, 3}};
    case Kind::whisper: return {{1, kMostCells}, {1, 1}, {0, kMaxSide}};
    case Kind::white_dot:
    case Kind::black_dot: return {{2, 2}, {0, 1}, {1, kMaxSide}};
    case Kind::x:
    case Kind::v:
    case Kind::greater: return {{2, 2}};
    case Kind::odd:
    case Kind::even:
    case Kind::minimum:
    case Kind::maximum: return {{1, 1}};
    case Kind::quadruple: return {{4, 4}, {0, 4}, {1, side}};
    default: return {{1, kMostCells}};
  }
}

bool names_a_cell_twice(std::vector<Cell> cells) {
  std::sort(cells.begin(), cells.end());
  return std::adjacent_find(cells.begin(), cells.end()) != cells.end();
}

// Whether the cells run from edge to edge by steps of one cell, along a diagonal or not.
bool crosses_grid(const std::vector<Cell>& cells, Shape shape, bool diagonal) {
  const auto inside = [&](int row, int column) {
    return std::min(row, column) >= 0 && std::max(row, column) < shape.side();
  };
  for (const int down : {-1, 0, 1}) {
    for (const int right : {-1, 0, 1}) {
      int row = shape.row_of(cells[0]);
      int column = shape.column_of(cells[0]);
      if (std::abs(down) + std::abs(right) != (diagonal ? 2 : 1)) continue;
      if (inside(row - down, column - right)) continue;
      std::vector<Cell> line;
      for (; inside(row, column); row += down, column += right) {
        line.push_back(shape.cell_at(row, column));
      }
      if (line == cells) return true;
    }
  }
  return false;
}

std::string_view layout_defect(const Constraint& constraint, const Puzzle& puzzle) {
  using Kind = Constraint::Kind;
  const Shape shape = puzzle.shape();
  const std::vector<Cell>& cells = constraint.cells;
  const auto unless = [](bool sound, std::string_view defect) { return sound ? "" : defect; };
  switch (constraint.kind) {
    case Kind::cage:
    case Kind::extra_region:
    case Kind::renban: return unless(!names_a_cell_twice(cells), "names a cell twice");
    case Kind::little_killer:
      return unless(crosses_grid(cells, shape, true), "is not a whole diagonal");
    case Kind::sandwich: return unless(crosses_grid(cells, shape, false), "is not a row or column");
    case Kind::pill_arrow:
      if (shape.side() > 9) return "needs a grid whose digits end at 9 or below";
      if (std::ssize(cells) <= constraint.values[0]) return "has no cells beyond its pill";
      return unless(std::is_sorted(cells.begin(), cells.begin() + constraint.values[0]),
                    "has a pill that is not in reading order");
    case Kind::region_sum:
      return unless(!puzzle.rules.regions.empty() ||
                        (!puzzle.rules.latin && shape.box_rows > 1 && shape.box_columns > 1),
                    "needs a grid with boxes or regions");
    case Kind::white_dot:
    case Kind::black_dot:
    case Kind::x:
    case Kind::v:
    case Kind::greater:
      return unless(std::abs(shape.row_of(cells[0]) - shape.row_of(cells[1])) +
                            std::abs(shape.column_of(cells[0]) - shape.column_of(cells[1])) ==
                        1,
                    "is not between two neighbours");
    case Kind::quadruple: {
      const Cell below = cells[0] + shape.side();
      return unless(shape.column_of(cells[1]) > 0 &&
                        cells == std::vector{cells[0], cells[0] + 1, below, below + 1},
                    "is not a 2x2 square in reading order");
    }
    case Kind::clone: return unless(cells.size() % 2 == 0, "has halves of different sizes");
    default: return "";
  }
}

std::string constraint_defect(const Constraint& constraint, const Puzzle& puzzle) {
  const Form form = form_of(constraint.kind, puzzle.clues.side());
  for (const Cell cell : constraint.cells) {
    if (cell < 0 || cell >= puzzle.clues.size()) return "leaves the grid";
  }
  if (!form.cells.allow(std::ssize(constraint.cells))) {
    return fmt::format("has {} cells, expected {}", constraint.cells.size(), form.cells.text());
  }
  if (!form.value_count.allow(std::ssize(constraint.values))) {
    return fmt::format("has {} values, expected {}", constraint.values.size(),
                       form.value_count.text());
  }
  for (const int value : constraint.values) {
    if (!form.value.allow(value)) {
      return fmt::format("has the value {}, expected {}", value, form.value.text());
    }
  }
  return std::string(layout_defect(constraint, puzzle));
}

std::string constraints_defect(const Puzzle& puzzle) {
  std::size_t cells_in_all = 0;
  for (const Constraint& constraint : puzzle.rules.constraints) {
    if (constraint.kind > Constraint::Kind::clone) return "a constraint is of no known kind";
    cells_in_all += constraint.cells.size();
    if (cells_in_all > kMostCellsInAll) {
      return fmt::format("the constraints name more than {} cells in all", kMostCellsInAll);
    }
    const std::string defect = constraint_defect(constraint, puzzle);
    if (defect.empty()) continue;
    const Cell first = constraint.cells.empty() ? -1 : constraint.cells[0];
    const bool placed = first >= 0 && first < puzzle.clues.size();
    return fmt::format("the {}{} {}", to_string(constraint.kind),
                       placed ? " at " + puzzle.shape().name_of(first) : "", defect);
  }
  return {};
}

std::string regions_defect(const Rules& rules, Shape shape) {
  if (rules.latin) return "a Latin square cannot have jigsaw regions";
  if (std::ssize(rules.regions) != shape.cell_count()) {
    return fmt::format("{} cells have a region, expected {}", rules.regions.size(),
                       shape.cell_count());
  }
  std::array<int, kMaxSide> sizes{};
  for (const int region : rules.regions) {
    if (region < 0 || region >= shape.side()) {
      return fmt::format("the regions are not the {} that the grid needs", shape.side());
    }
    sizes[region]++;
  }
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    if (const int size = sizes[rules.regions[cell]]; size != shape.side()) {
      return fmt::format("the region at {} has {} cells, expected {}", shape.name_of(cell), size,
                         shape.side());
    }
  }
  return {};
}

}  // namespace

std::string find_defect(const Puzzle& puzzle) {
  const Grid& clues = puzzle.clues;
  Digit greatest = 0;
  for (const Digit clue : clues) greatest = std::max(greatest, clue);
  if (greatest > clues.side()) {
    const Cell cell =
        static_cast<Cell>(std::find(clues.begin(), clues.end(), greatest) - clues.begin());
    return fmt::format("{} holds {}, but the digits end at {}", clues.shape().name_of(cell),
                       greatest, clues.side());
  }
  if (!puzzle.candidates.empty() && std::ssize(puzzle.candidates) != clues.size()) {
    return fmt::format("{} cells have candidates, expected {}", puzzle.candidates.size(),
                       clues.size());
  }
  if (!puzzle.rules.regions.empty()) {
    std::string defect = regions_defect(puzzle.rules, clues.shape());
    if (!defect.empty()) return defect;
  }
  return constraints_defect(puzzle);
}

}  // namespace nonagrid
