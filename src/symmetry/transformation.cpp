#include <numeric>

#include "nonagrid/check.hpp"
#include "nonagrid/equivalence.hpp"
#include "nonagrid/error.hpp"
#include "support/random.hpp"
#include "symmetry/digit_range.hpp"

namespace nonagrid {
namespace {

// Shuffles `groups` bands or stacks, and the `size` lines within each.
void shuffle_lines(int groups, int size, int stride, Random& random, std::uint16_t* lines) {
  std::array<int, kMaxSide> order;
  std::iota(order.begin(), order.begin() + groups, 0);
  random.shuffle(std::span(order).first(groups));
  for (int group = 0; group < groups; group++, lines += size) {
    for (int i = 0; i < size; i++) lines[i] = (order[group] * size + i) * stride;
    random.shuffle(std::span(lines, size));
  }
}

}  // namespace

Transformation::Transformation(std::uint64_t seed, std::uint64_t item, Shape shape)
    : shape_(Layout(shape).shape()), rows_{}, columns_{}, digits_{} {
  Random random(seed, item);
  const int side = shape.side();
  const bool transposed = shape.box_rows == shape.box_columns && random.below(2) == 1;
  shuffle_lines(shape.box_columns, shape.box_rows, transposed ? 1 : side, random, rows_.data());
  shuffle_lines(shape.box_rows, shape.box_columns, transposed ? side : 1, random, columns_.data());
  std::iota(digits_.begin(), digits_.end(), 0);
  random.shuffle(std::span(digits_).subspan(1, side));
}

void Transformation::move_digits(std::span<const Digit> from, Shape shape, Digit* to) const {
  if (shape != shape_) throw Error("the transformation is for a grid of another shape");
  symmetry::require_digits_up_to(shape.side(), from);
  const auto move = [&](auto side) {
    for (int row = 0; row < side; row++) {
      const Digit* line = &from[rows_[row]];
      for (int column = 0; column < side; column++) *to++ = digits_[line[columns_[column]]];
    }
  };
  // With a constant side, the loops are unrolled.
  shape.side() == 9 ? move(std::integral_constant<int, 9>{}) : move(shape.side());
}

Cells Transformation::operator()(const Cells& cells) const {
  Cells moved;
  move_digits(cells, kClassicShape, moved.data());
  return moved;
}

Grid Transformation::operator()(const Grid& grid) const {
  Grid moved = grid;
  move_digits({grid.begin(), grid.end()}, grid.shape(), moved.begin());
  return moved;
}

Puzzle Transformation::operator()(const Puzzle& puzzle) const {
  if (!puzzle.rules.is_plain()) {
    throw Error("a variant cannot be shuffled: moving its rows and digits would break its rules");
  }
  if (!puzzle.unapplied_rules.empty()) {
    throw Error("a puzzle with unapplied rules cannot be shuffled: they might no longer hold");
  }
  if (const std::string defect = find_defect(puzzle); !defect.empty()) throw Error(defect);
  Puzzle moved{(*this)(puzzle.clues), std::vector<DigitSet>(puzzle.candidates.size())};
  for (Cell cell = 0; cell < std::ssize(moved.candidates); cell++) {
    const Cell source = rows_[shape_.row_of(cell)] + columns_[shape_.column_of(cell)];
    for (const Digit digit : puzzle.candidates[source]) {
      moved.candidates[cell].insert(digits_[digit]);
    }
  }
  return moved;
}

}  // namespace nonagrid
