// Transposing a square matrix whose rows are the widest vectors.
#pragma once

#include <bit>

#include "engine/simd/vector.hpp"

namespace nonagrid::simd::NONAGRID_ISA {

inline constexpr int kLanes = kLanesOf<Widest>;
inline constexpr int kTiles = kLanes / 8;

// Within every eight lanes, takes from `a` and `b` in turn, out of their first or second `Half`:
// abcdefgh and stuvwxyz give asbtcudv or ewfxgyhz.
template <int Half>
NONAGRID_INLINE Widest zip_lanes(Widest a, Widest b) {
  return shuffle(
      a, b, [](int lane) { return lane / 8 * 8 + Half * 4 + lane % 8 / 2 + lane % 2 * kLanes; });
}

// The even or the odd runs of eight lanes: those of `a`, then those of `b`.
template <int Parity>
NONAGRID_INLINE Widest unzip_runs(Widest a, Widest b) {
  using Words = VectorOf<std::uint64_t, sizeof(Widest)>;
  return (Widest)shuffle((Words)a, (Words)b,
                         [](int word) { return word / 2 * 4 + Parity * 2 + word % 2; });
}

// Transposes each 8x8 tile within itself. A square of 2^n rows takes n perfect shuffles.
NONAGRID_INLINE void transpose_each_tile(std::array<Widest, 8>& rows) {
  NONAGRID_EACH(step, 3) {
    std::array<Widest, 8> next;
    NONAGRID_EACH(i, 4) {
      next[2 * i] = zip_lanes<0>(rows[i], rows[i + 4]);
      next[2 * i + 1] = zip_lanes<1>(rows[i], rows[i + 4]);
    }
    copy(rows, next);
  }
}

// Transposes a square whose elements are runs of eight lanes, by the inverse shuffles.
NONAGRID_INLINE void transpose_runs(std::array<Widest, kTiles>& rows) {
  constexpr int kSteps = std::countr_zero(unsigned{kTiles});
  NONAGRID_EACH(step, kSteps) {
    std::array<Widest, kTiles> next;
    NONAGRID_EACH(i, kTiles / 2) {
      next[i] = unzip_runs<0>(rows[2 * i], rows[2 * i + 1]);
      next[i + kTiles / 2] = unzip_runs<1>(rows[2 * i], rows[2 * i + 1]);
    }
    copy(rows, next);
  }
}

// Takes row i from `read(i)` and gives column i to `write(i, column)`. It moves 8x8 tiles whole and
// then transposes each, because shuffles within 128 bits are the cheap ones.
template <class Read, class Write>
NONAGRID_INLINE void transpose(Read read, Write write) {
  std::array<std::array<Widest, 8>, kTiles> tiles;
  NONAGRID_EACH(i, 8) {
    std::array<Widest, kTiles> rows;
    NONAGRID_EACH(tile, kTiles) rows[tile] = read(8 * tile + i);
    transpose_runs(rows);
    NONAGRID_EACH(tile, kTiles) tiles[tile][i] = rows[tile];
  }
  NONAGRID_EACH(tile, kTiles) {
    transpose_each_tile(tiles[tile]);
    NONAGRID_EACH(i, 8) write(8 * tile + i, tiles[tile][i]);
  }
}

}  // namespace nonagrid::simd::NONAGRID_ISA
