// Bivalue universal grave. A position in which every open unit has two candidates has an even
// number of solutions. So if a few extra candidates are all that keep it from that, one is true.
#include <optional>

#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

struct Grave {
  // The position without the extra candidates.
  Board bare;
  CellSet guards = {};
  Mask extras = 0;
};

// A candidate is extra if it is the only one, of a digit's three or more in a house, whose cell
// has three or more.
std::optional<Grave> grave_of(const Board& board) {
  Grave grave{board};
  const CellSet crowded = board.cells_of_size(3, 9);
  for (int unit = 0; unit < kFirstCellUnit; unit++) {
    if (size_of(board[unit]) <= 2) continue;
    const CellSet suspects = cells_at(house_of_unit(unit), board[unit]) & crowded;
    if (suspects.empty()) return std::nullopt;
    if (suspects.several()) continue;
    grave.bare.remove(candidate_at(suspects.first(), unit % 9));
    grave.guards |= suspects;
    grave.extras |= bit(unit % 9);
    if (size_of(grave.extras) > 1 && common_peers(grave.guards).empty()) return std::nullopt;
  }
  for (int unit = 0; unit < kUnitCount; unit++) {
    if (board[unit] != 0 && size_of(grave.bare[unit]) != 2) return std::nullopt;
  }
  if (grave.guards.empty()) return std::nullopt;
  return grave;
}

class GraveUses {
 public:
  GraveUses(Search& search, const Grave& grave)
      : search_(search), board_(search.board), grave_(grave) {}

  void offer_first() {
    if (!grave_.guards.several()) return offer_lone_guard();
    if (size_of(grave_.extras) == 1 && offer_lone_extra()) return;
    if (offer_locked_digit() || size_of(grave_.extras) == 1) return;
    for (const int house : houses_of(grave_.guards.first())) {
      if (!grave_.guards.within(kHouseCells[house])) continue;
      for (int size = 2; size <= 6; size++) {
        if (offer_naked_set(house, size)) return;
      }
    }
  }

 private:
  static Move move_of(int surcharge) {
    return {Technique::bug, base_difficulty(Technique::bug).tenths + surcharge};
  }

  void describe(Sketch& sketch, const std::string& consequence) const {
    std::vector<std::string> extras;
    for (const int cell : grave_.guards) {
      const Mask digits = board_.digits_in(cell) & ~grave_.bare.digits_in(cell);
      sketch.mark(CellSet::of(cell), digits, Sketch::Role::extra);
      extras.push_back(cell_name(cell) + " is " + digit_names(digits, "or"));
    }
    sketch.mark(grave_.guards, kAllNine);
    sketch.say(
        "Unless {}, every empty cell has two candidates and every digit has two places in each "
        "house, which never gives just one solution. {}",
        {listed(extras, "or"), consequence});
  }

  void offer_lone_guard() {
    Move move = move_of(0);
    move.remove_from(board_, grave_.guards.first(), ~grave_.extras);
    search_.offer(move, [&](Sketch& sketch) { describe(sketch, "So"); });
  }

  bool offer_lone_extra() {
    Move move = move_of(1);
    move.remove(board_, lowest(grave_.extras), common_peers(grave_.guards));
    return search_.offer(move, [&](Sketch& sketch) {
      describe(sketch, "One of those cells is " + digit_names(grave_.extras) + ", so");
    });
  }

  // Two guards in a house share a digit that has no other place there.
  bool offer_locked_digit() {
    const int first = grave_.guards.first();
    const CellSet second = grave_.guards - CellSet::of(first);
    const Mask shared = board_.digits_in(first) & board_.digits_in(second) & ~grave_.extras;
    if (second.several() || !second.within(kPeers[first]) || size_of(shared) != 1) return false;
    Move move = move_of(1);
    for (const int cell : grave_.guards) {
      move.remove_from(board_, cell, grave_.bare.digits_in(cell) & ~shared);
    }
    return search_.offer(move, [&](Sketch& sketch) {
      describe(sketch, phrase("One of the two cells prevents that, and the other must be {}, which "
                              "has no other place in their house. So",
                              {digit_names(shared)}));
    });
  }

  // The guards act as one cell that holds the extras.
  bool offer_naked_set(int house, int size) {
    const Mask others = board_.empty_slots(house) & ~slots_of(house, grave_.guards);
    return any_subset(others, size - 1, [&](Mask slots) {
      const CellSet cells = cells_at(house, slots);
      const Mask digits = board_.digits_in(cells);
      if (size_of(digits) != size || (grave_.extras & ~digits) != 0) return false;
      Move move = move_of(size);
      for (const int cell : cells_at(house, others & ~slots))
        move.remove_from(board_, cell, digits);
      return search_.offer(move, [&](Sketch& sketch) {
        sketch.house(house);
        sketch.mark(cells, digits, Sketch::Role::extra);
        describe(sketch, phrase("With {}, the cell that prevents it uses up {} in {}, so",
                                {cell_names(cells), digit_names(digits), house_name(house)}));
      });
    });
  }

  Search& search_;
  const Board& board_;
  const Grave& grave_;
};

}  // namespace

void find_bug(Search& search) {
  if (const auto grave = grave_of(search.board)) GraveUses(search, *grave).offer_first();
}

}  // namespace nonagrid::logic
