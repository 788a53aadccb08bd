// What each kind of constraint demands, written as plainly as it can be.
#include "model/check_constraint.hpp"

#include <algorithm>
#include <cstdlib>

namespace nonagrid {
namespace {

// The digits on a constraint's cells, with 0 for an empty one.
using Written = std::span<const int>;

// The totals that some cells can still reach.
struct Reach {
  int least = 0;
  int most = 0;

  bool meets(Reach other) const { return least <= other.most && other.least <= most; }
  bool includes(int total) const { return meets({total, total}); }
};

// With `base` 10, of the number that the digits spell.
Reach reach_of(Written digits, int side, int base = 1) {
  Reach reach;
  for (const int digit : digits) {
    reach.least = reach.least * base + (digit == 0 ? 1 : digit);
    reach.most = reach.most * base + (digit == 0 ? side : digit);
  }
  return reach;
}

std::vector<int> filled_of(Written digits) {
  std::vector<int> filled(digits.begin(), digits.end());
  std::erase(filled, 0);
  return filled;
}

bool all_distinct(Written digits) {
  DigitSet seen;
  const std::vector<int> filled = filled_of(digits);
  for (const int digit : filled) seen.insert(digit);
  return seen.size() == std::ssize(filled);
}

template <class Test>
bool all_steps(Written digits, Test test) {
  const auto fails = [&](int a, int b) { return a != 0 && b != 0 && !test(a, b); };
  return std::adjacent_find(digits.begin(), digits.end(), fails) == digits.end();
}

bool can_match(int a, int b) { return a == 0 || b == 0 || a == b; }

bool sandwich_holds(Written digits, int side, int total) {
  const auto low = std::find(digits.begin(), digits.end(), 1);
  const auto high = std::find(digits.begin(), digits.end(), side);
  if (low == digits.end() || high == digits.end()) return true;
  if (low == high) return total == 0;
  return reach_of({std::min(low, high) + 1, std::max(low, high)}, side).includes(total);
}

bool renban_holds(Written digits) {
  const std::vector<int> filled = filled_of(digits);
  if (filled.empty()) return true;
  const auto [low, high] = std::minmax_element(filled.begin(), filled.end());
  return all_distinct(digits) && *high - *low < std::ssize(digits);
}

bool between_holds(Written digits) {
  const auto [low, high] = std::minmax(digits.front(), digits.back());
  const std::vector<int> inner = filled_of(digits.subspan(1, digits.size() - 2));
  if (inner.empty() || high == 0) return true;
  const auto [least, most] = std::minmax_element(inner.begin(), inner.end());
  return low == 0 ? high < *least || high > *most : low < *least && *most < high;
}

bool region_sum_holds(Written digits, const std::vector<Cell>& cells, const Puzzle& puzzle) {
  const auto region_at = [&](std::size_t i) {
    const std::vector<int>& regions = puzzle.rules.regions;
    return regions.empty() ? puzzle.shape().box_of(cells[i]) : regions[cells[i]];
  };
  const int side = puzzle.clues.side();
  Reach common{0, reach_of(digits, side).most};
  for (std::size_t start = 0, end = 0; start < cells.size(); start = end) {
    while (end < cells.size() && region_at(end) == region_at(start)) end++;
    const Reach pass = reach_of(digits.subspan(start, end - start), side);
    common = {std::max(common.least, pass.least), std::min(common.most, pass.most)};
  }
  return common.least <= common.most;
}

bool quadruple_holds(Written digits, std::vector<int> missing) {
  for (const int digit : digits) {
    const auto found = std::find(missing.begin(), missing.end(), digit);
    if (found != missing.end()) missing.erase(found);
  }
  return std::ssize(missing) <= std::count(digits.begin(), digits.end(), 0);
}

bool holds(const Constraint& constraint, Written digits, const Puzzle& puzzle) {
  using Kind = Constraint::Kind;
  const int side = puzzle.clues.side();
  const int value = constraint.values.empty() ? 0 : constraint.values[0];
  switch (constraint.kind) {
    case Kind::cage:
      return all_distinct(digits) && (value == 0 || reach_of(digits, side).includes(value));
    case Kind::extra_region: return all_distinct(digits);
    case Kind::sum:
    case Kind::little_killer: return reach_of(digits, side).includes(value);
    case Kind::sandwich: return sandwich_holds(digits, side, value);
    case Kind::thermometer: return all_steps(filled_of(digits), std::less{});
    case Kind::arrow:
      return reach_of(digits.first(1), side).meets(reach_of(digits.subspan(1), side));
    case Kind::pill_arrow:
      return reach_of(digits.first(value), side, 10).meets(reach_of(digits.subspan(value), side));
    case Kind::renban: return renban_holds(digits);
    case Kind::whisper:
      return all_steps(digits, [&](int a, int b) { return std::abs(a - b) >= value; });
    case Kind::palindrome:
      return std::equal(digits.begin(), digits.end(), digits.rbegin(), can_match);
    case Kind::between: return between_holds(digits);
    case Kind::region_sum: return region_sum_holds(digits, constraint.cells, puzzle);
    case Kind::white_dot:
      return all_steps(digits,
                       [&](int a, int b) { return std::abs(a - b) == (value ? value : 1); });
    case Kind::black_dot:
      return all_steps(digits, [&](int a, int b) {
        return std::max(a, b) == std::min(a, b) * (value ? value : 2);
      });
    case Kind::x: return all_steps(digits, [](int a, int b) { return a + b == 10; });
    case Kind::v: return all_steps(digits, [](int a, int b) { return a + b == 5; });
    case Kind::greater: return all_steps(digits, std::greater{});
    case Kind::odd: return digits[0] == 0 || digits[0] % 2 == 1;
    case Kind::even: return digits[0] % 2 == 0;
    case Kind::minimum:
    case Kind::maximum: return true;
    case Kind::quadruple: return quadruple_holds(digits, constraint.values);
    case Kind::clone: {
      const Written copy = digits.last(digits.size() / 2);
      return std::equal(copy.begin(), copy.end(), digits.begin(), can_match);
    }
  }
  return false;
}

}  // namespace

bool is_broken(const Constraint& constraint, const Puzzle& puzzle, const Grid& grid) {
  std::vector<int> digits;
  digits.reserve(constraint.cells.size());
  for (const Cell cell : constraint.cells) digits.push_back(grid[cell]);
  // With no digit written, an impossible constraint is no clash between clues.
  return !filled_of(digits).empty() && !holds(constraint, digits, puzzle);
}

}  // namespace nonagrid
