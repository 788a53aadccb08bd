// A grid outside the fleet: its candidates in reading order, as a few whole vectors.
#pragma once

#include "engine/classic/kernel.hpp"
#include "engine/classic/rules.hpp"
#include "engine/classic/transpose.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

inline constexpr int kParts = (81 + kLanes - 1) / kLanes;

using Node = std::array<Widest, kParts>;

// The last part overlaps the one before, so that a grid is read and written without overrunning it.
// Of a cell that is in both, only the earlier copy counts.
constexpr Cell first_cell_of(int part) { return part < kParts - 1 ? part * kLanes : 81 - kLanes; }

// Where a cell is among a node's lanes.
constexpr int slot_of(Cell cell) {
  return cell < (kParts - 1) * kLanes ? cell : cell + kParts * kLanes - 81;
}

NONAGRID_INLINE void fill(Node& node, const Cells& clues) {
  NONAGRID_EACH(part, kParts) node[part] = candidates_of(widen(&clues[first_cell_of(part)]));
}

NONAGRID_INLINE void fill(Node& node, const CandidateMasks& masks) {
  NONAGRID_EACH(part, kParts) node[part] = load<Widest>(&masks[first_cell_of(part)]) & kAllDigits;
}

// For a solved node.
NONAGRID_INLINE void write_digits(const Node& node, Cells& cells) {
  NONAGRID_EACH(part, kParts) store_bytes(&cells[first_cell_of(part)], digit_of(node[part]));
}

NONAGRID_INLINE CandidateMasks masks_of(const Node& node) {
  CandidateMasks masks;
  NONAGRID_EACH(i, kParts) store(&masks[first_cell_of(kParts - 1 - i)], node[kParts - 1 - i]);
  return masks;
}

// `with` becomes `node` with the lowest digit in `slot`, and `node` loses that digit.
NONAGRID_INLINE void split(Node& node, int slot, Node& with) {
  const auto address = [&](Node& of) { return reinterpret_cast<char*>(&of) + 2 * slot; };
  const auto cell = load<std::uint16_t>(address(node));
  const std::uint16_t rest = cell & (cell - 1);
  copy(with, node);
  store<std::uint16_t>(address(with), cell ^ rest);
  store<std::uint16_t>(address(node), rest);
}

}  // namespace nonagrid::classic::NONAGRID_ISA
