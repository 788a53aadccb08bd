// One grid in nine vectors: a vector for each position within a box, and a lane for each box. A
// sweep applies every rule to the whole grid at once.
#pragma once

#include "engine/classic/boxes.hpp"
#include "engine/classic/kernel.hpp"
#include "engine/classic/rules.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

using Board = Box<Boxes>;

template <int Steps>
NONAGRID_INLINE Triads<Boxes> along_band(const Triads<Boxes>& t) {
  return {along_band<Steps>(t[0]), along_band<Steps>(t[1]), along_band<Steps>(t[2])};
}

template <int Steps>
NONAGRID_INLINE Triads<Boxes> along_stack(const Triads<Boxes>& t) {
  return {along_stack<Steps>(t[0]), along_stack<Steps>(t[1]), along_stack<Steps>(t[2])};
}

// Sweeps until the rules have nothing more to say. `rows` and `columns` are left with the digits
// that may lie in each triad.
NONAGRID_INLINE Standing propagate(Board& board, Triads<Boxes>& rows, Triads<Boxes>& columns) {
  Offer<Boxes> own = offer_of(board, board);
  for (Boxes before{};;) {
    columns = match(own.columns, along_stack<1>(own.columns), along_stack<2>(own.columns));
    rows = match(own.rows, along_band<1>(own.rows), along_band<2>(own.rows));
    const Boxes has_empty_cell = minus_to_zero(splat<Boxes>(1), least_cell(board));
    if (any(has_empty_cell | homeless_digits(rows, columns))) return Standing::dead;
    if (!any(own.placed ^ splat<Boxes>(kAllDigits))) return Standing::solved;
    const Boxes after = checksum(rows, columns);
    if (!any(after ^ before)) return Standing::stuck;
    before = after;
    // A hidden single has left the other triads already, so the offer need not wait for it.
    const Board kept = narrow(board, rows, columns);
    own = offer_of(board, kept);
  }
}

NONAGRID_INLINE Board board_of(const Cells& cells) {
  Board board;
  NONAGRID_EACH(position, 9) {
    // Eight bytes span a position's three cells in one band. The last band's start a byte early,
    // so as to end within the grid.
    const Digit* first = cells.data() + cell_in(0, position);
    const Boxes bands = from_bands(load<std::uint64_t>(first), load<std::uint64_t>(first + 27),
                                   load<std::uint64_t>(first + 53) >> 8);
    const auto every_third = []<class V>(V bytes) {
      const auto source = [](int byte) { return byte / 8 * 8 + byte % 8 / 2 % 3 * 3; };
      return candidates_of((V)shuffle((BytesOf<V>)bytes, (BytesOf<V>)bytes, source) & 0xff);
    };
    board[position] = by_halves(every_third, bands);
  }
  return board;
}

inline Board board_of(const CandidateMasks& masks) {
  Board board;
  NONAGRID_EACH(position, 9) {
    board[position] = per_box([&](int box) { return masks[cell_in(box, position)]; });
  }
  return board;
}

inline CandidateMasks masks_of(const Board& board) {
  CandidateMasks masks;
  NONAGRID_EACH(position, 9) NONAGRID_EACH(box, 9) {
    masks[cell_in(box, position)] = lane_of(board[position], box);
  }
  return masks;
}

// For a solved board.
NONAGRID_INLINE void write_digits(const Board& board, Cells& cells) {
  NONAGRID_EACH(row, 3) {
    const auto digits = [](auto single) { return digit_of(single); };
    const auto both = [](auto low, auto high) { return digit_of(low) | digit_of(high) << 8; };
    const Boxes left = by_halves(both, board[3 * row], board[3 * row + 1]);
    const Boxes right = by_halves(digits, board[3 * row + 2]);
    NONAGRID_EACH(band, 3) {
      const auto half = [&](Boxes x) { return (Words2)(band < 2 ? low_half(x) : high_half(x)); };
      const auto mixed = (Bytes16)Words2{half(left)[band % 2], half(right)[band % 2]};
      const auto source = [](int i) { return i % 9 / 3 * 2 + (i % 3 == 2 ? 8 : i % 3); };
      const Bytes16 line = shuffle(mixed, mixed, source);
      std::memcpy(&cells[27 * band + 9 * row], &line, 9);
    }
  }
}

}  // namespace nonagrid::classic::NONAGRID_ISA
