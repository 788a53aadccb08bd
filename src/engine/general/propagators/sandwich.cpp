// Sandwich sums. It tries each pair of places for the crusts, the least and the greatest digit, and
// keeps the candidates that some pair leaves.
#include <algorithm>

#include "engine/general/board.hpp"
#include "engine/general/sat/formula.hpp"

namespace nonagrid::general {
namespace {

class SandwichPropagator : public Propagator {
 public:
  SandwichPropagator(std::vector<Cell> line, int total)
      : Propagator(std::move(line), Cost::high),
        side_(static_cast<int>(cells_.size())),
        total_(total),
        crusts_(mask_of(1) | mask_of(side_)),
        others_(digits_up_to(side_) & ~crusts_) {
    for (int length = 0; length <= side_ - 2; length++) {
      Filling filling{length, {}};
      if (side_ > kLargestListed) {
        const int steps = length * (length - 1) / 2;
        if (2 * length + steps > total || (side_ - 1) * length - steps < total) continue;
      } else if (list_combinations(2, side_ - 1, length, total, filling.sets);
                 filling.sets.empty()) {
        continue;
      }
      fillings_.push_back(std::move(filling));
    }
  }

  bool propagate(Board& board) override {
    Line line;
    Line supported;
    for (int i = 0; i < side_; i++) {
      line[i] = board[cells_[i]];
      supported[i] = 0;
    }
    for (const Filling& filling : fillings_) {
      for (int left = 0, right = filling.length + 1; right < side_; left++, right++) {
        const Mask left_crusts = line[left] & other_crust(line[right]);
        if (left_crusts == 0) continue;
        const auto [inside, outside] = share_out(line, left, right, filling);
        if ((inside | outside) != others_) continue;
        for (int i = 0; i < side_; i++) {
          supported[i] |= i == left               ? left_crusts
                          : i == right            ? other_crust(left_crusts)
                          : left < i && i < right ? inside
                                                  : outside;
        }
      }
    }
    return board.keep_each(cells_, supported);
  }

  void encode(Formula& formula) const override {
    // Between the crusts, the state is one more than the sum so far.
    constexpr int kBefore = 0;
    constexpr int kAfter = -1;
    const auto step = [&](int state, int /*place*/, int digit) -> std::optional<int> {
      const bool is_crust = (mask_of(digit) & crusts_) != 0;
      if (state == kBefore) return is_crust ? 1 : kBefore;
      if (state == kAfter) return is_crust ? std::nullopt : std::optional(kAfter);
      if (is_crust) return state - 1 == total_ ? std::optional(kAfter) : std::nullopt;
      return state - 1 + digit <= total_ ? std::optional(state + digit) : std::nullopt;
    };
    formula.add_automaton(cells_, step, kAfter);
  }

 private:
  // Up to this side, no length has too many combinations to list.
  static constexpr int kLargestListed = 16;
  using Line = std::array<Mask, kMaxSide>;

  struct Filling {
    int length;
    std::vector<DigitSet> sets;  // empty if they are not listed
  };

  Mask other_crust(Mask digits) const {
    return (digits & 1) << (side_ - 1) | (digits >> (side_ - 1) & 1);
  }

  // The digits that can lie between these crusts, and those that can lie outside them.
  std::pair<Mask, Mask> share_out(const Line& line, int left, int right,
                                  const Filling& filling) const {
    Mask in_reach = 0;
    Mask out_reach = 0;
    int least = 0;
    int most = 0;
    for (int i = 0; i < side_; i++) {
      if (i == left || i == right) continue;
      const Mask digits = line[i] & others_;
      if (digits == 0) return {};
      const bool is_inside = left < i && i < right;
      (is_inside ? in_reach : out_reach) |= digits;
      least += is_inside ? least_digit(digits) : 0;
      most += is_inside ? greatest_digit(digits) : 0;
    }
    if (least > total_ || most < total_) return {};
    if (filling.sets.empty()) return {in_reach, out_reach};
    Mask inside = 0;
    Mask outside = 0;
    for (const DigitSet digits : filling.sets) {
      const Mask set = digits.bits();
      const Mask rest = others_ & ~set;
      if (((set & ~in_reach) | (rest & ~out_reach)) != 0) continue;
      bool fits = true;
      for (int i = 0; i < side_; i++) {
        fits &= i == left || i == right || (line[i] & (left < i && i < right ? set : rest)) != 0;
      }
      inside |= fits ? set : 0;
      outside |= fits ? rest : 0;
    }
    return {inside, outside};
  }

  int side_;
  int total_;
  Mask crusts_;
  Mask others_;
  std::vector<Filling> fillings_;
};

}  // namespace

PropagatorPtr make_sandwich(std::vector<Cell> line, int total) {
  return std::make_unique<SandwichPropagator>(std::move(line), total);
}

}  // namespace nonagrid::general
