// Full grids with no search. First each stack deals its digits out so that every box gets one of
// each; that fixes which digits each column has in each band. Then each band orders those digits
// within their columns so that every row gets one of each. Both steps colour the edges of a regular
// bipartite graph, which by König's theorem never meets a dead end.
#include "generate/full_grid.hpp"

#include <numeric>

#include "nonagrid/generate.hpp"

namespace nonagrid::generation {
namespace {

using Hand = std::array<Digit, kMaxGeneratedSide>;
using Hands = std::array<Hand, kMaxGeneratedSide>;

// Takes `side` hands of `size` digits, in which each digit occurs `size` times. Reorders each hand
// so that no two have the same digit in the same place.
void untangle(Hands& hands, int side, int size) {
  // 1 + the hand that has a digit in a place, or 0.
  std::array<std::array<std::uint8_t, kMaxGeneratedSide + 1>, kMaxGeneratedSide> holder{};
  for (int hand = 0; hand < side; hand++) {
    for (int place = 0; place < size; place++) {
      Digit digit = hands[hand][place];
      int rival = std::exchange(holder[place][digit], hand + 1);
      if (rival == 0) continue;
      int spare = place;
      while (holder[spare][digit] != 0) spare = spare + 1 == size ? 0 : spare + 1;
      // The rival moves its digit to the spare place, and what it brings back may have a rival too.
      while (rival != 0) {
        Hand& other = hands[rival - 1];
        std::swap(other[place], other[spare]);
        holder[spare][digit] = rival;
        digit = other[place];
        holder[spare][digit] = 0;
        rival = std::exchange(holder[place][digit], rival);
      }
    }
  }
}

}  // namespace

Grid random_full_grid(Shape shape, Random& random) {
  const int side = shape.side(), height = shape.box_rows, width = shape.box_columns;
  const int bands = width;
  Grid grid(shape);
  Digit* const cells = grid.begin();
  Hands hands;
  Hand digits;
  std::iota(digits.begin(), digits.end(), 1);

  // A hand is the cells of one column at one height within their boxes.
  for (int left = 0; left < side; left += width) {
    for (int column = 0; column < width; column++) {
      random.shuffle(std::span(digits).first(side));
      for (int row = 0; row < height; row++) {
        for (int band = 0; band < bands; band++) {
          hands[column * height + row][band] = digits[band * height + row];
        }
      }
    }
    untangle(hands, side, bands);
    for (int column = 0; column < width; column++) {
      for (int row = 0; row < height; row++) {
        for (int band = 0; band < bands; band++) {
          cells[(band * height + row) * side + left + column] = hands[column * height + row][band];
        }
      }
    }
  }

  // A hand is the cells of one column in one band.
  for (int top = 0; top < side; top += height) {
    for (int column = 0; column < side; column++) {
      for (int row = 0; row < height; row++)
        hands[column][row] = cells[(top + row) * side + column];
    }
    untangle(hands, side, height);
    for (int column = 0; column < side; column++) {
      for (int row = 0; row < height; row++)
        cells[(top + row) * side + column] = hands[column][row];
    }
  }
  return grid;
}

}  // namespace nonagrid::generation
