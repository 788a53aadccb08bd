// Thermometers and inequalities.
#include "engine/general/board.hpp"
#include "engine/general/sat/formula.hpp"

namespace nonagrid::general {
namespace {

class RisingPropagator : public Propagator {
 public:
  explicit RisingPropagator(std::vector<Cell> cells) : Propagator(std::move(cells), Cost::low) {}

  bool propagate(Board& board) override {
    const std::size_t last = cells_.size() - 1;
    for (std::size_t i = 0; i < last; i++) {
      if (!board.keep(cells_[i + 1], digits_from(least_digit(board[cells_[i]]) + 1))) return false;
    }
    for (std::size_t i = last; i > 0; i--) {
      if (!board.keep(cells_[i - 1], digits_up_to(greatest_digit(board[cells_[i]]) - 1))) {
        return false;
      }
    }
    return true;
  }

  void encode(Formula& formula) const override {
    for (std::size_t i = 1; i < cells_.size(); i++) {
      formula.add_supports(cells_[i - 1], cells_[i],
                           [](int digit) { return digits_from(digit + 1); });
      formula.add_supports(cells_[i], cells_[i - 1],
                           [](int digit) { return digits_up_to(digit - 1); });
    }
  }
};

}  // namespace

PropagatorPtr make_rising(std::vector<Cell> cells) {
  return std::make_unique<RisingPropagator>(std::move(cells));
}

}  // namespace nonagrid::general
