// A linear equation, such as an arrow's or a little killer's, by the bounds of its parts.
#include <algorithm>
#include <cstdlib>

#include "engine/general/board.hpp"
#include "engine/general/equations/parts.hpp"
#include "engine/general/sat/formula.hpp"

namespace nonagrid::general {
namespace {

// The least and the most that some distinct cells add up to.
class PartBounds {
 public:
  // For the least, each cell takes the lowest digit that is free and not below its own; the most
  // is the mirror image. False if the digits run out.
  bool measure(const Board& board, std::span<const Term> terms) {
    Mask reach = 0;
    for (const Term& term : terms) reach |= board[term.cell];
    PartBounds bounds;
    bounds.terms_ = terms;
    bounds.reach_ = bounds.free_low_ = bounds.free_high_ = reach;
    for (const Term& term : terms) {
      const Mask digits = board[term.cell];
      const Mask up = bounds.free_low_ & from_least(digits);
      const Mask down = bounds.free_high_ & up_to_greatest(digits);
      if (up == 0 || down == 0) return false;
      bounds.free_low_ ^= lowest_bit(up);
      bounds.free_high_ ^= mask_of(greatest_digit(down));
      bounds.least_ += least_digit(up);
      bounds.most_ += greatest_digit(down);
    }
    *this = bounds;
    return true;
  }

  int least() const { return least_; }
  int most() const { return most_; }

  // The sum can be at most `rise` over its least, and `fall` under its most.
  bool narrow(Board& board, int rise, int fall) const {
    for (const Term& term : terms_) {
      const Mask digits = board[term.cell];
      if (greatest_digit(digits) - least_digit(digits) <= std::min(rise, fall)) continue;
      // Without this cell, the least sum loses the top of the run of digits that it is in.
      const Mask gap_above = lowest_bit(free_low_ & from_least(digits));
      const int top = greatest_digit(reach_ & ~free_low_ & (gap_above - 1));
      const Mask gaps_below = free_high_ & up_to_greatest(digits);
      const int bottom =
          least_digit(reach_ & ~free_high_ & ~(gaps_below == 0 ? 0 : up_to_greatest(gaps_below)));
      if (!board.keep(term.cell, digits_between(bottom - fall, top + rise))) return false;
    }
    return true;
  }

 private:
  static Mask from_least(Mask digits) { return digits | -digits; }
  static Mask up_to_greatest(Mask digits) { return ~Mask{0} >> (64 - greatest_digit(digits)); }

  std::span<const Term> terms_;
  int least_ = 0;
  int most_ = 0;
  // All the cells' candidates, and those that the least and the most leave over.
  Mask reach_ = 0;
  Mask free_low_ = 0;
  Mask free_high_ = 0;
};

constexpr Mask reverse_16_bits(Mask bits) {
  bits = (bits & 0x5555) << 1 | (bits >> 1 & 0x5555);
  bits = (bits & 0x3333) << 2 | (bits >> 2 & 0x3333);
  bits = (bits & 0x0f0f) << 4 | (bits >> 4 & 0x0f0f);
  return (bits & 0x00ff) << 8 | (bits >> 8 & 0x00ff);
}

// Keeps just the digits that can make the total, for up to three terms with factors of 1 or -1 and
// digits up to 16.
bool narrow_few_terms(Board& board, std::span<const Term> terms, int total) {
  // Each term becomes a set of values from 0 to 15, to be added. A missing term adds 0.
  const auto oriented = [](Term term, Mask bits) {
    return term.factor > 0 ? bits : reverse_16_bits(bits);
  };
  std::array<Mask, 3> values = {1, 1, 1};
  for (std::size_t i = 0; i < terms.size(); i++) {
    values[i] = oriented(terms[i], board[terms[i].cell]);
    total += terms[i].factor > 0 ? -1 : 16;
  }
  // The first, reversed and shifted, is what the second must be.
  const auto shifted = [](Mask bits, int by) { return by >= 0 ? bits << by : bits >> -by; };
  const Mask first = reverse_16_bits(values[0]);
  std::array<Mask, 3> kept{};
  for (Mask third = values[2]; third != 0; third &= third - 1) {
    const int shift = total - std::countr_zero(third) - 15;
    const Mask second = values[1] & shifted(first, shift);
    kept[0] |= shifted(second, -shift);
    kept[1] |= second;
    kept[2] |= second != 0 ? lowest_bit(third) : 0;
  }
  kept[0] = reverse_16_bits(kept[0]);
  for (std::size_t i = 0; i < terms.size(); i++) {
    if (!board.keep(terms[i].cell, oriented(terms[i], kept[i]))) return false;
  }
  return true;
}

class SumPropagator : public Propagator {
 public:
  SumPropagator(const Equation& equation, const Peers& peers)
      : Propagator({}, Cost::high),
        total_(equation.total),
        has_unit_factors_(has_unit_factors(equation)),
        open_(equation.terms.size() + 1) {
    for (const auto& [factor, cells] : split_into_parts(equation.terms, peers)) {
      cells_.insert(cells_.end(), cells.begin(), cells.end());
      parts_.push_back({factor, static_cast<int>(cells.size()), {}});
    }
  }

  bool propagate(Board& board) override {
    // What the open cells must add up to, and what they can.
    int rest = total_;
    int least = 0;
    int most = 0;
    Term* end = open_.data();
    const Cell* cell = cells_.data();
    for (auto& [factor, size, bounds] : parts_) {
      const Term* const start = end;
      for (const Cell* const last = cell + size; cell != last; cell++) {
        const Mask digits = board[*cell];
        *end = {*cell, factor};
        end += has_several(digits) ? 1 : 0;
        rest -= has_several(digits) ? 0 : factor * least_digit(digits);
      }
      if (!bounds.measure(board, {start, end})) return false;
      least += factor * (factor > 0 ? bounds.least() : bounds.most());
      most += factor * (factor > 0 ? bounds.most() : bounds.least());
    }
    if (rest < least || rest > most) return false;
    const std::span<const Term> open(open_.data(), end);
    if (open.empty()) return true;
    if (open.size() <= 3 && has_unit_factors_ && board.all_digits() <= digits_up_to(16)) {
      return narrow_few_terms(board, open, rest);
    }
    for (const auto& [factor, size, bounds] : parts_) {
      int rise = factor > 0 ? rest - least : most - rest;
      int fall = factor > 0 ? most - rest : rest - least;
      if (!has_unit_factors_) {
        rise /= std::abs(factor);
        fall /= std::abs(factor);
      }
      if (!bounds.narrow(board, rise, fall)) return false;
    }
    return true;
  }

  void encode(Formula& formula) const override {
    std::vector<int> factors;
    for (const MeasuredPart& part : parts_) factors.insert(factors.end(), part.size, part.factor);
    const auto step = [&](int sum, int place, int digit) { return sum + factors[place] * digit; };
    formula.add_automaton(cells_, step, total_);
  }

 private:
  struct MeasuredPart {
    int factor;
    int size;
    PartBounds bounds;  // of its open cells
  };

  int total_;
  bool has_unit_factors_;
  std::vector<MeasuredPart> parts_;
  std::vector<Term> open_;
};

}  // namespace

PropagatorPtr make_sum(const Equation& equation, const Peers& peers) {
  return std::make_unique<SumPropagator>(equation, peers);
}

}  // namespace nonagrid::general
