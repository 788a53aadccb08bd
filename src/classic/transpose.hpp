// Transposing a square matrix whose rows are the widest vectors.
#pragma once

#include <bit>

#include "classic/vector.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

inline constexpr int kLanes = kLanesOf<Widest>;

// Within every `Span` lanes, deals runs of `Run` lanes from `a` and `b` in turn, out of their first
// or second `Half`. With runs of 1 in a span of 4, abcd and wxyz give awbx or cydz.
template <int Run, int Span, int Half>
NONAGRID_INLINE Widest interleave(Widest a, Widest b) {
  return shuffle(a, b, [](int lane) {
    const int run = lane % Span / Run;
    return lane / Span * Span + Half * Span / 2 + run / 2 * Run + lane % Run + run % 2 * kLanes;
  });
}

// Transposes each square of `Count` rows by `Count` runs, as log2(Count) perfect shuffles.
template <int Run, std::size_t Count>
NONAGRID_INLINE void transpose_runs(std::array<Widest, Count>& rows) {
  constexpr int kCount = Count, kSteps = std::countr_zero(Count);
  NONAGRID_EACH(step, kSteps) {
    std::array<Widest, Count> next;
    NONAGRID_EACH(i, kCount / 2) {
      next[2 * i] = interleave<Run, Run * kCount, 0>(rows[i], rows[i + kCount / 2]);
      next[2 * i + 1] = interleave<Run, Run * kCount, 1>(rows[i], rows[i + kCount / 2]);
    }
    NONAGRID_EACH(i, kCount) rows[i] = next[i];
  }
}

// Takes row i from `read(i)` and gives column i to `write(i, column)`. It moves 8x8 tiles whole and
// then transposes each, because shuffles within 128 bits are the cheap ones.
template <class Read, class Write>
NONAGRID_INLINE void transpose(Read read, Write write) {
  constexpr int kTiles = kLanes / 8;
  std::array<std::array<Widest, 8>, kTiles> tiles;
  NONAGRID_EACH(i, 8) {
    std::array<Widest, kTiles> rows;
    NONAGRID_EACH(tile, kTiles) rows[tile] = read(8 * tile + i);
    transpose_runs<8>(rows);
    NONAGRID_EACH(tile, kTiles) tiles[tile][i] = rows[tile];
  }
  NONAGRID_EACH(tile, kTiles) {
    transpose_runs<1>(tiles[tile]);
    NONAGRID_EACH(i, 8) write(8 * tile + i, tiles[tile][i]);
  }
}

}  // namespace nonagrid::classic::NONAGRID_ISA
