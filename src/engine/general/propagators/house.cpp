// Hidden singles. That a filled cell's digit leaves its peers is the board's own job.
#include "engine/general/board.hpp"

namespace nonagrid::general {
namespace {

class HousePropagator : public Propagator {
 public:
  HousePropagator(std::vector<Cell> cells, Mask digits)
      : Propagator(std::move(cells), Cost::low), digits_(digits) {}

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
    if (once != digits_) return false;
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

 private:
  Mask digits_;
};

}  // namespace

PropagatorPtr make_house(const std::vector<Cell>& cells, const Grid& clues) {
  std::vector<Cell> open;
  open.reserve(cells.size());
  Mask missing = digits_up_to(clues.side());
  for (const Cell cell : cells) {
    if (clues[cell] == 0) {
      open.push_back(cell);
    } else {
      missing &= ~mask_of(clues[cell]);
    }
  }
  return std::make_unique<HousePropagator>(std::move(open), missing);
}

}  // namespace nonagrid::general
