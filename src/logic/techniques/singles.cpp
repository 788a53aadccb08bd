// A unit with one candidate left.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

constexpr int kHiddenSingleInLine = 15;

bool offer_single(Search& search, Move move, int unit, int house, std::string_view reason) {
  move.placement = kMembers[unit][lowest(search.board[unit])];
  return search.offer(move, [&](Sketch& sketch) {
    if (house != kNone) sketch.house(house);
    sketch.mark(move.placement, Sketch::Role::pattern);
    sketch.say(reason, {cell_name(cell_of(move.placement)), digit_name(digit_of(move.placement)),
                        house == kNone ? "" : house_name(house)});
  });
}

}  // namespace

void find_hidden_single(Search& search) {
  const Board& board = search.board;
  for (int house = 0; house < kHouseCount; house++) {
    if (board.empty_count(house) != 1) continue;
    const int unit = cell_unit(cell_at(house, lowest(board.empty_slots(house))));
    if (offer_single(search, Move(Technique::full_house), unit, house,
                     "Only one cell of {2} is empty, and only {1} is missing, so")) {
      return;
    }
  }
  for (int unit = 0; unit < kFirstCellUnit; unit++) {
    if (size_of(board[unit]) != 1) continue;
    const int house = house_of_unit(unit);
    Move move(Technique::hidden_single);
    if (!is_box(house)) move.difficulty = kHiddenSingleInLine;
    if (offer_single(search, move, unit, house, "There is only one place for {1} in {2}, so")) {
      return;
    }
  }
}

void find_naked_single(Search& search) {
  for (int unit = kFirstCellUnit; unit < kUnitCount; unit++) {
    if (size_of(search.board[unit]) == 1 &&
        offer_single(search, Move(Technique::naked_single), unit, kNone,
                     "Every digit but {1} is ruled out of {0}, so")) {
      return;
    }
  }
}

void place_hidden_singles(Board& board, int house_count) {
  // Round and round the houses, until none has had anything to place since the last that did.
  for (int house = 0, idle = 0; idle < house_count && !board.solved(); idle++) {
    Mask singles = 0;
    for (int digit = 0; digit < 9; digit++)
      singles |= (size_of(board.places(house, digit)) == 1) << digit;
    for (const int digit : Each(singles)) {
      const int unit = house_unit(house, digit);
      board.place(kMembers[unit][lowest(board[unit])]);
      idle = -1;
    }
    house = house + 1 < house_count ? house + 1 : 0;
  }
}

}  // namespace nonagrid::logic
