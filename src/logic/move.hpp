#pragma once

#include <array>

#include "logic/board.hpp"
#include "nonagrid/technique.hpp"

namespace nonagrid::logic {

inline constexpr int kNone = -1;

// What a step does, without the reason: all that rating needs.
struct Move {
  explicit Move(Technique used) : Move(used, base_difficulty(used).tenths) {}
  Move(Technique used, int tenths) : technique(used), difficulty(tenths) {}

  // These take only what the board still has.
  void remove(const Board& board, int digit, CellSet cells) {
    removals[digit] |= cells & board.cells_with(digit);
  }
  void remove_from(const Board& board, int cell, Mask digits) {
    for (const int digit : Each(digits & board.digits_in(cell))) removals[digit].insert(cell);
  }
  void remove(int candidate) { removals[digit_of(candidate)].insert(cell_of(candidate)); }

  bool does_nothing() const { return placement == kNone && removals == decltype(removals){}; }

  void apply(Board& board) const {
    for (int digit = 0; digit < 9; digit++) {
      for (const int cell : removals[digit]) board.remove(candidate_at(cell, digit));
    }
    if (placement != kNone) board.place(placement);
  }

  Technique technique;
  int difficulty;
  // Of two moves of one difficulty, the one of lower rank is taken.
  int rank = 0;
  int placement = kNone;
  std::array<CellSet, 9> removals{};
};

}  // namespace nonagrid::logic
