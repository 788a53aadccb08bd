#pragma once

#include "logic/topology/pencil_board.hpp"
#include "nonagrid/technique.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// What a step does, without the reason: all that rating needs.
struct Move {
  // `surcharge` is what it counts beyond the technique's least difficulty.
  explicit Move(Technique used, int surcharge = 0)
      : technique(used), difficulty(base_difficulty(used).tenths + surcharge) {}

  // Takes only the candidates that the board still has.
  void remove(const PencilBoard& board, const CellSet& cells, SmallSet digits) {
    for (const int cell : cells) {
      for (const int digit : Each(digits & board.digits_in(cell))) removals[digit].insert(cell);
    }
  }
  void remove(int candidate) { removals[digit_of(candidate)].insert(cell_of(candidate)); }

  bool does_nothing() const { return placement == kNone && removals == CellsByDigit{}; }

  void apply(PencilBoard& board) const {
    for (int digit = 0; digit < kMaxDigits; digit++) {
      for (const int cell : removals[digit]) board.remove(candidate_at(cell, digit));
    }
    if (placement != kNone) board.place(placement);
  }

  Technique technique;
  // In tenths of a point, as are all difficulties in src/logic.
  int difficulty;
  // Of two moves of one difficulty, the one of lower rank is taken.
  int rank = 0;
  int placement = kNone;
  CellsByDigit removals{};
};

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
