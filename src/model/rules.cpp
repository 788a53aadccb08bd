#include "nonagrid/rules.hpp"

namespace nonagrid {
namespace {

House rectangle(House::Kind kind, Shape shape, Cell corner, int rows, int columns) {
  House house{kind, {}};
  house.cells.reserve(shape.side());
  for (int row = 0; row < rows; row++) {
    for (int column = 0; column < columns; column++) {
      house.cells.push_back(corner + shape.cell_at(row, column));
    }
  }
  return house;
}

// Box-shaped houses that keep `gap` cells from the edge and from each other.
void add_tiles(House::Kind kind, Shape shape, int gap, std::vector<House>& all) {
  const auto [rows, columns] = shape;
  for (int top = gap; top + rows + gap <= shape.side(); top += rows + gap) {
    for (int left = gap; left + columns + gap <= shape.side(); left += columns + gap) {
      all.push_back(rectangle(kind, shape, shape.cell_at(top, left), rows, columns));
    }
  }
}

template <class PartOf>
void add_partition(House::Kind kind, Shape shape, PartOf part_of, std::vector<House>& all) {
  const std::size_t first = all.size();
  all.resize(first + shape.side(), {kind, {}});
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    all[first + part_of(cell)].cells.push_back(cell);
  }
}

House diagonal(Shape shape, Cell first, int step) {
  House house{House::Kind::diagonal, {}};
  for (int i = 0; i < shape.side(); i++) house.cells.push_back(first + i * step);
  return house;
}

}  // namespace

std::vector<House> houses(Shape shape, const Rules& rules) {
  using Kind = House::Kind;
  const int side = shape.side();
  std::vector<House> all;
  all.reserve(3 * side);
  for (int i = 0; i < side; i++) all.push_back(rectangle(Kind::row, shape, i * side, 1, side));
  for (int i = 0; i < side; i++) all.push_back(rectangle(Kind::column, shape, i, side, 1));
  if (!rules.regions.empty()) {
    const auto region_of = [&](Cell cell) { return rules.regions[cell]; };
    add_partition(Kind::region, shape, region_of, all);
  } else if (!rules.latin && shape.box_rows > 1 && shape.box_columns > 1) {
    add_tiles(Kind::box, shape, 0, all);
  }
  if (rules.falling_diagonal) all.push_back(diagonal(shape, 0, side + 1));
  if (rules.rising_diagonal) all.push_back(diagonal(shape, side - 1, side - 1));
  if (rules.windoku) add_tiles(Kind::window, shape, 1, all);
  if (rules.disjoint_groups) {
    const auto position_of = [&](Cell cell) {
      return shape.row_of(cell) % shape.box_rows * shape.box_columns + cell % shape.box_columns;
    };
    add_partition(Kind::disjoint_group, shape, position_of, all);
  }
  return all;
}

std::string_view to_string(Constraint::Kind kind) {
  constexpr std::string_view kNames[] = {"cage",
                                         "extra region",
                                         "sum",
                                         "little killer",
                                         "sandwich",
                                         "thermometer",
                                         "arrow",
                                         "pill arrow",
                                         "renban line",
                                         "whisper line",
                                         "palindrome",
                                         "between line",
                                         "region-sum line",
                                         "white dot",
                                         "black dot",
                                         "X",
                                         "V",
                                         "greater-than sign",
                                         "odd cell",
                                         "even cell",
                                         "minimum",
                                         "maximum",
                                         "quadruple",
                                         "clone"};
  return kNames[static_cast<int>(kind)];
}

}  // namespace nonagrid
