// Full grids with no search. Each column starts as a shuffle of the digits. First each stack
// reorders its columns so that every box gets one of each digit; that fixes which digits each
// column has in each band. Then each band orders those digits within their columns so that every
// row gets one of each. Both steps colour the edges of a regular bipartite graph, which by König's
// theorem never meets a dead end.
#include "generate/full_grid.hpp"

#include <numeric>
#include <utility>

#include "nonagrid/generate.hpp"

namespace nonagrid::generation {
namespace {

// Takes `side` hands of `size` digits, in which each digit occurs `size` times. Reorders each hand
// so that no two have the same digit in the same place. `digit_at(hand, place)` is a grid's cell.
template <class DigitAt>
void untangle(int side, int size, DigitAt digit_at) {
  // 1 + the hand that has a digit in a place, or 0.
  std::array<std::array<std::uint8_t, kMaxGeneratedSide + 1>, kMaxGeneratedSide> holder{};
  for (int hand = 0; hand < side; hand++) {
    for (int place = 0; place < size; place++) {
      Digit digit = digit_at(hand, place);
      int rival = std::exchange(holder[place][digit], hand + 1);
      if (rival == 0) continue;
      int spare = place;
      while (holder[spare][digit] != 0) spare = spare + 1 == size ? 0 : spare + 1;
      // The rival moves its digit to the spare place, and what it brings back may have a rival too.
      while (rival != 0) {
        std::swap(digit_at(rival - 1, place), digit_at(rival - 1, spare));
        holder[spare][digit] = rival;
        digit = digit_at(rival - 1, place);
        holder[spare][digit] = 0;
        rival = std::exchange(holder[place][digit], rival);
      }
    }
  }
}

Grid deal(Shape shape, Random& random) {
  const int side = shape.side(), height = shape.box_rows, width = shape.box_columns;
  Grid grid(shape);
  Digit* const cells = grid.begin();
  std::array<Digit, kMaxGeneratedSide> digits;
  std::iota(digits.begin(), digits.end(), 1);
  for (int column = 0; column < side; column++) {
    random.shuffle(std::span(digits).first(side));
    for (int row = 0; row < side; row++) cells[row * side + column] = digits[row];
  }
  // A hand is the cells of one column at one height within their boxes, and a place is a band.
  std::array<int, kMaxGeneratedSide> first_cell;
  for (int hand = 0; hand < side; hand++) first_cell[hand] = hand % height * side + hand / height;
  for (int left = 0; left < side; left += width) {
    untangle(side, width, [&](int hand, int band) -> Digit& {
      return cells[first_cell[hand] + band * height * side + left];
    });
  }
  // A hand is the cells of one column in one band, and a place is a row.
  for (int top = 0; top < side; top += height) {
    untangle(side, height,
             [&](int column, int row) -> Digit& { return cells[(top + row) * side + column]; });
  }
  return grid;
}

}  // namespace

// The classic shape gets a copy of the code in which every size is a constant.
[[gnu::flatten]] Grid random_full_grid(Shape shape, Random& random) {
  return shape == kClassicShape ? deal(kClassicShape, random) : deal(shape, random);
}

}  // namespace nonagrid::generation
