#include "generate/classic/clue_set.hpp"

#include <algorithm>
#include <cassert>

namespace nonagrid::generation {
namespace {

struct Place {
  std::uint8_t row, column, box, in_box;
  // The first row and column of the box.
  std::uint8_t top, left;
};

constexpr auto kPlaces = [] {
  std::array<Place, 81> places{};
  for (Cell cell = 0; cell < 81; cell++) {
    places[cell].row = cell / 9;
    places[cell].column = cell % 9;
    places[cell].box = kClassicShape.box_of(cell);
    places[cell].in_box = cell / 9 % 3 * 3 + cell % 3;
    places[cell].top = cell / 27 * 3;
    places[cell].left = cell % 9 / 3 * 3;
  }
  return places;
}();

constexpr CellBits kAllCells = (CellBits{1} << 81) - 1;

constexpr auto kCellBit = [] {
  std::array<CellBits, 81> bits{};
  for (Cell cell = 0; cell < 81; cell++) bits[cell] = CellBits{1} << cell;
  return bits;
}();

// The cells that share a house with each cell, itself included.
constexpr auto kSeenFrom = [] {
  std::array<CellBits, 81> seen{};
  for (Cell cell = 0; cell < 81; cell++) {
    for (Cell other = 0; other < 81; other++) {
      const Place a = kPlaces[cell], b = kPlaces[other];
      if (a.row == b.row || a.column == b.column || a.box == b.box) seen[cell] |= kCellBit[other];
    }
  }
  return seen;
}();

Cell first_of(CellBits cells) {
  const auto low = static_cast<std::uint64_t>(cells),
             high = static_cast<std::uint64_t>(cells >> 64);
  return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(high);
}

// Zero if at most one bit is set.
unsigned beyond_first(unsigned bits) { return bits & (bits - 1); }

// Three bits, each made into three: 0b101 gives 0b111000111.
constexpr std::array<std::uint16_t, 8> kTripled = {0, 07, 070, 077, 0700, 0707, 0770, 0777};
// Multiplying by this repeats three bits three times: 0b101 gives 0b101101101.
constexpr unsigned kEveryThird = 0111;

}  // namespace

ClueSet::ClueSet(const Cells& clues, const Cells& solution)
    : solution_(solution), clue_count_(81), clue_cells_(kAllCells) {
  for (HouseBits* full : {&digits_in_, &houses_with_}) {
    for (auto* houses : {&full->rows, &full->columns, &full->boxes}) houses->fill(0x1ff);
  }
  for (Cell cell = 0; cell < 81; cell++) {
    masks_[cell] = 1 << (solution[cell] - 1);
    cells_of_digit_[solution[cell] - 1] |= kCellBit[cell];
  }
  if (clues == solution) return;  // as every new puzzle starts
  for (Cell cell = 0; cell < 81; cell++) {
    if (clues[cell] == 0) remove(cell);
  }
}

Cells ClueSet::clues() const {
  Cells clues;
  for (Cell cell = 0; cell < 81; cell++) clues[cell] = solution_[cell] * has_clue(cell);
  return clues;
}

inline void ClueSet::toggle(Cell cell) {
  const auto [row, column, box, in_box, top, left] = kPlaces[cell];
  const int digit = solution_[cell] - 1;
  digits_in_.rows[row] ^= 1 << digit;
  digits_in_.columns[column] ^= 1 << digit;
  digits_in_.boxes[box] ^= 1 << digit;
  empty_in_.rows[row] ^= 1 << column;
  empty_in_.columns[column] ^= 1 << row;
  empty_in_.boxes[box] ^= 1 << in_box;
  houses_with_.rows[digit] ^= 1 << row;
  houses_with_.columns[digit] ^= 1 << column;
  houses_with_.boxes[digit] ^= 1 << box;
  clue_cells_ ^= kCellBit[cell];
}

void ClueSet::remove(Cell cell) {
  assert(has_clue(cell));
  toggle(cell);
  masks_[cell] = kAllDigits;
  clue_count_--;
}

void ClueSet::restore(Cell cell) {
  assert(!has_clue(cell));
  toggle(cell);
  masks_[cell] = 1 << (solution_[cell] - 1);
  clue_count_++;
}

unsigned ClueSet::candidates_of(Cell cell) const {
  const Place at = kPlaces[cell];
  return kAllDigits &
         ~(digits_in_.rows[at.row] | digits_in_.columns[at.column] | digits_in_.boxes[at.box]);
}

inline unsigned ClueSet::places_in_box(Cell cell) const {
  const Place at = kPlaces[cell];
  const int digit = solution_[cell] - 1;
  const unsigned rows = houses_with_.rows[digit] >> at.top & 7;
  const unsigned columns = houses_with_.columns[digit] >> at.left & 7;
  return empty_in_.boxes[at.box] & ~kTripled[rows] & ~(columns * kEveryThird);
}

bool ClueSet::is_single(Cell cell) const {
  const Place at = kPlaces[cell];
  const int digit = solution_[cell] - 1;
  const unsigned boxes = houses_with_.boxes[digit];
  const unsigned in_row =
      empty_in_.rows[at.row] & ~houses_with_.columns[digit] & ~kTripled[boxes >> at.top & 7];
  const unsigned in_column = empty_in_.columns[at.column] & ~houses_with_.rows[digit] &
                             ~((boxes >> at.left / 3 & kEveryThird) * 7);
  return std::min({beyond_first(candidates_of(cell)), beyond_first(in_row), beyond_first(in_column),
                   beyond_first(places_in_box(cell))}) == 0;
}

bool ClueSet::follows_by_boxes(Cell cell) const {
  if (beyond_first(places_in_box(cell)) == 0) return true;
  ClueSet filled = *this;
  for (int before = 0; before < filled.clue_count_;) {
    before = filled.clue_count_;
    for (CellBits empty = kAllCells & ~filled.clue_cells_; empty != 0; empty &= empty - 1) {
      const Cell next = first_of(empty);
      if (beyond_first(filled.places_in_box(next)) != 0) continue;
      if (next == cell) return true;
      filled.restore(next);
    }
  }
  return false;
}

// Follows the two digits from house to house. If that meets no clue, they can change places.
bool ClueSet::digits_can_swap(Cell cell, int other_digit) const {
  CellBits unreached = cells_of_digit_[solution_[cell] - 1] | cells_of_digit_[other_digit];
  CellBits pending = kSeenFrom[cell] & (unreached ^= kCellBit[cell]);
  while (pending != 0) {
    if ((pending & clue_cells_) != 0) return false;
    unreached &= ~pending;
    pending = (pending & (pending - 1)) | (kSeenFrom[first_of(pending)] & unreached);
  }
  return true;
}

bool ClueSet::is_exchangeable(Cell cell) const {
  const DigitSet others = DigitSet::from_bits(candidates_of(cell)) - DigitSet{solution_[cell]};
  for (const Digit other : others) {
    if (digits_can_swap(cell, other - 1)) return true;
  }
  return false;
}

void ClueSet::with_other_digit(Cell cell, CandidateMasks& masks) const {
  masks = masks_;
  masks[cell] = candidates_of(cell) ^ 1 << (solution_[cell] - 1);
}

}  // namespace nonagrid::generation
