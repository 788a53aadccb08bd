// Hidden singles. That a filled cell's digit leaves its peers is the board's own job.
#include "general/board.hpp"

namespace nonagrid::general {
namespace {

class HousePropagator : public Propagator {
 public:
  explicit HousePropagator(std::vector<Cell> cells) : Propagator(std::move(cells), Cost::low) {}

  bool propagate(Board& board) override {
    Mask once = 0;
    Mask twice = 0;
    Mask placed = 0;
    for (const Cell cell : cells_) {
      const Mask digits = board[cell];
      twice |= once & digits;
      once |= digits;
      placed |= has_several(digits) ? 0 : digits;
    }
    if (once != board.all_digits()) return false;
    const Mask hidden = once & ~twice & ~placed;
    if (hidden == 0) return true;
    for (const Cell cell : cells_) {
      const Mask digit = board[cell] & hidden;
      if (digit == 0) continue;
      if (has_several(digit)) return false;
      board.keep(cell, digit);
    }
    return true;
  }

  // The formula starts from the houses.
  void encode(Formula& /*formula*/) const override {}
};

}  // namespace

PropagatorPtr make_house(std::vector<Cell> cells) {
  return std::make_unique<HousePropagator>(std::move(cells));
}

}  // namespace nonagrid::general
