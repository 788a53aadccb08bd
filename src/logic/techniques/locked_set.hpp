// N base units whose candidates all lie in N cover units. The base units' true candidates then use
// up the cover units, which lose their other candidates. Intersections (N = 1), naked and hidden
// sets and fish are all of this form.
#pragma once

#include <functional>

#include "logic/steps/step_writer.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

struct LockedSet {
  enum class Family : std::uint8_t { intersection, naked, hidden, fish };

  template <class Visit>
  void for_each_victim(const PencilBoard& board, const Visit& visit) const {
    for (int i = 0; i < size; i++) {
      const SmallSet outside = board[cover[i]] & ~cover_slots;
      for (const int victim : board.topology().members(cover[i], outside)) visit(victim);
    }
  }

  int base_house() const { return house_of_unit(base[0]); }
  int cover_house() const { return house_of_unit(cover[0]); }
  // The cells and the digits of the base's candidates.
  std::pair<CellSet, SmallSet> contents(const PencilBoard& board) const;
  // Such as "the 5 of box 1 can go only in r2c1 or r2c3".
  std::string statement(const PencilBoard& board, const StepWriter& writer) const;

  Family family;
  Technique technique;
  std::uint8_t size;
  // The slots of a base unit that are in the cover, and of a cover unit that are in the base.
  SmallSet base_slots, cover_slots;
  std::array<Index, 4> base = {}, cover = {};
};

// Shows `visit` the sets that remove something, until it returns true. Returns whether it did.
// The size is 1 for intersections, and otherwise 2, 3 or 4.
//
// A naked set leaves a hidden one in the rest of its house. With `if_smaller`, as in Sudoku
// Explainer, only the smaller of the two is shown, or the naked one if they are equal.
bool any_locked_set(const PencilBoard& board, LockedSet::Family family, int size, bool if_smaller,
                    const std::function<bool(const LockedSet&)>& visit);

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
