// Quadruples: a few cells hold some listed digits.
#include <algorithm>
#include <cassert>

#include "engine/general/board.hpp"
#include "engine/general/sat/formula.hpp"

namespace nonagrid::general {
namespace {

class ContainsPropagator : public Propagator {
 public:
  ContainsPropagator(std::vector<Cell> cells, std::vector<int> digits)
      : Propagator(std::move(cells), Cost::medium), digits_(std::move(digits)) {
    assert(cells_.size() <= kMostCells && digits_.size() <= kMostCells);
  }

  bool propagate(Board& board) override {
    // Each filled cell meets one listed digit, and the open cells must meet the rest.
    unsigned met = 0;
    std::array<Cell, kMostCells> open;
    std::size_t open_count = 0;
    for (const Cell cell : cells_) {
      if (has_several(board[cell])) {
        open[open_count++] = cell;
      } else {
        met = meet(met, least_digit(board[cell]));
      }
    }
    Mask missing = 0;
    for (std::size_t i = 0; i < digits_.size(); i++) {
      missing |= (met >> i & 1) != 0 ? 0 : mask_of(digits_[i]);
    }
    std::size_t useful = 0;
    for (std::size_t i = 0; i < open_count; i++) {
      if ((board[open[i]] & missing) != 0) open[useful++] = open[i];
    }
    const std::size_t needed = digits_.size() - count_bits(met);
    if (useful < needed) return false;
    for (std::size_t i = 0; useful == needed && i < useful; i++) board.keep(open[i], missing);
    return board.require({open.data(), useful}, missing);
  }

  void encode(Formula& formula) const override {
    const auto step = [&](int met, int /*place*/, int digit) {
      return static_cast<int>(meet(met, digit));
    };
    formula.add_automaton(cells_, step, (1 << digits_.size()) - 1);
  }

 private:
  static constexpr std::size_t kMostCells = 4;

  // Sets the bit of the first listing of `digit` that is not yet met.
  unsigned meet(unsigned met, int digit) const {
    for (std::size_t i = 0; i < digits_.size(); i++) {
      if (digits_[i] == digit && (met >> i & 1) == 0) return met | 1U << i;
    }
    return met;
  }

  std::vector<int> digits_;
};

}  // namespace

PropagatorPtr make_contains(std::vector<Cell> cells, std::vector<int> digits) {
  return std::make_unique<ContainsPropagator>(std::move(cells), std::move(digits));
}

}  // namespace nonagrid::general
