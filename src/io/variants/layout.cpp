// Geometry that several variant formats share.
#include <algorithm>

#include "io/variants/readers.hpp"
#include "model/regions.hpp"

namespace nonagrid::variants {

std::vector<Cell> iss_diagonal(Cell first, Shape shape) {
  const int last = shape.side() - 1;
  const int row = shape.row_of(first);
  const int column = shape.column_of(first);
  const auto walk = [&](int step, int length) {
    std::vector<Cell> cells(length);
    for (int i = 0; i < length; i++) cells[i] = first + i * step;
    return cells;
  };
  if (column == 0) return walk(last + 2, last - row + 1);  // down and right
  if (row == 0) return walk(last, column + 1);             // down and left
  if (column == last) return walk(-(last + 2), row + 1);   // up and left
  if (row == last) return walk(-last, last - column + 1);  // up and right
  return {};
}

std::vector<Cell> whole_line(bool is_row, int number, Shape shape) {
  std::vector<Cell> cells(shape.side());
  for (int i = 0; i < shape.side(); i++) {
    cells[i] = is_row ? shape.cell_at(number, i) : shape.cell_at(i, number);
  }
  return cells;
}

DigitSet parity_digits(Constraint::Kind kind, int side) {
  const DigitSet odd = DigitSet::from_bits(0x5555555555555555);
  return kind == Constraint::Kind::odd ? DigitSet::all(side) & odd : DigitSet::all(side) - odd;
}

std::vector<int> box_regions(Shape shape) {
  std::vector<int> regions(shape.cell_count());
  for (Cell cell = 0; cell < shape.cell_count(); cell++) regions[cell] = shape.box_of(cell);
  return regions;
}

void set_regions(Puzzle& puzzle, const std::vector<int>& labels) {
  Rules& rules = puzzle.rules;
  rules.latin = false;
  rules.regions = number_regions(labels);
  const int side = puzzle.clues.side();
  const int width = static_cast<int>(std::count(labels.begin(), labels.begin() + side, labels[0]));
  const Shape boxes{side / width, width};
  if (boxes.side() != side || rules.regions != box_regions(boxes)) return;
  // Windows and disjoint groups are laid out by the box shape, so it must not change under them.
  if (boxes != puzzle.shape() && (rules.windoku || rules.disjoint_groups)) return;
  Grid clues(boxes);
  std::copy(puzzle.clues.begin(), puzzle.clues.end(), clues.begin());
  puzzle.clues = std::move(clues);
  rules.regions.clear();
}

}  // namespace nonagrid::variants
