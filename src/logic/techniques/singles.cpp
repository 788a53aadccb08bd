// A unit with one candidate left.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

// A line is harder to scan than a box.
constexpr int kSurchargeInLine = 3;

bool offer_single(MoveSearch& search, Move move, int unit, int house, std::string_view reason) {
  move.placement = search.board.first_candidate(unit);
  return search.offer(move, [&](StepWriter& writer) {
    if (house != kNone) writer.shade(house);
    writer.mark(move.placement, Role::pattern);
    writer.say(reason, {writer.cell(cell_of(move.placement)), digit_name(digit_of(move.placement)),
                        house == kNone ? "" : writer.house(house)});
  });
}

}  // namespace

void find_hidden_single(MoveSearch& search) {
  const PencilBoard& board = search.board;
  const Topology& topology = search.topology;
  for (int house = 0; house < topology.house_count(); house++) {
    if (board.empty_count(house) != 1) continue;
    const int unit = cell_unit(topology.cell_at(house, lowest(board.empty_slots(house))));
    const auto* reason = "Only one cell of {2} is empty, and only {1} is missing, so";
    if (offer_single(search, Move(Technique::full_house), unit, house, reason)) return;
  }
  for (int unit = house_unit(0, 0); unit < topology.unit_count(); unit++) {
    if (size_of(board[unit]) != 1) continue;
    const int house = house_of_unit(unit);
    const Move move(Technique::hidden_single, topology.is_box(house) ? 0 : kSurchargeInLine);
    const auto* reason = "There is only one place for {1} in {2}, so";
    if (offer_single(search, move, unit, house, reason)) return;
  }
}

void find_naked_single(MoveSearch& search) {
  for (int cell = 0; cell < search.topology.cell_count(); cell++) {
    if (size_of(search.board.digits_in(cell)) != 1) continue;
    const auto* reason = "Every digit but {1} is ruled out of {0}, so";
    if (offer_single(search, Move(Technique::naked_single), cell_unit(cell), kNone, reason)) return;
  }
}

void place_hidden_singles(PencilBoard& board, HouseType last_type) {
  const int house_count = board.topology().end(last_type);
  // Round and round the houses, until none has had anything to place since the last that did.
  for (int house = 0, idle = 0; idle < house_count && !board.solved(); idle++) {
    const auto is_single = [&](int digit) { return size_of(board.places(house, digit)) == 1; };
    const SmallSet singles = those_below(board.topology().digit_count(), is_single);
    for (const int digit : Each(singles)) {
      board.place(board.first_candidate(house_unit(house, digit)));
    }
    if (singles != 0) idle = -1;
    house = house + 1 < house_count ? house + 1 : 0;
  }
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
