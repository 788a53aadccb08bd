// Pointing and claiming: a digit's places in one house all lie in another.
#include "logic/techniques/locked_set.hpp"
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

void draw_intersection(Sketch& sketch, const Board& board, const LockedSet& set) {
  sketch.house(house_of_unit(set.base[0]));
  sketch.house(house_of_unit(set.cover[0]));
  sketch.mark(set.cells(board), set.digits(board));
}

// Looks for a house like the base in which the intersection leaves the digit one place.
bool offer_direct_intersection(Search& search, const LockedSet& set) {
  const Board& board = search.board;
  const int base = house_of_unit(set.base[0]);
  const int cover = house_of_unit(set.cover[0]);
  const int digit = lowest(set.digits(board));
  const CellSet places = board.cells_with(digit);
  for (int house = base / 9 * 9; house < base / 9 * 9 + 9; house++) {
    const CellSet before = places & kHouseCells[house];
    const CellSet after = before - kHouseCells[cover];
    if (after == before || after.empty() || after.several()) continue;
    Move move(is_box(base) ? Technique::direct_pointing : Technique::direct_claiming);
    move.placement = candidate_at(after.first(), digit);
    const bool stop = search.offer(move, [&](Sketch& sketch) {
      sketch.house(house);
      draw_intersection(sketch, board, set);
      sketch.mark(before - after, bit(digit), Sketch::Role::off);
      sketch.say(
          "The {1} of {0} can go only in {2}, which rules it out of {3}. That leaves one place for "
          "{1} in {4}, so",
          {house_name(base), digit_name(digit), house_name(cover), cell_names(before - after),
           house_name(house)});
    });
    if (stop) return true;
  }
  return false;
}

}  // namespace

void find_intersection(Search& search) {
  visit_intersections(search.board, [&](const LockedSet& set) {
    return search.offer(set.move(search.board), [&](Sketch& sketch) {
      draw_intersection(sketch, search.board, set);
      sketch.say(
          "The {1} of {0} can go only in {2}. That makes it the {1} of {3} too, so",
          {house_name(house_of_unit(set.base[0])), digit_names(set.digits(search.board)),
           cell_names(set.cells(search.board), "or"), house_name(house_of_unit(set.cover[0]))});
    });
  });
}

void find_direct_intersection(Search& search) {
  visit_intersections(search.board,
                      [&](const LockedSet& set) { return offer_direct_intersection(search, set); });
}

}  // namespace nonagrid::logic
