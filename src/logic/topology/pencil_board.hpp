#pragma once

#include "logic/topology/topology.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// Some of the slots of each unit.
using SlotsByUnit = std::array<SmallSet, kMaxUnits>;
using CellsByDigit = std::array<CellSet, kMaxDigits>;

// A position with all its pencil marks: the placed digits, and for each unit the slots whose
// candidates are still open. The units of a placed digit are empty.
class PencilBoard {
 public:
  PencilBoard() = default;
  // Each empty cell gets the digits that it does not see, of those in `allowed` if that is given.
  // The topology must outlive the board.
  PencilBoard(const Topology& topology, const Grid& digits, std::span<const DigitSet> allowed);

  const Topology& topology() const { return *topology_; }
  const SlotsByUnit& open() const { return open_; }
  SmallSet operator[](int unit) const { return open_[unit]; }
  auto candidates_in(int unit) const { return topology_->members(unit, open_[unit]); }
  int first_candidate(int unit) const { return *candidates_in(unit); }

  SmallSet digits_in(int cell) const { return open_[cell_unit(cell)]; }
  template <class CellList, class = decltype(CellList().begin())>
  SmallSet digits_in(const CellList& cells) const {
    SmallSet digits = 0;
    for (const int cell : cells) digits |= digits_in(cell);
    return digits;
  }
  SmallSet places(int house, int digit) const { return open_[house_unit(house, digit)]; }
  CellSet cells_with(int digit, int house) const {
    return topology_->cells_at(house, places(house, digit));
  }
  CellSet cells_with(int digit) const;
  CellsByDigit cells_by_digit() const;
  // The cells with `least` to `most` candidates.
  CellSet cells_of_size(int least, int most = kMaxDigits) const;
  CellSet bivalue_cells() const { return cells_of_size(2, 2); }

  SmallSet empty_slots(int house) const { return empty_[house]; }
  int empty_count(int house) const { return size_of(empty_[house]); }
  bool solved() const { return unsolved_ == 0; }
  Grid digits() const;

  void remove(int candidate) {
    for (const Seat seat : topology_->seats(candidate)) open_[seat.unit] &= ~seat.slot_bit;
  }
  void place(int candidate);

 private:
  void toggle_empty(int cell);

  const Topology* topology_ = nullptr;
  SlotsByUnit open_{};
  std::array<SmallSet, kMaxHouses> empty_{};
  std::array<Digit, kMaxCells> digits_{};
  int unsolved_ = 0;
};

// A candidate's rivals cannot be true with it: the other digits of its cell, unless those are left
// out, then its own digit in each peer, house by house. Lists those that are in `among`.
inline auto rivals_of(const Topology& topology, int candidate, const SlotsByUnit& among,
                      bool with_own_cell = true) {
  const int cell = cell_of(candidate);
  const auto& seats = topology.seats(candidate);
  const auto others = [&](Seat seat) -> SmallSet { return among[seat.unit] & ~seat.slot_bit; };
  const SmallSet in_cell = with_own_cell ? others(seats[0]) : 0;
  if constexpr (kIsClassic) {
    // A line's three places within the box are taken with the box.
    const std::uint64_t in_box = others(seats[1]);
    const std::uint64_t in_row = others(seats[2]) & ~(7 << cell % 9 / 3 * 3);
    const std::uint64_t in_column = others(seats[3]) & ~(7 << cell / 27 * 3);
    // With 16 bits for each seat, one loop serves for all four, whose lengths the processor could
    // not predict.
    return Each(in_cell | in_box << 16 | in_row << 32 | in_column << 48,
                [&topology, seat = seats.data()](unsigned index) {
                  return topology.member(seat[index / 16].unit, index % 16);
                });
  } else {
    std::vector<int> rivals;
    rivals.reserve(kMaxDigits + topology.peer_list(cell).size());
    for (const int rival : topology.members(cell_unit(cell), in_cell)) rivals.push_back(rival);
    for (const int digit = digit_of(candidate); const int peer : topology.peer_list(cell)) {
      if ((among[cell_unit(peer)] & bit(digit)) != 0) rivals.push_back(candidate_at(peer, digit));
    }
    return rivals;
  }
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
