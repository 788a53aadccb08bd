#pragma once

#include <array>
#include <span>

#include "logic/geometry.hpp"
#include "nonagrid/grid.hpp"

namespace nonagrid::logic {

// A position: the placed digits, and for each unit the slots whose candidates are still open. The
// four units of a placed digit are empty.
class Board {
 public:
  Board() = default;
  // Each empty cell gets the digits that it does not see, of those in `allowed` if that is given.
  explicit Board(const Cells& digits, std::span<const DigitSet> allowed = {});

  Mask operator[](int unit) const { return open_[unit]; }
  Mask digits_in(int cell) const { return open_[cell_unit(cell)]; }
  Mask digits_in(CellSet cells) const;
  Mask places(int house, int digit) const { return open_[house_unit(house, digit)]; }

  Rivals rivals_of(int candidate) const { return {candidate, open_}; }

  CellSet cells_with(int digit) const;
  std::array<CellSet, 9> cells_by_digit() const;
  // Those with `least` to `most` candidates.
  CellSet cells_of_size(int least, int most) const;
  CellSet bivalue_cells() const { return cells_of_size(2, 2); }

  Mask empty_slots(int house) const { return empty_[house]; }
  int empty_count(int house) const { return size_of(empty_[house]); }
  bool solved() const { return unsolved_ == 0; }
  // From 1, with 0 for an empty cell.
  const Cells& digits() const { return digits_; }

  void remove(int candidate) {
    for (const Seat seat : kSeats[candidate]) open_[seat.unit] &= ~seat.slot;
  }
  void place(int candidate);

 private:
  std::array<Mask, kUnitCount> open_{};
  std::array<Mask, kHouseCount> empty_{};
  Cells digits_{};
  int unsolved_ = 0;
};

}  // namespace nonagrid::logic
