// Where to guess: in the cell with the fewest candidates whose guess should go furthest. Like the
// rules, this speaks of one box and its neighbours, whatever the lanes are.
#pragma once

#include "engine/classic/kernel.hpp"
#include "engine/classic/rules.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

// A score is a number of points with the cell's name in its low bits, so the best score names the
// best cell. A settled cell scores 0.
inline constexpr std::uint16_t kPoint = 0x100;

// A cell's name is 16 * box + position.
constexpr Cell cell_named(int name) { return cell_in(name / 16, name % 16); }

// The open cells of each triad along one axis.
template <class V>
struct Crowd {
  Triads<V> open;    // a point for each
  Triads<V> paired;  // the digits of those with two candidates
};

template <class V>
struct Crowds {
  Crowd<V> rows, columns;
  // Zero if no cell has more than two candidates. When that holds for a whole stuck grid, each
  // digit has two places in each house, and changing every open cell of a solution gives another.
  // A count then searches only one branch of a guess, and doubles what it finds.
  V beyond_two;
};

template <class V>
NONAGRID_INLINE Crowds<V> crowds_of(const Box<V>& box) {
  Crowds<V> crowds{};
  NONAGRID_EACH(row, 3) NONAGRID_EACH(column, 3) {
    const V candidates = box[3 * row + column];
    const V spare = without_lowest(candidates);
    const V open = if_any(spare, splat<V>(kPoint));
    // A settled digit slips in too, but no peer has it as a candidate.
    const V paired = if_zero(without_lowest(spare), candidates, V{});
    crowds.beyond_two |= without_lowest(spare);
    crowds.rows.open[row] += open;
    crowds.rows.paired[row] |= paired;
    crowds.columns.open[column] += open;
    crowds.columns.paired[column] |= paired;
  }
  return crowds;
}

template <class V>
NONAGRID_INLINE V open_points(const Crowds<V>& crowds) {
  return crowds.rows.open[0] + crowds.rows.open[1] + crowds.rows.open[2];
}

// Zero if a whole stuck grid, with these totals, has exactly two solutions: up to six open cells of
// two candidates each can only be one rectangle or loop, which can be filled either way round.
template <class V>
NONAGRID_INLINE V more_than_a_loop(V beyond_two, V open) {
  return beyond_two | minus_to_zero(open, splat<V>(6 * kPoint));
}

template <class V>
NONAGRID_INLINE Crowd<V> merge(const Crowd<V>& a, const Crowd<V>& b) {
  Crowd<V> both;
  NONAGRID_EACH(i, 3) {
    both.open[i] = a.open[i] + b.open[i];
    both.paired[i] = a.paired[i] | b.paired[i];
  }
  return both;
}

// A cell gains a point for each open peer. It loses many for a third and a fourth candidate, and a
// few unless its digits would settle two-candidate cells in other boxes, whose crowds are `rows`
// and `columns`.
template <class V>
NONAGRID_INLINE V best_score(const Box<V>& box, const Crowds<V>& own, const Crowd<V>& rows,
                             const Crowd<V>& columns, V box_name) {
  const V in_box = open_points(own) + box_name;
  Triads<V> best{};
  NONAGRID_EACH(row, 3) NONAGRID_EACH(column, 3) {
    const V candidates = box[3 * row + column];
    const V spare = without_lowest(candidates), beyond_two = without_lowest(spare);
    V score = (in_box + rows.open[row] + splat<V>(80 * kPoint + 3 * row)) +
              (columns.open[column] + splat<V>(column));
    const auto lose = [&](V test, int points) {
      score = minus_if_any(test, score, splat<V>(points * kPoint));
    };
    lose(beyond_two, 32);
    lose(without_lowest(beyond_two), 32);
    lose(but_neither(candidates, rows.paired[row], columns.paired[column]), 3);
    best[row] = max(best[row], if_any(spare, score));
  }
  return max(max(best[0], best[1]), best[2]);
}

}  // namespace nonagrid::classic::NONAGRID_ISA
