// Where to guess: among the cells with the fewest candidates, in the one that should settle the
// most others. Like the rules, this speaks of one box and its neighbours, whatever the lanes are.
#pragma once

#include "engine/classic/kernel.hpp"
#include "engine/classic/rules.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

// A score carries its cell's code in the low byte, so that taking the maximum also finds the cell.
// A settled cell scores 0.
//
//     | points: 8 bits | box: 4 bits | position in the box: 4 bits |
inline constexpr std::uint16_t kPoint = 0x100;
inline constexpr int kCodesPerBox = 16;

constexpr Cell cell_of_code(int code) { return cell_in(code / kCodesPerBox, code % kCodesPerBox); }

// A cell gains a point for each open peer. Its third and fourth candidates each cost more than its
// 20 peers can earn. The cost of having no digit in common with a two-candidate peer in another
// box, which a guess might then settle, only breaks near ties.
inline constexpr int kExtraCandidateCost = 32, kUnpairedCost = 3;
inline constexpr int kStartingPoints = 80;
static_assert(kStartingPoints > 2 * kExtraCandidateCost + kUnpairedCost, "an open cell scores");

// The open cells of each triad along one axis.
template <class V>
struct OpenCells {
  Triads<V> open;    // a point for each such cell
  Triads<V> paired;  // the digits of those with two candidates
};

template <class V>
struct BoxOpenCells {
  OpenCells<V> rows, columns;
  // Zero if no cell has more than two candidates. When that holds for a whole stuck grid, each
  // digit has two places in each house, and changing every open cell of a solution gives another.
  // A count then searches only one branch of a guess, and doubles what it finds.
  V beyond_two;
};

template <class V>
NONAGRID_INLINE BoxOpenCells<V> open_cells_of(const Box<V>& box) {
  BoxOpenCells<V> cells{};
  NONAGRID_EACH(row, 3) NONAGRID_EACH(column, 3) {
    const V candidates = box[3 * row + column];
    const V spare = without_lowest(candidates);
    const V open = if_any(spare, splat<V>(kPoint));
    // A settled digit slips in too, but no peer has it as a candidate.
    const V paired = if_zero(without_lowest(spare), candidates, V{});
    cells.beyond_two |= without_lowest(spare);
    cells.rows.open[row] += open;
    cells.rows.paired[row] |= paired;
    cells.columns.open[column] += open;
    cells.columns.paired[column] |= paired;
  }
  return cells;
}

template <class V>
NONAGRID_INLINE V open_points(const BoxOpenCells<V>& cells) {
  return cells.rows.open[0] + cells.rows.open[1] + cells.rows.open[2];
}

// Zero if a whole stuck grid, with these totals, has exactly two solutions. Open cells of two
// candidates form loops, each of which can be filled either way round. The smallest loop is a
// rectangle, so up to six cells can only be one loop.
template <class V>
NONAGRID_INLINE V unless_one_loop(V beyond_two, V open) {
  constexpr int kMostCellsOfOneLoop = 6;
  return beyond_two | minus_to_zero(open, splat<V>(kMostCellsOfOneLoop * kPoint));
}

template <class V>
NONAGRID_INLINE OpenCells<V> merge(const OpenCells<V>& a, const OpenCells<V>& b) {
  OpenCells<V> both;
  NONAGRID_EACH(i, 3) {
    both.open[i] = a.open[i] + b.open[i];
    both.paired[i] = a.paired[i] | b.paired[i];
  }
  return both;
}

// The best score of a box's cells. `rows` and `columns` are the open cells in the rest of its band
// and of its stack.
template <class V>
NONAGRID_INLINE V best_score(const Box<V>& box, const BoxOpenCells<V>& own,
                             const OpenCells<V>& rows, const OpenCells<V>& columns, V box_code) {
  const V in_box = open_points(own) + box_code;
  Triads<V> best{};
  NONAGRID_EACH(row, 3) NONAGRID_EACH(column, 3) {
    const V candidates = box[3 * row + column];
    const V spare = without_lowest(candidates), beyond_two = without_lowest(spare);
    V score = (in_box + rows.open[row] + splat<V>(kStartingPoints * kPoint + 3 * row)) +
              (columns.open[column] + splat<V>(column));
    const auto lose = [&](V test, int points) {
      score = minus_if_any(test, score, splat<V>(points * kPoint));
    };
    lose(beyond_two, kExtraCandidateCost);
    lose(without_lowest(beyond_two), kExtraCandidateCost);
    lose(but_neither(candidates, rows.paired[row], columns.paired[column]), kUnpairedCost);
    best[row] = max(best[row], if_any(spare, score));
  }
  return max(max(best[0], best[1]), best[2]);
}

}  // namespace nonagrid::classic::NONAGRID_ISA
