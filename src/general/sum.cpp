// A linear equation, such as an arrow's or a little killer's. Its cells are split into parts that
// have one factor and distinct digits, since three such cells add up to at least 6, not 3.
#include <algorithm>
#include <cstdlib>

#include "general/board.hpp"
#include "general/formula.hpp"
#include "general/parts.hpp"

namespace nonagrid::general {
namespace {

class SumPropagator : public Propagator {
 public:
  SumPropagator(const Equation& equation, const Peers& peers)
      : Propagator({}, Cost::high), total_(equation.total), open_(equation.terms.size() + 1) {
    for (const auto& [factor, cells] : split_into_parts(equation.terms, peers)) {
      cells_.insert(cells_.end(), cells.begin(), cells.end());
      parts_.push_back({factor, static_cast<int>(cells.size())});
    }
  }

  bool propagate(Board& board) override {
    // The total, less the filled cells, lies `above_least` over the least that the open cells can
    // make, and `below_most` under the most.
    int rest = total_;
    int least = 0;
    int most = 0;
    Term* end = open_.data();
    const Cell* cell = cells_.data();
    for (Span& part : parts_) {
      part.open = end;
      for (int i = 0; i < part.size; i++, cell++) {
        const Mask digits = board[*cell];
        *end = {*cell, part.factor};
        end += has_several(digits) ? 1 : 0;
        rest -= has_several(digits) ? 0 : part.factor * least_digit(digits);
      }
      part.open_end = end;
      if (!measure(board, part)) return false;
      least += part.factor * (part.factor > 0 ? part.least : part.most);
      most += part.factor * (part.factor > 0 ? part.most : part.least);
    }
    if (rest < least || rest > most) return false;
    const int open_count = static_cast<int>(end - open_.data());
    if (open_count == 0) return true;
    if (open_count <= 3 && is_small(board, open_count)) return solve_few(board, open_count, rest);
    for (const Span& part : parts_) {
      int rise = part.factor > 0 ? rest - least : most - rest;
      int fall = part.factor > 0 ? most - rest : rest - least;
      if (std::abs(part.factor) > 1) {
        rise /= std::abs(part.factor);
        fall /= std::abs(part.factor);
      }
      if (!narrow(board, part, rise, fall)) return false;
    }
    return true;
  }

  void encode(Formula& formula) const override {
    std::vector<int> factors;
    for (const Span& part : parts_) factors.insert(factors.end(), part.size, part.factor);
    const auto step = [&](int sum, int place, int digit) { return sum + factors[place] * digit; };
    formula.add_automaton(cells_, step, total_);
  }

 private:
  struct Span {
    int factor;
    int size;
    // Its open cells, the least and most that they add up to, and the digits that make those.
    const Term* open = nullptr;
    const Term* open_end = nullptr;
    int least = 0;
    int most = 0;
    Mask reach = 0;
    Mask free_low = 0;
    Mask free_high = 0;
  };

  static bool measure(const Board& board, Span& part) {
    Mask reach = 0;
    for (const Term* term = part.open; term != part.open_end; term++) reach |= board[term->cell];
    Mask free_low = reach;
    Mask free_high = reach;
    int least = 0;
    int most = 0;
    for (const Term* term = part.open; term != part.open_end; term++) {
      const Mask digits = board[term->cell];
      const Mask up = free_low & (digits | -digits);
      const Mask down = free_high & ~Mask{0} >> (64 - greatest_digit(digits));
      if (up == 0 || down == 0) return false;
      free_low ^= lowest_bit(up);
      free_high ^= mask_of(greatest_digit(down));
      least += least_digit(up);
      most += greatest_digit(down);
    }
    part.least = least;
    part.most = most;
    part.reach = reach;
    part.free_low = free_low;
    part.free_high = free_high;
    return true;
  }

  // The part's sum can be at most `rise` over its least, and `fall` under its most.
  static bool narrow(Board& board, const Span& part, int rise, int fall) {
    for (const Term* term = part.open; term != part.open_end; term++) {
      // Without this cell, the least sum loses the top of the run that its least digit is in.
      const Mask digits = board[term->cell];
      const int least = least_digit(digits);
      const int greatest = greatest_digit(digits);
      if (greatest - least <= std::min(rise, fall)) continue;
      const Mask gap_above = lowest_bit(part.free_low & (digits | -digits));
      const int top = greatest_digit(part.reach & ~part.free_low & (gap_above - 1));
      const Mask gaps_below = part.free_high & digits_up_to(greatest);
      const Mask run = gaps_below == 0 ? ~Mask{0} : digits_from(greatest_digit(gaps_below));
      const int bottom = least_digit(part.reach & ~part.free_high & run);
      if (!board.keep(term->cell, digits_between(bottom - fall, top + rise))) return false;
    }
    return true;
  }

  bool is_small(const Board& board, int count) const {
    bool small = board.all_digits() < mask_of(17);
    for (int i = 0; i < count; i++) small &= std::abs(open_[i].factor) == 1;
    return small;
  }

  // Exact for up to three open cells, if their digits may repeat.
  bool solve_few(Board& board, int count, int rest) const {
    // Bit kZero + n of a word stands for the sum n.
    const auto shifted = [](Mask sums, int by) { return by >= 0 ? sums << by : sums >> -by; };
    const auto reversed = [](Mask bits) {
      bits = (bits & 0x5555) << 1 | (bits >> 1 & 0x5555);
      bits = (bits & 0x3333) << 2 | (bits >> 2 & 0x3333);
      bits = (bits & 0x0f0f) << 4 | (bits >> 4 & 0x0f0f);
      return (bits & 0x00ff) << 8 | (bits >> 8 & 0x00ff);
    };
    std::array<Mask, 3> values = {1, 1, 1};
    for (int i = 0; i < count; i++) {
      const Mask digits = board[open_[i].cell];
      values[i] = open_[i].factor > 0 ? digits : reversed(digits);
      rest += open_[i].factor > 0 ? -1 : 16;
    }
    const Mask first_reversed = reversed(values[0]);
    std::array<Mask, 3> kept{};
    for (Mask third = values[2]; third != 0; third &= third - 1) {
      const int shift = rest - std::countr_zero(third) - 15;
      const Mask second = values[1] & shifted(first_reversed, shift);
      kept[0] |= shifted(second, -shift);
      kept[1] |= second;
      kept[2] |= second != 0 ? lowest_bit(third) : 0;
    }
    kept[0] = reversed(kept[0]);
    for (int i = 0; i < count; i++) {
      if (!board.keep(open_[i].cell, open_[i].factor > 0 ? kept[i] : reversed(kept[i])))
        return false;
    }
    return true;
  }

  int total_;
  std::vector<Span> parts_;
  std::vector<Term> open_;
};

}  // namespace

PropagatorPtr make_sum(const Equation& equation, const Peers& peers) {
  return std::make_unique<SumPropagator>(equation, peers);
}

}  // namespace nonagrid::general
