// Distinct cells whose digits form one of a list of sets: a cage, a renban line or a dot.
#include <algorithm>
#include <cassert>

#include "engine/general/board.hpp"
#include "engine/general/sat/formula.hpp"

namespace nonagrid::general {
namespace {

class CombinationPropagator : public Propagator {
 public:
  explicit CombinationPropagator(Combination combination)
      : Propagator(std::move(combination.cells), Cost::medium), sets_(std::move(combination.sets)) {
    assert(cells_.size() <= kMaxSide && sets_.size() <= Combination::kMostSets);
  }

  bool propagate(Board& board) override {
    std::array<Cell, kMaxSide> open;
    std::array<Mask, kMaxSide> candidates;
    std::array<Mask, kMaxSide> supported;
    int count = 0;
    Mask placed = 0;
    Mask available = 0;
    for (const Cell cell : cells_) {
      const Mask digits = board[cell];
      open[count] = cell;
      candidates[count] = digits;
      supported[count] = 0;
      available |= digits;
      placed |= has_several(digits) ? 0 : digits;
      count += has_several(digits) ? 1 : 0;
    }
    std::array<Mask, Combination::kMostSets + 1> fitting;
    Mask* end = fitting.data();
    for (const DigitSet digits : sets_) {
      const Mask set = digits.bits();
      *end = set & ~placed;
      end += ((set & ~available) | (placed & ~set)) == 0 ? 1 : 0;
    }
    if (count == 0) return end != fitting.data();

    Mask required = ~Mask{0};
    for (const Mask* set = fitting.data(); set != end; set++) {
      // Within this set some cells are left with one digit, which no other can then have.
      Mask forced = 0;
      bool fails = false;
      for (int i = 0; i < count; i++) {
        const Mask digits = candidates[i] & *set;
        const Mask single = has_several(digits) ? 0 : digits;
        fails |= (digits == 0) | ((forced & single) != 0);
        forced |= single;
      }
      if (fails) continue;
      required &= *set;
      for (int i = 0; i < count; i++) {
        const Mask digits = candidates[i] & *set;
        supported[i] |= digits & ~(has_several(digits) ? forced : 0);
      }
    }
    for (int i = 0; i < count; i++) {
      if (!board.keep(open[i], supported[i])) return false;
    }
    return board.require({open.data(), static_cast<std::size_t>(count)}, required);
  }

  // One variable chooses each set, and one says that each digit is used.
  void encode(Formula& formula) const override {
    std::vector<Literal> choices;
    Mask digits = 0;
    for (const DigitSet set : sets_) {
      choices.push_back(formula.add_variable());
      digits |= set.bits();
    }
    formula.add_exactly_one(choices);
    for (const int digit : digits_in(digits)) {
      const Literal unused = formula.add_variable();
      std::vector<Literal> places = {unused};
      for (const Cell cell : cells_) places.push_back(formula.holds(cell, digit));
      formula.add_exactly_one(places);
      std::vector<Literal> with = {unused};
      std::vector<Literal> without = {negation(unused)};
      for (std::size_t i = 0; i < sets_.size(); i++) {
        (sets_[i].contains(digit) ? with : without).push_back(choices[i]);
      }
      formula.add_exactly_one(with);
      formula.add_exactly_one(without);
    }
  }

 private:
  std::vector<DigitSet> sets_;
};

// Adds to `chosen` the digits from `first` to `last`, taking only turns that lead to a set.
bool extend_combination(Mask chosen, int first, int last, int size, int total,
                        std::vector<DigitSet>& sets) {
  if (size == 0) {
    if (total == 0) sets.push_back(digits_in(chosen));
    return sets.size() <= Combination::kMostSets;
  }
  const int steps = size * (size - 1) / 2;
  const int most_of_rest = (size - 1) * last - (size - 1) * (size - 2) / 2;
  for (int digit = std::max(first, total - most_of_rest);
       digit + size - 1 <= last && size * digit + steps <= total; digit++) {
    if (!extend_combination(chosen | mask_of(digit), digit + 1, last, size - 1, total - digit,
                            sets)) {
      return false;
    }
  }
  return true;
}

}  // namespace

bool list_combinations(int first, int last, int size, int total, std::vector<DigitSet>& sets) {
  sets.reserve(12);  // the most that a cage of a 9x9 has
  return extend_combination(0, first, last, size, total, sets);
}

PropagatorPtr make_combination(Combination combination) {
  return std::make_unique<CombinationPropagator>(std::move(combination));
}

}  // namespace nonagrid::general
