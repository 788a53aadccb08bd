#pragma once

#include <array>
#include <cstdint>

#include "engine/classic/kernel.hpp"

namespace nonagrid::generation {

using classic::CandidateMasks;

// Cell c is bit c. A bare word makes digging quicker than the logic's `CellSet` does.
using CellBits = unsigned __int128;

// The cells of a solution that are clues. They are kept as bit sets by house and by digit, which
// tell without a search whether most clues are needed.
class ClueSet {
 public:
  ClueSet(const Cells& clues, const Cells& solution);

  const Cells& solution() const { return solution_; }
  Cells clues() const;
  int clue_count() const { return clue_count_; }
  bool has_clue(Cell cell) const { return masks_[cell] != kAllDigits; }

  void remove(Cell cell);
  void restore(Cell cell);

  // These take an empty cell. Whether the clues make it a naked or hidden single:
  bool is_single(Cell cell) const;
  // Whether hidden singles in boxes, one after another, reach it:
  bool follows_by_boxes(Cell cell) const;
  // Whether it is in a set of empty cells whose digits could be exchanged, two for two:
  bool is_exchangeable(Cell cell) const;
  // The puzzle in which it holds any digit but the solution's:
  void with_other_digit(Cell cell, CandidateMasks& masks) const;

 private:
  static constexpr std::uint16_t kAllDigits = 0x1ff;

  // Nine bits for each row, column and box.
  struct HouseBits {
    std::array<std::uint16_t, 9> rows{}, columns{}, boxes{};
  };

  void toggle(Cell cell);
  unsigned candidates_of(Cell cell) const;
  unsigned places_in_box(Cell cell) const;
  bool digits_can_swap(Cell cell, int other_digit) const;

  Cells solution_;
  CandidateMasks masks_;
  int clue_count_ = 0;
  // By house, the digits that it has as clues and the places that are empty. By digit from 0, the
  // houses that have it as a clue.
  HouseBits digits_in_, empty_in_, houses_with_;
  CellBits clue_cells_ = 0;
  std::array<CellBits, 9> cells_of_digit_{};
};

}  // namespace nonagrid::generation
