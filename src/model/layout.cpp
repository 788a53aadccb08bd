#include "nonagrid/layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <atomic>

namespace nonagrid {
namespace {

std::vector<House> usual_houses(Shape shape) {
  const int side = shape.side();
  const bool has_boxes = shape.box_rows > 1 && shape.box_columns > 1;
  std::vector<House> houses(side, {House::Kind::row, {}});
  houses.resize(2 * side, {House::Kind::column, {}});
  if (has_boxes) houses.resize(3 * side, {House::Kind::box, {}});
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    houses[shape.row_of(cell)].cells.push_back(cell);
    houses[side + shape.column_of(cell)].cells.push_back(cell);
    if (has_boxes) houses[2 * side + shape.box_of(cell)].cells.push_back(cell);
  }
  return houses;
}

}  // namespace

struct Layout::Houses {
  Houses(const Layout& layout, std::vector<House> houses)
      : all(std::move(houses)), regions(layout.cell_count(), kNotLive) {
    constexpr std::array kNouns = {"row ", "column ", "box ", "region ", "house "};
    std::array<int, kNouns.size()> counts{};
    int region_count = 0;
    for (House& house : all) {
      const int kind = static_cast<int>(house.kind);
      counts[kind]++;
      if (house.name.empty()) house.name = kNouns[kind] + std::to_string(counts[kind]);
      const std::vector<Cell>& cells = house.cells;
      if (cells.empty() || std::ssize(cells) > layout.digit_count() || cells.front() < 0 ||
          cells.back() >= layout.cell_count() ||
          std::ranges::adjacent_find(cells, std::greater_equal{}) != cells.end()) {
        throw Error(fmt::format("{} must have 1 to {} cells of the canvas, in reading order",
                                house.name, layout.digit_count()));
      }
      for (const Cell cell : cells) {
        if (house.is_bordered() && regions[cell] >= 0) {
          throw Error(fmt::format("{} is in two boxes or regions", layout.name_of(cell)));
        }
        regions[cell] = std::max(regions[cell], house.is_bordered() ? region_count : kNoRegion);
      }
      region_count += house.is_bordered() ? 1 : 0;
    }
    live_count = layout.cell_count() - static_cast<int>(std::ranges::count(regions, kNotLive));
  }

  std::vector<House> all;
  std::vector<int> regions;
  int live_count;
};

Shape Shape::for_side(int side) {
  int rows = 1;
  for (int divisor = 2; divisor <= side / divisor; divisor++) {
    if (side % divisor == 0) rows = divisor;
  }
  return {rows, side / rows};
}

std::string Shape::name_of(Cell cell) const { return Layout(*this).name_of(cell); }

Layout::Layout(Shape shape) : shape_(shape) {
  if (shape.box_rows < 1 || shape.box_columns < 1 ||
      shape.box_rows > kMaxSide / shape.box_columns) {
    throw Error(fmt::format("{}x{} boxes do not make a grid with a side of 1 to {}", shape.box_rows,
                            shape.box_columns, kMaxSide));
  }
  rows_ = columns_ = shape.side();
}

Layout::Layout(int rows, int columns, int digit_count, std::vector<House> houses)
    : rows_(rows), columns_(columns), is_one_grid_(false) {
  const auto [least, most] = std::minmax({rows, columns, digit_count});
  if (least < 1 || most > kMaxSide || houses.empty()) {
    throw Error(
        fmt::format("a layout has 1 to {} rows, columns and digits, and a house", kMaxSide));
  }
  shape_ = Shape::for_side(digit_count);
  houses_ = std::make_shared<const Houses>(*this, std::move(houses));
}

Layout Layout::with_houses(std::vector<House> houses) const {
  Layout other = *this;
  other.houses_ = std::make_shared<const Houses>(*this, std::move(houses));
  return other;
}

// The usual houses of a shape are listed once and kept, since most puzzles have no others.
const Layout::Houses& Layout::table() const {
  if (houses_) return *houses_;
  static std::atomic<const Houses*> listed[kMaxSide][kMaxSide];
  std::atomic<const Houses*>& slot = listed[shape_.box_rows - 1][shape_.box_columns - 1];
  const Houses* known = slot;
  if (known != nullptr) return *known;
  auto fresh = std::make_unique<const Houses>(*this, usual_houses(shape_));
  return slot.compare_exchange_strong(known, fresh.get()) ? *fresh.release() : *known;
}

std::span<const House> Layout::houses() const { return table().all; }
int Layout::region_of(Cell cell) const { return table().regions[cell]; }
int Layout::count_live() const { return table().live_count; }

std::string Layout::name_of(Cell cell) const {
  return fmt::format("r{}c{}", row_of(cell) + 1, column_of(cell) + 1);
}

std::vector<Cell> Layout::neighbours(Cell cell) const {
  const int row = row_of(cell);
  const int column = column_of(cell);
  std::vector<Cell> cells;
  cells.reserve(4);
  for (const auto& [down, right] : {std::pair{-1, 0}, {0, -1}, {0, 1}, {1, 0}}) {
    if (has_cell_at(row + down, column + right)) cells.push_back(cell + cell_at(down, right));
  }
  return cells;
}

std::vector<Cell> Layout::ray(int row, int column, int down, int right) const {
  if (down == 0 && right == 0) throw Error("a ray needs a step");
  std::vector<Cell> cells;
  for (; has_cell_at(row, column); row += down, column += right) {
    cells.push_back(cell_at(row, column));
  }
  return cells;
}

bool Layout::operator==(const Layout& other) const {
  return shape_ == other.shape_ && rows_ == other.rows_ && columns_ == other.columns_ &&
         (houses_ == other.houses_ || table().all == other.table().all);
}

}  // namespace nonagrid
