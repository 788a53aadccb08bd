// Depth-first search of one grid: propagate, guess a cell's lowest digit, and on failure go on
// without it.
#pragma once

#include "classic/board.hpp"
#include "classic/choice.hpp"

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

// These two give a cell's name.
NONAGRID_INLINE int best_open_cell(const Board& board) {
  const Crowds<Boxes> own = crowds_of(board);
  const Crowd<Boxes> rows = merge(along_band<1>(own.rows), along_band<2>(own.rows));
  const Crowd<Boxes> columns = merge(along_stack<1>(own.columns), along_stack<2>(own.columns));
  return greatest(best_score(board, own, rows, columns, box_names())) % kPoint;
}

NONAGRID_INLINE int first_open_cell(const Board& board) {
  Boxes best{};
  NONAGRID_EACH(position, 9) {
    const Boxes score = per_box(
        [&](int box) { return (81 - cell_in(box, position)) * kPoint + 16 * box + position; });
    best = max(best, if_any(without_lowest(board[position]), score));
  }
  return greatest(best) % kPoint;
}

// Parts two copies of a board: `with` gets the named cell's lowest digit, and `without` loses it.
NONAGRID_INLINE void split(int name, Board& with, Board& without) {
  const int position = name % 16;
  const Boxes cell = with[position], rest = without_lowest(cell);
  const Boxes other_boxes = box_names() ^ splat<Boxes>(name - position);
  with[position] = if_zero(other_boxes, cell ^ rest, cell);
  without[position] = if_zero(other_boxes, rest, cell);
}

// Each guess settles a cell, so there are at most 81 untried boards below the present one.
using BoardStack = std::array<Board, 82>;

// Searches `stack[0]`, and returns how many of the `backtracks` are left.
template <Order GuessOrder>
[[gnu::noinline]] std::uint64_t dive(BoardStack& stack, Search& search, std::uint64_t backtracks) {
  for (Board* top = stack.data();;) {
    Board board;
    Triads<Boxes> rows, columns;
    copy(board, *top);
    const Standing standing = propagate(board, rows, columns);
    if (standing == Standing::stuck) {
      copy(top[0], board);
      copy(top[1], board);
      split(GuessOrder == Order::reading ? first_open_cell(board) : best_open_cell(board), top[1],
            top[0]);
      top++;
      search.tally.guesses++;
      continue;
    }
    if (standing == Standing::solved) {
      write_digits(board, search.solution);
      if (search.visitor != nullptr) search.visit_solution();
      if (++search.tally.solutions >= search.limit) return 0;
    }
    if (--backtracks == 0) {
      for (const Board* left = stack.data(); left != top; left++) search.push({masks_of(*left)});
      return 0;
    }
    if (top == stack.data()) return backtracks;
    top--;
  }
}

template <class Start>
NONAGRID_INLINE std::uint64_t dive_from(const Start& start, Search& search,
                                        std::uint64_t backtracks) {
  BoardStack stack;
  copy(stack[0], board_of(start));
  return search.order == Order::reading ? dive<Order::reading>(stack, search, backtracks)
                                        : dive<Order::quickest>(stack, search, backtracks);
}

}  // namespace nonagrid::classic::NONAGRID_ISA
