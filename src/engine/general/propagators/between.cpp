// Between lines: the line either rises from its first end to its last, or falls.
#include "engine/general/board.hpp"
#include "engine/general/sat/formula.hpp"

namespace nonagrid::general {
namespace {

class BetweenPropagator : public Propagator {
 public:
  explicit BetweenPropagator(std::vector<Cell> line) : Propagator(std::move(line), Cost::medium) {}

  bool propagate(Board& board) override {
    const Way rising = narrow(board, board[cells_.front()], board[cells_.back()]);
    const Way falling = narrow(board, board[cells_.back()], board[cells_.front()]);
    for (const Cell cell : inner()) {
      if (!board.keep(cell, rising.inner | falling.inner)) return false;
    }
    return board.keep(cells_.front(), rising.low_end | falling.high_end) &&
           board.keep(cells_.back(), rising.high_end | falling.low_end);
  }

  void encode(Formula& formula) const override {
    const Literal rises = formula.add_variable();
    const auto above = [](int digit) { return digits_from(digit + 1); };
    const auto below = [](int digit) { return digits_up_to(digit - 1); };
    for (const Cell cell : inner()) {
      for (const Literal way : {rises, negation(rises)}) {
        const Cell low = way == rises ? cells_.front() : cells_.back();
        const Cell high = way == rises ? cells_.back() : cells_.front();
        formula.add_supports(cell, low, below, way);
        formula.add_supports(low, cell, above, way);
        formula.add_supports(cell, high, above, way);
        formula.add_supports(high, cell, below, way);
      }
    }
  }

 private:
  struct Way {
    Mask low_end = 0;
    Mask inner = 0;
    Mask high_end = 0;
  };

  std::span<const Cell> inner() const { return std::span(cells_).subspan(1, cells_.size() - 2); }

  // What is left if the ends are this way round; nothing if they cannot be.
  Way narrow(const Board& board, Mask low_end, Mask high_end) const {
    const Mask range = digits_between(least_digit(low_end) + 1, greatest_digit(high_end) - 1);
    for (const Cell cell : inner()) {
      const Mask digits = board[cell] & range;
      if (digits == 0) return {};
      low_end &= digits_up_to(greatest_digit(digits) - 1);
      high_end &= digits_from(least_digit(digits) + 1);
    }
    return {low_end, range, high_end};
  }
};

}  // namespace

PropagatorPtr make_between(std::vector<Cell> line) {
  return std::make_unique<BetweenPropagator>(std::move(line));
}

}  // namespace nonagrid::general
