// The 9x9 as an exact cover problem.
//
//   house      a box (0 to 8), column (9 to 17) or row (18 to 26)
//   candidate  a digit in a cell, numbered 9 * cell + digit
//   unit       nine candidates of which exactly one is true: a digit's places in a house (0 to
//              242), or a cell's digits (243 to 323). Each candidate is in four units.
//   slot       a candidate's place in a unit, 0 to 8
//
// Most techniques do not care which kind of unit they are looking at: a naked pair, a hidden pair
// and an X-Wing are one pattern, and so are the two kinds of single.
#pragma once

#include <array>
#include <cstdint>
#include <iterator>

#include "logic/sets.hpp"

namespace nonagrid::logic {

inline constexpr int kHouseCount = 27;
inline constexpr int kFirstColumn = 9;
inline constexpr int kFirstRow = 18;
inline constexpr int kCandidateCount = 729;
inline constexpr int kFirstCellUnit = 243;
inline constexpr int kUnitCount = 324;

constexpr int box_of(int cell) { return cell / 27 * 3 + cell % 9 / 3; }
constexpr int column_of(int cell) { return kFirstColumn + cell % 9; }
constexpr int row_of(int cell) { return kFirstRow + cell / 9; }
constexpr std::array<int, 3> houses_of(int cell) {
  return {box_of(cell), row_of(cell), column_of(cell)};
}
constexpr bool is_box(int house) { return house < kFirstColumn; }
// For kFirstColumn, kFirstRow; and the other way round.
constexpr int crosswise(int first_line) { return kFirstColumn + kFirstRow - first_line; }
// The column or the row of a cell, given kFirstColumn or kFirstRow.
constexpr int line_of(int cell, int first_line) {
  return first_line == kFirstRow ? row_of(cell) : column_of(cell);
}

constexpr int cell_at(int house, int slot) {
  if (is_box(house)) return house / 3 * 27 + house % 3 * 3 + slot / 3 * 9 + slot % 3;
  return house < kFirstRow ? 9 * slot + house - kFirstColumn : 9 * (house - kFirstRow) + slot;
}

constexpr int candidate_at(int cell, int digit) { return 9 * cell + digit; }
constexpr int cell_of(int candidate) { return candidate / 9; }
constexpr int digit_of(int candidate) { return candidate % 9; }

constexpr int house_unit(int house, int digit) { return 9 * house + digit; }
constexpr int cell_unit(int cell) { return kFirstCellUnit + cell; }
constexpr bool is_cell_unit(int unit) { return unit >= kFirstCellUnit; }
constexpr int house_of_unit(int unit) { return unit / 9; }

// The candidate in each slot of each unit.
inline constexpr auto kMembers = [] {
  std::array<std::array<std::uint16_t, 9>, kUnitCount> members{};
  for (int unit = 0; unit < kUnitCount; unit++) {
    for (int slot = 0; slot < 9; slot++) {
      members[unit][slot] = is_cell_unit(unit) ? candidate_at(unit - kFirstCellUnit, slot)
                                               : candidate_at(cell_at(unit / 9, slot), unit % 9);
    }
  }
  return members;
}();

struct Seat {
  std::uint16_t unit;
  Mask slot;
};

// Where each candidate sits: in its cell, box, row and column. Chains look in that order.
inline constexpr auto kSeats = [] {
  std::array<std::array<Seat, 4>, kCandidateCount> seats{};
  constexpr std::array<int, 4> kOrderOfKinds = {1, 3, 2, 0};
  for (std::uint16_t unit = 0; unit < kUnitCount; unit++) {
    for (int slot = 0; slot < 9; slot++) {
      seats[kMembers[unit][slot]][kOrderOfKinds[unit / 81]] = {unit, bit(slot)};
    }
  }
  return seats;
}();

// Some of the candidates that share a unit with one candidate, in the order of its seats. Each seat
// has 16 bits, so that one loop serves for all four: their lengths are hard to predict.
class Rivals {
 public:
  // `slots` has a mask for each unit.
  Rivals(int candidate, const std::array<Mask, kUnitCount>& slots) : seats_(kSeats[candidate]) {
    for (int i = 0; i < 4; i++) {
      bits_ |= static_cast<std::uint64_t>(slots[seats_[i].unit] & ~seats_[i].slot) << 16 * i;
    }
    // A line's places within the box have been taken with the box.
    const int cell = cell_of(candidate);
    bits_ &=
        ~(std::uint64_t{7} << (32 + cell % 9 / 3 * 3) | std::uint64_t{7} << (48 + cell / 27 * 3));
  }

  void leave_out_own_cell() { bits_ &= ~std::uint64_t{kAllNine}; }

  Rivals begin() const { return *this; }
  static std::default_sentinel_t end() { return {}; }
  bool operator==(std::default_sentinel_t) const { return bits_ == 0; }
  void operator++() { bits_ &= bits_ - 1; }
  int operator*() const {
    const unsigned index = std::countr_zero(bits_);
    return kMembers[seats_[index / 16].unit][index % 16];
  }

 private:
  const std::array<Seat, 4>& seats_;
  std::uint64_t bits_ = 0;
};

inline constexpr auto kHouseCells = [] {
  std::array<CellSet, kHouseCount> cells{};
  for (int house = 0; house < kHouseCount; house++) {
    for (int slot = 0; slot < 9; slot++) cells[house].insert(cell_at(house, slot));
  }
  return cells;
}();

// The twenty cells that each cell sees.
inline constexpr auto kPeers = [] {
  std::array<CellSet, 81> peers{};
  for (int cell = 0; cell < 81; cell++) {
    for (const int house : houses_of(cell)) peers[cell] |= kHouseCells[house] - CellSet::of(cell);
  }
  return peers;
}();

// The cells that see all of these.
constexpr CellSet common_peers(CellSet cells) {
  CellSet peers = CellSet::all();
  for (const int cell : cells) peers &= kPeers[cell];
  return peers;
}

// The cells that see any of these.
constexpr CellSet any_peers(CellSet cells) {
  CellSet peers;
  for (const int cell : cells) peers |= kPeers[cell];
  return peers;
}

constexpr CellSet cells_at(int house, Mask slots) {
  CellSet cells;
  for (const int slot : Each(slots)) cells.insert(cell_at(house, slot));
  return cells;
}

constexpr Mask slots_of(int house, CellSet cells) {
  Mask slots = 0;
  for (int slot = 0; slot < 9; slot++) slots |= cells.contains(cell_at(house, slot)) << slot;
  return slots;
}

// Calls `visit` with those of `cells` that `cell` sees, by box, then row, then column, until it
// returns true. Returns whether it did.
template <class Visit>
bool any_peer(int cell, CellSet cells, const Visit& visit) {
  cells &= kPeers[cell];
  for (const int house : houses_of(cell)) {
    for (const int peer : cells& kHouseCells[house]) {
      if (visit(peer)) return true;
    }
    cells -= kHouseCells[house];
  }
  return false;
}

}  // namespace nonagrid::logic
