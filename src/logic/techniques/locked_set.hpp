// N base units whose candidates all lie in N cover units. The base units' true candidates then use
// up the cover units, which lose their other candidates. Intersections (N = 1), naked and hidden
// sets and fish are all of this form.
#pragma once

#include <array>
#include <functional>
#include <string>

#include "logic/move.hpp"

namespace nonagrid::logic {

struct LockedSet {
  Technique technique;
  std::uint8_t size;
  std::array<std::uint16_t, 4> base;
  std::array<std::uint16_t, 4> cover;
  // The slots of a base unit that are in the cover, and of a cover unit that are in the base.
  Mask base_slots;
  Mask cover_slots;

  template <class Visit>
  void for_each_victim(const Board& board, const Visit& visit) const {
    for (int i = 0; i < size; i++) {
      for (const int slot : Each(board[cover[i]] & ~cover_slots)) visit(kMembers[cover[i]][slot]);
    }
  }

  Move move(const Board& board) const;
  CellSet cells(const Board& board) const;
  Mask digits(const Board& board) const;
  // Such as "the 5 of box 1 can go only in r2c1 or r2c3".
  std::string statement(const Board& board) const;
};

// Returns true to stop the search.
using LockedSetVisitor = std::function<bool(const LockedSet&)>;

// Each of these shows `visit` the sets that remove something, in the order of the rating scale.
void visit_intersections(const Board& board, const LockedSetVisitor& visit);
// Only in houses with at least `least_empty` empty cells.
void visit_naked_sets(const Board& board, int size, int least_empty, const LockedSetVisitor& visit);
void visit_hidden_sets(const Board& board, int size, int least_empty,
                       const LockedSetVisitor& visit);
void visit_fish(const Board& board, int size, const LockedSetVisitor& visit);

}  // namespace nonagrid::logic
