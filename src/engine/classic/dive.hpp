// Depth-first search of one grid: propagate, guess a cell's lowest digit, and on failure go on
// without it.
#pragma once

#include "engine/classic/board.hpp"
#include "engine/classic/choice.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

NONAGRID_INLINE Boxes box_names() {
  return per_box([](int box) { return 16 * box; });
}

template <int Steps>
NONAGRID_INLINE Crowd<Boxes> along_band(const Crowd<Boxes>& crowd) {
  return {along_band<Steps>(crowd.open), along_band<Steps>(crowd.paired)};
}

template <int Steps>
NONAGRID_INLINE Crowd<Boxes> along_stack(const Crowd<Boxes>& crowd) {
  return {along_stack<Steps>(crowd.open), along_stack<Steps>(crowd.paired)};
}

struct Choice {
  int name;
  bool only_pairs = false;  // no cell has more than two candidates
  bool twofold = false;     // the grid has two solutions
};

NONAGRID_INLINE Choice best_open_cell(const Board& board) {
  const Crowds<Boxes> own = crowds_of(board);
  const Crowd<Boxes> rows = merge(along_band<1>(own.rows), along_band<2>(own.rows));
  const Crowd<Boxes> columns = merge(along_stack<1>(own.columns), along_stack<2>(own.columns));
  const Boxes scores = best_score(board, own, rows, columns, box_names());
  const Boxes in_band = open_points(own) + rows.open[0] + rows.open[1] + rows.open[2];
  const Boxes open = in_band + along_stack<1>(in_band) + along_stack<2>(in_band);
  return {greatest(scores) % kPoint, !any(own.beyond_two),
          !any(more_than_a_loop(own.beyond_two, open))};
}

NONAGRID_INLINE Choice first_open_cell(const Board& board) {
  Boxes scores{};
  NONAGRID_EACH(position, 9) {
    const Boxes score = per_box(
        [&](int box) { return (81 - cell_in(box, position)) * kPoint + 16 * box + position; });
    scores = max(scores, if_any(without_lowest(board[position]), score));
  }
  return {greatest(scores) % kPoint};
}

// Parts two copies of a board: `with` gets the named cell's lowest digit, and `without` loses it.
NONAGRID_INLINE void split(int name, Board& with, Board& without) {
  const int position = name % 16;
  const Boxes cell = with[position], rest = without_lowest(cell);
  const Boxes other_boxes = box_names() ^ splat<Boxes>(name - position);
  with[position] = if_zero(other_boxes, cell ^ rest, cell);
  without[position] = if_zero(other_boxes, rest, cell);
}

struct Level {
  Board board;
  std::uint16_t doublings;
};

// Each guess settles a cell, so there are at most 81 untried boards below the present one.
using Levels = std::array<Level, 82>;

// Searches `levels[0]`, and returns how many of the `backtracks` are left.
template <Order GuessOrder>
[[gnu::noinline]] std::uint64_t dive(Levels& levels, Search& search, std::uint64_t backtracks) {
  const bool only_counts = search.visitor == nullptr && search.limit > 1;
  for (Level* top = levels.data();;) {
    Board board;
    Triads<Boxes> rows, columns;
    copy(board, top->board);
    const Standing standing = propagate(board, rows, columns);
    if (standing == Standing::stuck) {
      copy(top[0].board, board);
      copy(top[1].board, board);
      const Choice choice =
          GuessOrder == Order::reading ? first_open_cell(board) : best_open_cell(board);
      if (!(choice.twofold && only_counts)) {
        split(choice.name, top[1].board, top[0].board);
        const int doubled = choice.only_pairs && only_counts ? 1 : 0;
        top[0].doublings += doubled;
        top[1].doublings = top[0].doublings;
        top += 1 - doubled;
        search.tally.guesses++;
        continue;
      }
      search.tally.solutions += std::uint64_t{2} << top->doublings;
    } else if (standing == Standing::solved) {
      write_digits(board, search.solution);
      if (search.visitor != nullptr) search.visit_solution();
      search.tally.solutions += std::uint64_t{1} << top->doublings;
    }
    if (search.tally.solutions >= search.limit) return 0;
    if (top == levels.data()) return backtracks - 1;
    if (--backtracks == 0) {
      for (const Level* left = levels.data(); left != top; left++) {
        search.push({masks_of(left->board), left->doublings});
      }
      return 0;
    }
    top--;
  }
}

NONAGRID_INLINE std::uint64_t dive_from(const Board& board, std::uint16_t doublings, Search& search,
                                        std::uint64_t backtracks) {
  Levels levels;
  copy(levels[0].board, board);
  levels[0].doublings = doublings;
  return search.order == Order::reading ? dive<Order::reading>(levels, search, backtracks)
                                        : dive<Order::quickest>(levels, search, backtracks);
}

}  // namespace nonagrid::classic::NONAGRID_ISA
