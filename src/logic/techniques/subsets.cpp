// Naked and hidden pairs, triples and quads.
//
// A naked set leaves a hidden one in the rest of its house. The scale looks only for the smaller
// of the two, by asking for enough empty cells.
#include "logic/techniques/locked_set.hpp"
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

bool offer_naked_set(Search& search, const LockedSet& set) {
  const Board& board = search.board;
  const CellSet cells = set.cells(board);
  const Mask digits = set.digits(board);
  Move move = set.move(board);
  if (search.teaching()) {
    for (const int cell : common_peers(cells)) move.remove_from(board, cell, digits);
  }
  return search.offer(move, [&](Sketch& sketch) {
    std::vector<std::string> houses;
    for (const int house : houses_of(cells.first())) {
      if (!cells.within(kHouseCells[house])) continue;
      sketch.house(house);
      houses.push_back(house_name(house));
    }
    sketch.mark(cells, digits);
    sketch.say("Between them, {} can hold only {}, which uses up those digits in {}. So",
               {cell_names(cells), digit_names(digits), listed(houses)});
  });
}

// Looks for another digit to which the hidden set leaves one place in its house.
bool offer_direct_hidden_set(Search& search, const LockedSet& set) {
  const Board& board = search.board;
  const int house = house_of_unit(set.base[0]);
  for (const int digit : Each(kAllNine & ~set.cover_slots)) {
    const Mask before = board.places(house, digit);
    const Mask after = before & ~set.base_slots;
    if (after == before || size_of(after) != 1) continue;
    Move move(set.size == 2 ? Technique::direct_hidden_pair : Technique::direct_hidden_triple);
    move.placement = candidate_at(cell_at(house, lowest(after)), digit);
    return search.offer(move, [&](Sketch& sketch) {
      sketch.house(house);
      sketch.mark(set.cells(board), set.cover_slots);
      sketch.mark(set.cells(board), bit(digit), Sketch::Role::off);
      sketch.say(
          "The {1} of {0} can go only in {2}, and so fill those cells. That leaves one place for "
          "{3} "
          "in {0}, so",
          {house_name(house), digit_names(set.cover_slots), cell_names(set.cells(board)),
           digit_name(digit)});
    });
  }
  return false;
}

}  // namespace

void find_naked_set(Search& search, int size) {
  visit_naked_sets(search.board, size, search.teaching() ? 0 : 2 * size,
                   [&](const LockedSet& set) { return offer_naked_set(search, set); });
}

void find_hidden_set(Search& search, int size) {
  const int least_empty = search.teaching() ? 0 : 2 * size + 1;
  visit_hidden_sets(search.board, size, least_empty, [&](const LockedSet& set) {
    return search.offer(set.move(search.board), [&](Sketch& sketch) {
      const int house = house_of_unit(set.base[0]);
      const CellSet cells = set.cells(search.board);
      sketch.house(house);
      sketch.mark(cells, set.cover_slots);
      sketch.say(
          "The {1} of {0} can go only in {2}, which leaves no room there for other digits. So",
          {house_name(house), digit_names(set.cover_slots), cell_names(cells)});
    });
  });
}

void find_direct_hidden_set(Search& search, int size) {
  visit_hidden_sets(search.board, size, size + 1,
                    [&](const LockedSet& set) { return offer_direct_hidden_set(search, set); });
}

}  // namespace nonagrid::logic
