// All that the file of a kind needs, with helpers for `holds` and `sample`.
#pragma once

#include <fmt/ranges.h>

#include <algorithm>
#include <cstdlib>

#include "model/kind.hpp"
#include "model/notation/fpuzzles.hpp"
#include "model/notation/iss.hpp"
#include "model/picture/picture.hpp"
#include "model/primitives.hpp"

namespace nonagrid::kinds {

// The totals that some cells can still reach.
struct Reach {
  // With `base` 10, of the number that the digits spell.
  Reach(DigitsOnCells digits, const Placed& rule, int base = 1) {
    for (const int digit : digits) {
      least = least * base + (digit == 0 ? 1 : digit);
      most = most * base + (digit == 0 ? rule.layout.digit_count() : digit);
    }
  }

  bool includes(int total) const { return least <= total && total <= most; }
  // Keeps the totals that `other` reaches too, and says whether there are any.
  bool narrow_to(Reach other) {
    least = std::max(least, other.least);
    most = std::min(most, other.most);
    return least <= most;
  }

  int least = 0;
  int most = 0;
};

inline std::vector<int> filled_of(DigitsOnCells digits) {
  std::vector<int> filled(digits.begin(), digits.end());
  std::erase(filled, 0);
  return filled;
}

inline bool are_distinct(DigitsOnCells digits) {
  DigitSet seen;
  for (const int digit : digits) {
    if (digit == 0) continue;
    if (seen.contains(digit)) return false;
    seen.insert(digit);
  }
  return true;
}

inline bool can_match(int a, int b) { return a == 0 || b == 0 || a == b; }

// Whether each digit and the next pass the test, where both are written.
template <class Test>
bool all_steps(DigitsOnCells digits, Test test) {
  const auto fails = [&](int a, int b) { return a != 0 && b != 0 && !test(a, b); };
  return std::ranges::adjacent_find(digits, fails) == digits.end();
}

// Such as "r1c1 and r1c2 hold consecutive digits".
inline void blame_pair(const Placed& rule, Cell a, Cell b, std::string_view fault,
                       const Blame& blame) {
  const std::array cells = {std::min(a, b), std::max(a, b)};
  blame(cells, fmt::format("{} {}", rule.names(cells, " and "), fault));
}

inline int total_of(std::span<const Cell> cells, const Grid& filling) {
  int total = 0;
  for (const Cell cell : cells) total += filling[cell];
  return total;
}

inline Depiction drawn_if(bool possible, bool clear = true) {
  if (!possible) return Depiction::stated;
  return clear ? Depiction::drawn : Depiction::drawn_and_stated;
}

}  // namespace nonagrid::kinds
