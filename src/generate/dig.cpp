#include "generate/dig.hpp"

#include <algorithm>
#include <memory>
#include <numeric>
#include <vector>

namespace nonagrid::generation {
namespace {

struct Place {
  std::uint8_t row, column, box, in_box;
};

constexpr auto kPlaces = [] {
  std::array<Place, 81> places{};
  for (Cell cell = 0; cell < 81; cell++) {
    places[cell].row = cell / 9;
    places[cell].column = cell % 9;
    places[cell].box = kClassicShape.box_of(cell);
    places[cell].in_box = cell / 9 % 3 * 3 + cell % 3;
  }
  return places;
}();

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

// Three bits, each made into three: 0b101 gives 0b111000111.
constexpr std::array<std::uint16_t, 8> kTripled = {0, 07, 070, 077, 0700, 0707, 0770, 0777};
constexpr unsigned kEveryThird = 0111;

}  // namespace

ClueBoard::ClueBoard(const Cells& clues, const Cells& solution)
    : solution_(solution), clue_count_(81), clue_cells_((CellBits{1} << 81) - 1) {
  for (HouseBits* full : {&digits_in_, &houses_with_}) {
    for (auto* houses : {&full->rows, &full->columns, &full->boxes}) houses->fill(0x1ff);
  }
  for (Cell cell = 0; cell < 81; cell++) {
    masks_[cell] = 1 << (solution[cell] - 1);
    cells_of_digit_[solution[cell] - 1] |= kCellBit[cell];
  }
  if (clues == solution) return;
  for (Cell cell = 0; cell < 81; cell++) {
    if (clues[cell] == 0) lift(cell);
  }
}

Cells ClueBoard::clues() const {
  Cells clues;
  for (Cell cell = 0; cell < 81; cell++) clues[cell] = solution_[cell] * has_clue(cell);
  return clues;
}

inline void ClueBoard::toggle(Cell cell) {
  const auto [row, column, box, in_box] = kPlaces[cell];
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

void ClueBoard::lift(Cell cell) {
  toggle(cell);
  masks_[cell] = kAllDigits;
  clue_count_--;
}

void ClueBoard::restore(Cell cell) {
  toggle(cell);
  masks_[cell] = 1 << (solution_[cell] - 1);
  clue_count_++;
}

unsigned ClueBoard::candidates_of(Cell cell) const {
  const Place at = kPlaces[cell];
  return kAllDigits &
         ~(digits_in_.rows[at.row] | digits_in_.columns[at.column] | digits_in_.boxes[at.box]);
}

bool ClueBoard::is_single(Cell cell) const {
  const auto [row, column, box, in_box] = kPlaces[cell];
  const int digit = solution_[cell] - 1, top = row - row % 3, left = column - column % 3;
  const unsigned rows = houses_with_.rows[digit], columns = houses_with_.columns[digit],
                 boxes = houses_with_.boxes[digit];
  const unsigned in_row = empty_in_.rows[row] & ~columns & ~kTripled[boxes >> top & 7];
  const unsigned in_column =
      empty_in_.columns[column] & ~rows & ~((boxes >> left / 3 & kEveryThird) * 7);
  const unsigned within_box =
      empty_in_.boxes[box] & ~kTripled[rows >> top & 7] & ~((columns >> left & 7) * kEveryThird);
  const auto beyond_first = [](unsigned bits) { return bits & (bits - 1); };
  return std::min({beyond_first(candidates_of(cell)), beyond_first(in_row), beyond_first(in_column),
                   beyond_first(within_box)}) == 0;
}

// Follows the two digits from house to house. If that meets no clue, they can change places.
bool ClueBoard::digits_can_swap(Cell cell, int other_digit) const {
  CellBits unreached = cells_of_digit_[solution_[cell] - 1] | cells_of_digit_[other_digit];
  CellBits pending = kSeenFrom[cell] & (unreached ^= kCellBit[cell]);
  while (pending != 0) {
    if ((pending & clue_cells_) != 0) return false;
    unreached &= ~pending;
    pending = (pending & (pending - 1)) | (kSeenFrom[first_of(pending)] & unreached);
  }
  return true;
}

bool ClueBoard::is_exchangeable(Cell cell) const {
  const DigitSet others = DigitSet::from_bits(candidates_of(cell)) - DigitSet{solution_[cell]};
  for (const Digit other : others) {
    if (digits_can_swap(cell, other - 1)) return true;
  }
  return false;
}

void ClueBoard::pose_without_digit(Cell cell, CandidateMasks& masks) const {
  masks = masks_;
  masks[cell] = candidates_of(cell) ^ 1 << (solution_[cell] - 1);
}

Dig::Dig(const Cells& clues, const Cells& solution, const Orbits& orbits, Random& random, int floor)
    : board_(clues, solution), orbits_(&orbits), floor_(floor), untried_count_(orbits.size()) {
  std::iota(untried_.begin(), untried_.end(), 0);
  random.shuffle(std::span(untried_).first(untried_count_));
}

Dig::Dig(const ClueBoard& board, const Orbits& orbits, int orbit)
    : board_(board),
      orbits_(&orbits),
      untried_{static_cast<std::uint8_t>(orbit)},
      untried_count_(1) {}

inline bool Dig::start_next_orbit() {
  lifted_ = 0;
  while (untried_count_ > 0) {
    trying_count_ = 0;
    for (const Cell cell : (*orbits_)[untried_[--untried_count_]]) {
      trying_[trying_count_] = cell;
      trying_count_ += board_.has_clue(cell);
    }
    if (trying_count_ > 0 && board_.clue_count() - trying_count_ >= floor_) return true;
  }
  trying_count_ = 0;
  return false;
}

// An orbit can go just when each of its clues in turn can.
bool Dig::ask(CandidateMasks& question) {
  while (lifted_ < trying_count_ || start_next_orbit()) {
    const Cell cell = trying_[lifted_++];
    board_.lift(cell);
    if (board_.is_single(cell)) continue;
    if (board_.is_exchangeable(cell)) {
      answer(true);
      continue;
    }
    board_.pose_without_digit(cell, question);
    return true;
  }
  return false;
}

void Dig::answer(bool solvable) {
  if (!solvable) return;
  while (lifted_ > 0) board_.restore(trying_[--lifted_]);
  trying_count_ = 0;
}

void finish_all(std::span<Dig> digs) {
  std::vector<Dig*> asking(digs.size());
  std::iota(asking.begin(), asking.end(), digs.data());
  std::vector<CandidateMasks> questions(digs.size());
  const auto solvable = std::make_unique<bool[]>(digs.size());
  for (std::size_t count = digs.size(); count > 0;) {
    const std::size_t asked = std::exchange(count, 0);
    for (std::size_t i = 0; i < asked; i++) {
      asking[i]->answer(solvable[i]);
      if (asking[i]->ask(questions[count])) asking[count++] = asking[i];
    }
    find_solvable(std::span(questions).first(count), {solvable.get(), count});
  }
}

}  // namespace nonagrid::generation
