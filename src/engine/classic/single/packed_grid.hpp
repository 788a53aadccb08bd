// One grid in nine vectors: a vector for each position within a box, and a lane for each box.
//
//     a b c | a b c | a b c      Vector a holds the top left cell of every box, b the next, ...
//     d e f | d e f | d e f      So a box's own cells meet by plain ORs and ANDs, in all nine boxes
//     g h i | g h i | g h i      at once, and only its neighbours' triads need a shuffle.
//
// The whole grid stays in registers, at the price of using 9 lanes in 16.
#pragma once

#include "engine/classic/kernel.hpp"
#include "engine/classic/rules.hpp"
#include "engine/classic/single/boxes.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

using PackedGrid = Box<Boxes>;

template <Along Way>
NONAGRID_INLINE Triads<Boxes> match(const Triads<Boxes>& own) {
  return match(own, neighbour<Way, 1>(own), neighbour<Way, 2>(own));
}

// Applies the rules until they change nothing. `rows` and `columns` are left with the digits
// that may lie in each triad.
NONAGRID_INLINE Standing propagate(PackedGrid& grid, Triads<Boxes>& rows, Triads<Boxes>& columns) {
  Room<Boxes> own = room_in(grid, grid);
  for (Boxes before{};;) {
    columns = match<Along::stack>(own.columns);
    rows = match<Along::band>(own.rows);
    const Boxes has_empty_cell = minus_to_zero(splat<Boxes>(1), least_cell(grid));
    if (any(has_empty_cell | unplaceable_digits(rows, columns))) return Standing::dead;
    if (!any(own.placed ^ splat<Boxes>(kAllDigits))) return Standing::solved;
    const Boxes after = checksum(rows, columns);
    if (!any(after ^ before)) return Standing::stuck;
    before = after;
    // A hidden single is in no other triad of its box already, so `room_in` need not see it as
    // placed. Reading the state from before it lets the CPU overlap the two steps.
    const PackedGrid kept = narrow(grid, rows, columns);
    own = room_in(grid, kept);
  }
}

NONAGRID_INLINE PackedGrid pack(const Cells& cells) {
  PackedGrid grid;
  NONAGRID_EACH(position, 9) {
    // Eight bytes span a position's three cells in one band. The last band's start a byte early,
    // so as to end within the grid.
    const Digit* first = cells.data() + cell_in(0, position);
    const Boxes bands = from_quarters(load<std::uint64_t>(first), load<std::uint64_t>(first + 27),
                                      load<std::uint64_t>(first + 53) >> 8);
    const auto every_third = []<class V>(V bytes) {
      const auto source = [](int byte) { return byte / 8 * 8 + byte % 8 / 2 % 3 * 3; };
      return candidates_of((V)shuffle((BytesOf<V>)bytes, (BytesOf<V>)bytes, source) & 0xff);
    };
    grid[position] = by_halves(every_third, bands);
  }
  return grid;
}

inline PackedGrid pack(const CandidateMasks& masks) {
  PackedGrid grid;
  NONAGRID_EACH(position, 9) {
    grid[position] = per_box([&](int box) { return masks[cell_in(box, position)]; });
  }
  return grid;
}

inline CandidateMasks masks_of(const PackedGrid& grid) {
  CandidateMasks masks;
  NONAGRID_EACH(position, 9) NONAGRID_EACH(box, 9) {
    masks[cell_in(box, position)] = lane_of(grid[position], box);
  }
  return masks;
}

// For a solved grid.
NONAGRID_INLINE void write_digits(const PackedGrid& grid, Cells& cells) {
  NONAGRID_EACH(row, 3) {
    const auto digits = [](auto single) { return digit_of(single); };
    const auto both = [](auto low, auto high) { return digit_of(low) | digit_of(high) << 8; };
    const Boxes left = by_halves(both, grid[3 * row], grid[3 * row + 1]);
    const Boxes right = by_halves(digits, grid[3 * row + 2]);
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
