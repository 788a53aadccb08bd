#include "logic/topology/pencil_board.hpp"

#include <algorithm>

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

PencilBoard::PencilBoard(const Topology& topology, const Grid& digits,
                         std::span<const DigitSet> allowed)
    : topology_(&topology) {
  assert(digits.size() == topology.cell_count());
  std::copy(digits.begin(), digits.end(), digits_.begin());
  const auto placed_in = [&](int cell) { return bit(digits_[cell]) >> 1; };
  std::array<SmallSet, kMaxHouses> placed{};
  for (int cell = 0; cell < topology.cell_count(); cell++) {
    for (const int house : topology.houses_of(cell)) placed[house] |= placed_in(cell);
  }
  for (const int cell : topology.live_cells()) {
    if (digits_[cell] != 0) continue;
    unsolved_++;
    toggle_empty(cell);
    SmallSet open = bit(topology.digit_count()) - 1;
    if (!allowed.empty()) open &= allowed[cell].bits();
    for (const int house : topology.houses_of(cell)) open &= ~placed[house];
    for (const int peer : topology.other_peers(cell)) open &= ~placed_in(peer);
    for (const int candidate : topology.members(cell_unit(cell), open)) {
      for (const Seat seat : topology.seats(candidate)) open_[seat.unit] |= seat.slot_bit;
    }
  }
}

CellSet PencilBoard::cells_with(int digit) const {
  CellSet cells;
  if constexpr (kIsClassic) {
    // A row's places are nine cells in a run.
    const int top = topology_->first(HouseType::row);
    for (int row = 0; row < 9; row++) cells.insert(9 * row, places(top + row, digit));
  } else {
    for (const int cell : topology_->live_cells()) cells.insert(cell, digits_in(cell) >> digit & 1);
  }
  return cells;
}

CellsByDigit PencilBoard::cells_by_digit() const {
  CellsByDigit cells;
  for (int digit = 0; digit < topology_->digit_count(); digit++) cells[digit] = cells_with(digit);
  return cells;
}

CellSet PencilBoard::cells_of_size(int least, int most) const {
  // Gathered in short runs, as a shift of the wide set for each cell would be slow. The length
  // of a run divides the most cells, so that the last run stays within the board.
  constexpr int kRun = kIsClassic ? 9 : 16;
  static_assert(kMaxCells % kRun == 0);
  CellSet cells;
  for (int first = 0; first < topology_->cell_count(); first += kRun) {
    const auto fits = [&](int i) {
      const int size = size_of(digits_in(first + i));
      return size >= least && size <= most;
    };
    cells.insert(first, those_below(kRun, fits));
  }
  return cells;
}

Grid PencilBoard::digits() const {
  Grid grid(topology_->layout());
  std::copy_n(digits_.begin(), topology_->cell_count(), grid.begin());
  return grid;
}

void PencilBoard::place(int candidate) {
  const int cell = cell_of(candidate);
  assert((digits_in(cell) & bit(digit_of(candidate))) != 0);
  for (const int rival : rivals_of(*topology_, candidate, open_)) remove(rival);
  remove(candidate);
  toggle_empty(cell);
  digits_[cell] = digit_of(candidate) + 1;
  unsolved_--;
}

void PencilBoard::toggle_empty(int cell) {
  const auto& houses = topology_->houses_of(cell);
  const auto& seats = topology_->seats(candidate_at(cell, 0));
  for (std::size_t i = 0; i < houses.size(); i++) empty_[houses[i]] ^= seats[i + 1].slot_bit;
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
