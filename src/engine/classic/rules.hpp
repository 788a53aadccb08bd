// The rules of Sudoku as branch-free operations on digit sets; docs/kernel.md derives them.
//
// A *triad* is the three cells that a box shares with a row or column. Each round takes three
// steps:
//
//     cells --room_in--> room in each triad --match--> what may lie there --narrow--> cells
//                                               ^
//                    the room in the other two boxes of the band, or of the stack
//
// Naked singles, hidden singles, pointing and claiming all follow. That is more work for each round
// than following up only what has changed, but it needs no queue and mispredicts no branch.
//
// The rules speak of one box and its neighbours. `V` is a vector of 9-bit digit sets, whose lanes
// may be the nine boxes of one grid (single/), or one box of many grids (lanes/).
//
// Reasoning on triads and on the permutations of a band is Tom Dillon's idea (tdoku), after the
// band tables of JCZSolve.
#pragma once

#include "engine/simd/vector.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

using namespace simd::NONAGRID_ISA;

inline constexpr std::uint16_t kAllDigits = 0x1ff;

// One digit set for each of a box's three rows, or for each of its three columns.
template <class V>
using Triads = std::array<V, 3>;

// One digit set for each cell of a box, in reading order.
template <class V>
using Box = std::array<V, 9>;

template <class V>
NONAGRID_INLINE V without_lowest(V digits) {
  return digits & (digits - splat<V>(1));
}

// The set itself if it has one digit, else nothing. With `low` the lowest bit of x, the difference
// below is 2 * low - x: that is x for a single digit, and negative for more.
template <class V>
NONAGRID_INLINE V if_single(V digits) {
  const V less = digits - splat<V>(1);
  return minus_to_zero(digits ^ less, less);
}

template <class V>
NONAGRID_INLINE V all_three(const Triads<V>& triads) {
  return triads[0] | triads[1] | triads[2];
}

// Those of `digits` that are in neither of the other two triads.
template <class V>
NONAGRID_INLINE V only_in(V digits, const Triads<V>& triads, int i) {
  return but_neither(digits, triads[(i + 1) % 3], triads[(i + 2) % 3]);
}

// What a box tells its neighbours: the digits that it has room for in each triad.
template <class V>
struct Room {
  Triads<V> rows, columns;
  V placed;  // the digits that some cell of the box is down to
};

// A triad has room for its cells' candidates, but not for a digit placed elsewhere in the box. The
// placed digits are read from `settled`, which is the box itself or an earlier state of it.
template <class V>
NONAGRID_INLINE Room<V> room_in(const Box<V>& box, const Box<V>& settled) {
  Room<V> room{};
  Triads<V> placed_in_row{}, placed_in_column{};
  NONAGRID_EACH(row, 3) NONAGRID_EACH(column, 3) {
    const V candidates = box[3 * row + column];
    const V single = if_single(settled[3 * row + column]);
    room.rows[row] |= candidates;
    room.columns[column] |= candidates;
    placed_in_row[row] |= single;
    placed_in_column[column] |= single;
  }
  NONAGRID_EACH(i, 3) {
    room.rows[i] = only_in(room.rows[i], placed_in_row, i);
    room.columns[i] = only_in(room.columns[i], placed_in_column, i);
  }
  room.placed = all_three(placed_in_row);
  return room;
}

// The digits that *may* lie in each triad. A digit takes one triad in each box of a band, no two
// in the same line, so it may lie in one only if the other two boxes can take the other two lines:
//
//              own  next  last
//     line 0    x    .     .
//     line 1    .    a     b        x needs both of a, or both of b
//     line 2    .    b     a
template <class V>
NONAGRID_INLINE Triads<V> match(const Triads<V>& own, const Triads<V>& next,
                                const Triads<V>& last) {
  Triads<V> may;
  NONAGRID_EACH(i, 3) {
    const int j = (i + 1) % 3, k = (i + 2) % 3;
    may[i] = own[i] & ((next[j] & last[k]) | (next[k] & last[j]));
  }
  return may;
}

// The digits that *must* lie in each triad, since they may lie in no other of the box.
template <class V>
NONAGRID_INLINE Triads<V> must_of(const Triads<V>& may) {
  Triads<V> must;
  NONAGRID_EACH(i, 3) must[i] = only_in(may[i], may, i);
  return must;
}

// A cell keeps what may lie in both of its triads, and is settled by a digit that must. Returns the
// box as it was between those two steps.
template <class V>
NONAGRID_INLINE Box<V> narrow(Box<V>& box, const Triads<V>& rows, const Triads<V>& columns) {
  const Triads<V> row_must = must_of(rows), column_must = must_of(columns);
  Box<V> kept;
  NONAGRID_EACH(row, 3) NONAGRID_EACH(column, 3) {
    const int i = 3 * row + column;
    kept[i] = box[i] & rows[row] & columns[column];
    const V hidden_single = box[i] & row_must[row] & column_must[column];
    box[i] = if_zero(hidden_single, kept[i], hidden_single);
  }
  return kept;
}

// A triad holds exactly three digits. So if three must lie in it no other may, and if only three
// may they lie nowhere else in the box. This seldom applies, so only `propagate_fully` uses it.
template <class V>
NONAGRID_INLINE Triads<V> count_to_three(const Triads<V>& may) {
  const Triads<V> must = must_of(may);
  Triads<V> kept, claimed;
  NONAGRID_EACH(i, 3) {
    const V must_beyond_two = without_lowest(without_lowest(must[i]));
    const V may_beyond_two = without_lowest(without_lowest(may[i]));
    kept[i] = if_zero(must_beyond_two, if_any(may_beyond_two, may[i]),
                      if_zero(without_lowest(must_beyond_two), must[i], V{}));
    claimed[i] = if_zero(without_lowest(may_beyond_two), may[i], V{});
  }
  NONAGRID_EACH(i, 3) kept[i] = only_in(kept[i], claimed, i);
  return kept;
}

// Not zero if the box has no place left for some digit.
template <class V>
NONAGRID_INLINE V unplaceable_digits(const Triads<V>& rows, const Triads<V>& columns) {
  return (all_three(rows) & all_three(columns)) ^ splat<V>(kAllDigits);
}

// Zero if the box has a cell with no candidate left.
template <class V>
NONAGRID_INLINE V least_cell(const Box<V>& box) {
  const auto least_in_row = [&](int i) { return min(min(box[i], box[i + 1]), box[i + 2]); };
  return min(min(least_in_row(0), least_in_row(3)), least_in_row(6));
}

// Digits only ever leave a triad, so this changes whenever one of them does.
template <class V>
NONAGRID_INLINE V checksum(const Triads<V>& rows, const Triads<V>& columns) {
  return (rows[0] + rows[1]) + (rows[2] + columns[0]) + (columns[1] + columns[2]);
}

// A digit as a set. 0 gives every digit, and a number past 9 none, which makes the grid unsolvable.
template <class V>
NONAGRID_INLINE V candidates_of(V number) {
  const V digit = min(number, splat<V>(10));
  constexpr Bytes16 kLowByte = {0xff, 1, 2, 4, 8, 16, 32, 64, 128, 0};
  constexpr Bytes16 kHighByte = {1, 0, 0, 0, 0, 0, 0, 0, 0, 1};
  return (look_up(kLowByte, digit) & 0xff) | look_up(kHighByte, digit) << 8;
}

// The digit in a set of one. Multiplying by a de Bruijn sequence leaves different top bits for
// each digit.
template <class V>
NONAGRID_INLINE V digit_of(V single) {
  constexpr std::uint16_t kDeBruijn = 0b0001'0011'0101'1110;
  constexpr Bytes16 kDigit = {0, 1, 2, 5, 3, 9, 6, 0, 0, 4, 8, 0, 0, 7};
  return look_up(kDigit, single * kDeBruijn >> 12);
}

}  // namespace nonagrid::classic::NONAGRID_ISA
