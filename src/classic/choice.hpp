// Where to guess: in the cell with the fewest candidates whose guess should go furthest. Like the
// rules, this speaks of one box and its neighbours, whatever the lanes are.
#pragma once

#include "classic/kernel.hpp"
#include "classic/rules.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

// A score is a number of points with the cell's name in its low bits, so the best score names the
// best cell. A settled cell scores 0.
inline constexpr std::uint16_t kPoint = 0x100;
inline constexpr std::uint16_t kAtMostThreeCandidates = 32 * kPoint;
inline constexpr std::uint16_t kTwoCandidates = 64 * kPoint;

// A cell's name is 16 * box + position.
constexpr Cell cell_named(int name) { return cell_in(name / 16, name % 16); }

template <class V>
NONAGRID_INLINE V bonus_if_zero(V test, std::uint16_t bonus) {
  return if_zero(test, splat<V>(bonus), V{});
}

// The open cells of each triad along one axis.
template <class V>
struct Crowd {
  Triads<V> open;    // a point for each
  Triads<V> paired;  // the digits of those with two candidates
};

template <class V>
struct Crowds {
  Crowd<V> rows, columns;
  V beyond_two;  // not zero if some cell has three candidates or more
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
NONAGRID_INLINE Crowd<V> merge(const Crowd<V>& a, const Crowd<V>& b) {
  Crowd<V> both;
  NONAGRID_EACH(i, 3) {
    both.open[i] = a.open[i] + b.open[i];
    both.paired[i] = a.paired[i] | b.paired[i];
  }
  return both;
}

// A cell gets a point for each open peer, and more if its digits would settle two-candidate cells
// in other boxes. `rows` and `columns` are the crowds there.
template <class V>
NONAGRID_INLINE V best_score(const Box<V>& box, const Crowds<V>& own, const Crowd<V>& rows,
                             const Crowd<V>& columns, V box_name) {
  const V shared = own.rows.open[0] + own.rows.open[1] + own.rows.open[2] + box_name;
  Triads<V> best{};
  NONAGRID_EACH(row, 3) NONAGRID_EACH(column, 3) {
    const V candidates = box[3 * row + column];
    const V spare = without_lowest(candidates);
    const V beyond_two = without_lowest(spare);
    const V in_row = rows.paired[row], in_column = columns.paired[column];
    const V row_score = shared + rows.open[row] + splat<V>(3 * row);
    V score = row_score + (columns.open[column] + splat<V>(column));
    score += bonus_if_zero(beyond_two, kTwoCandidates) +
             bonus_if_zero(without_lowest(beyond_two), kAtMostThreeCandidates);
    score += bonus_if_zero(candidates & ~(in_row | in_column), 3 * kPoint) +
             if_any(candidates & in_row & in_column, splat<V>(2 * kPoint));
    best[row] = max(best[row], if_any(spare, score));
  }
  return max(max(best[0], best[1]), best[2]);
}

}  // namespace nonagrid::classic::NONAGRID_ISA
