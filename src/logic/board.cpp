#include "logic/board.hpp"

namespace nonagrid::logic {

Board::Board(const Cells& digits, std::span<const DigitSet> allowed) : digits_(digits) {
  std::array<Mask, kHouseCount> placed{};
  for (int cell = 0; cell < 81; cell++) {
    for (const int house : houses_of(cell)) placed[house] |= bit(digits[cell]) >> 1;
  }
  for (int cell = 0; cell < 81; cell++) {
    if (digits[cell] != 0) continue;
    unsolved_++;
    Mask open = allowed.empty() ? kAllNine : allowed[cell].bits() & kAllNine;
    for (const Seat seat : std::span(kSeats[candidate_at(cell, 0)]).subspan<1>()) {
      open &= ~placed[house_of_unit(seat.unit)];
      empty_[house_of_unit(seat.unit)] |= seat.slot;
    }
    for (const int digit : Each(open)) {
      for (const Seat seat : kSeats[candidate_at(cell, digit)]) open_[seat.unit] |= seat.slot;
    }
  }
}

Mask Board::digits_in(CellSet cells) const {
  Mask digits = 0;
  for (const int cell : cells) digits |= digits_in(cell);
  return digits;
}

CellSet Board::cells_with(int digit) const {
  CellSet cells;
  for (int row = 0; row < 9; row++) cells |= CellSet::in_row(row, places(kFirstRow + row, digit));
  return cells;
}

std::array<CellSet, 9> Board::cells_by_digit() const {
  std::array<CellSet, 9> cells;
  for (int digit = 0; digit < 9; digit++) cells[digit] = cells_with(digit);
  return cells;
}

CellSet Board::cells_of_size(int least, int most) const {
  CellSet cells;
  for (int row = 0; row < 9; row++) {
    Mask columns = 0;
    for (int column = 0; column < 9; column++) {
      const int size = size_of(digits_in(9 * row + column));
      columns |= (size >= least && size <= most) << column;
    }
    cells |= CellSet::in_row(row, columns);
  }
  return cells;
}

void Board::place(int candidate) {
  for (const int rival : rivals_of(candidate)) remove(rival);
  remove(candidate);
  for (const Seat seat : std::span(kSeats[candidate]).subspan<1>()) {
    empty_[house_of_unit(seat.unit)] &= ~seat.slot;
  }
  digits_[cell_of(candidate)] = digit_of(candidate) + 1;
  unsolved_--;
}

}  // namespace nonagrid::logic
