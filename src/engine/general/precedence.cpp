// Some digits come in ascending order along a line that holds each once.
#include "engine/general/board.hpp"
#include "engine/general/formula.hpp"

namespace nonagrid::general {
namespace {

class PrecedencePropagator : public Propagator {
 public:
  PrecedencePropagator(std::vector<Cell> line, Mask digits)
      : Propagator(std::move(line), Cost::low), digits_(digits) {}

  bool propagate(Board& board) override {
    // The digits whose predecessor cannot have come yet.
    Mask too_early = digits_ & (digits_ - 1);
    for (const Cell cell : cells_) {
      if (!board.keep(cell, ~too_early)) return false;
      const Mask newest = mask_of(greatest_digit(digits_ & ~too_early));
      if ((board[cell] & newest) != 0) too_early &= too_early - 1;
    }
    return true;
  }

  void encode(Formula& formula) const override {
    const auto step = [&](int seen, int /*place*/, int digit) -> std::optional<int> {
      if ((digits_ & mask_of(digit)) == 0) return seen;
      return count_bits(digits_ & digits_up_to(digit)) == seen + 1 ? std::optional(seen + 1)
                                                                   : std::nullopt;
    };
    formula.add_automaton(cells_, step, count_bits(digits_));
  }

 private:
  Mask digits_;
};

}  // namespace

PropagatorPtr make_precedence(std::vector<Cell> line, Mask digits) {
  return std::make_unique<PrecedencePropagator>(std::move(line), digits);
}

}  // namespace nonagrid::general
