// W-Wing: two cells with the same two candidates cannot both take one of them, because some house
// would have no place for it.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

bool offer_w_wing(Search& search, int left, int right, int bridge) {
  const Board& board = search.board;
  const int other = lowest(board.digits_in(left) & ~bit(bridge));
  Move move(Technique::w_wing);
  move.remove(board, other, kPeers[left] & kPeers[right]);
  if (move.does_nothing()) return false;

  for (int house = 0; house < kHouseCount; house++) {
    const CellSet places = cells_at(house, board.places(house, bridge));
    const CellSet near_left = places & kPeers[left];
    const CellSet near_right = places - near_left;
    if (places.size() != 2 || near_left.size() != 1 || !near_right.within(kPeers[right]) ||
        places.contains(left) || places.contains(right)) {
      continue;
    }
    return search.offer(move, [&](Sketch& sketch) {
      const CellSet wings = CellSet::of(left) | CellSet::of(right);
      sketch.house(house);
      sketch.mark(wings | places, bit(bridge));
      sketch.mark(wings, bit(other), Sketch::Role::extra);
      const auto at = [&](int cell) { return candidate_at(cell, bridge); };
      sketch.link(candidate_at(left, other), at(left), true);
      sketch.link(at(left), at(near_left.first()), false);
      sketch.link(at(near_left.first()), at(near_right.first()), true);
      sketch.link(at(near_right.first()), at(right), false);
      sketch.link(at(right), candidate_at(right, other), true);
      sketch.say(
          "Cells {0} are each {1}. They cannot both be {2}, since {3} needs its {2} in {4}. One of "
          "them is {5}, and no cell that sees both can be, so",
          {cell_names(wings), digit_names(board.digits_in(left), "or"), digit_name(bridge),
           house_name(house), cell_names(places, "or"), digit_name(other)});
    });
  }
  return false;
}

}  // namespace

void find_w_wing(Search& search) {
  const Board& board = search.board;
  const CellSet bivalue = board.bivalue_cells();
  for (const int right : bivalue) {
    for (const int left : (bivalue & CellSet::before(right)) - kPeers[right]) {
      if (board.digits_in(left) != board.digits_in(right)) continue;
      for (const int bridge : Each(board.digits_in(left))) {
        if (offer_w_wing(search, left, right, bridge)) return;
      }
    }
  }
}

}  // namespace nonagrid::logic
