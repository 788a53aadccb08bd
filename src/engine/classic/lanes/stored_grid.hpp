// A grid on a lane's stack: its candidates in reading order, as a few whole vectors, so that a
// guess copies it in a few instructions.
#pragma once

#include "engine/classic/kernel.hpp"
#include "engine/classic/rules.hpp"
#include "engine/simd/transpose.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

inline constexpr int kParts = (81 + kLanes - 1) / kLanes;

using StoredGrid = std::array<Widest, kParts>;

// The last part overlaps the one before, so that a grid is read and written without overrunning it.
// Of a cell that is in both, only the earlier copy counts. With 32 lanes:
//
//     part 0: cells 0 to 31     part 1: cells 32 to 63     part 2: cells 49 to 80
constexpr Cell first_cell_of(int part) { return part < kParts - 1 ? part * kLanes : 81 - kLanes; }

// Where a cell is among a grid's lanes.
constexpr int slot_of(Cell cell) {
  return cell < (kParts - 1) * kLanes ? cell : cell + kParts * kLanes - 81;
}

NONAGRID_INLINE void fill(StoredGrid& grid, const Cells& clues) {
  NONAGRID_EACH(part, kParts) grid[part] = candidates_of(widen(&clues[first_cell_of(part)]));
}

NONAGRID_INLINE void fill(StoredGrid& grid, const CandidateMasks& masks) {
  NONAGRID_EACH(part, kParts) grid[part] = load<Widest>(&masks[first_cell_of(part)]) & kAllDigits;
}

// For a solved grid.
NONAGRID_INLINE void write_digits(const StoredGrid& grid, Cells& cells) {
  NONAGRID_EACH(part, kParts) store_bytes(&cells[first_cell_of(part)], digit_of(grid[part]));
}

NONAGRID_INLINE CandidateMasks masks_of(const StoredGrid& grid) {
  CandidateMasks masks;
  NONAGRID_EACH(i, kParts) store(&masks[first_cell_of(kParts - 1 - i)], grid[kParts - 1 - i]);
  return masks;
}

// `with` becomes `grid` with the lowest digit in `slot`, and `grid` loses that digit.
NONAGRID_INLINE void split(StoredGrid& grid, int slot, StoredGrid& with) {
  const auto address = [&](StoredGrid& of) { return reinterpret_cast<char*>(&of) + 2 * slot; };
  const auto cell = load<std::uint16_t>(address(grid));
  const std::uint16_t rest = cell & (cell - 1);
  copy(with, grid);
  store<std::uint16_t>(address(with), cell ^ rest);
  store<std::uint16_t>(address(grid), rest);
}

}  // namespace nonagrid::classic::NONAGRID_ISA
