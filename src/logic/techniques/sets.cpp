// Locked sets as moves: pointing and claiming, naked and hidden sets, and fish. A direct one leaves
// a hidden single, which is placed instead.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

using Family = LockedSet::Family;

// Looks for a house of the base's type in which the intersection leaves the digit one place.
bool offer_direct_intersection(MoveSearch& search, const LockedSet& set) {
  const Topology& topology = search.topology;
  const int base = set.base_house();
  const int cover = set.cover_house();
  const int digit = digit_of_unit(set.base[0]);
  const CellSet places = search.board.cells_with(digit);
  const CellSet victims = (places & topology.cells_of(cover)) - topology.cells_of(base);
  const HouseType type = topology.type_of(base);
  for (int house = topology.first(type); house < topology.end(type); house++) {
    const CellSet lost = victims & topology.cells_of(house);
    const CellSet left = (places & topology.cells_of(house)) - lost;
    if (lost.empty() || left.empty() || left.several()) continue;
    Move move(type == HouseType::box ? Technique::direct_pointing : Technique::direct_claiming);
    move.placement = candidate_at(left.first(), digit);
    const bool stop = search.offer(move, [&](StepWriter& writer) {
      for (const int shaded : {house, base, cover}) writer.shade(shaded);
      writer.mark(topology.cells_of(base), bit(digit));
      writer.mark(lost, bit(digit), Role::off);
      writer.say(
          "The {1} of {0} can go only in {2}, which rules it out of {3}. That leaves one place for "
          "{1} in {4}, so",
          {writer.house(base), digit_name(digit), writer.house(cover), writer.cells(lost),
           writer.house(house)});
    });
    if (stop) return true;
  }
  return false;
}

// Looks for another digit to which the hidden set leaves one place in its house.
bool offer_direct_hidden_set(MoveSearch& search, const LockedSet& set) {
  const int house = set.base_house();
  for (const int digit : Each(kAllDigits & ~set.cover_slots)) {
    const SmallSet before = search.board.places(house, digit);
    const SmallSet after = before & ~set.base_slots;
    if (after == before || size_of(after) != 1) continue;
    Move move(set.size == 2 ? Technique::direct_hidden_pair : Technique::direct_hidden_triple);
    move.placement = search.topology.member(house_unit(house, digit), lowest(after));
    return search.offer(move, [&](StepWriter& writer) {
      const auto [cells, digits] = set.contents(search.board);
      writer.shade(house);
      writer.mark(cells, digits);
      writer.mark(cells, bit(digit), Role::off);
      writer.say(
          "The {1} of {0} can go only in {2}, and so fill those cells. That leaves one place for "
          "{3} in {0}, so",
          {writer.house(house), digit_names(digits), writer.cells(cells), digit_name(digit)});
    });
  }
  return false;
}

void describe_set(StepWriter& writer, const PencilBoard& board, const LockedSet& set) {
  const Topology& topology = board.topology();
  const auto [cells, digits] = set.contents(board);
  std::string statement = set.statement(board, writer);
  writer.mark(cells, digits);
  if (set.family == Family::naked) {
    std::vector<std::string> houses;
    for (const int house : topology.houses_of(cells.first())) {
      if (!cells.within(topology.cells_of(house))) continue;
      writer.shade(house);
      houses.push_back(writer.house(house));
    }
    return writer.say("Between them, {}, which uses up those digits in {}. So",
                      {statement, listed(houses)});
  }
  statement[0] = 'T';  // "the" opens the sentence
  for (int i = 0; i < set.size; i++) writer.shade(house_of_unit(set.base[i]));
  if (set.family == Family::hidden) {
    return writer.say("{}, which leaves no room there for other digits. So", {statement});
  }
  for (int i = 0; i < set.size; i++) writer.shade(house_of_unit(set.cover[i]));
  const bool is_fish = set.family == Family::fish;
  writer.say(is_fish ? "{}. That makes them the {}s of {} too, so"
                     : "{}. That makes it the {} of {} too, so",
             {statement, digit_names(digits),
              is_fish ? writer.lines(topology.type_of(set.cover_house()), set.base_slots)
                      : writer.house(set.cover_house())});
}

}  // namespace

void find_direct_set(MoveSearch& search, Family family, int size) {
  const auto offer = family == Family::hidden ? offer_direct_hidden_set : offer_direct_intersection;
  any_locked_set(search.board, family, size, false,
                 [&](const LockedSet& set) { return offer(search, set); });
}

void find_locked_set(MoveSearch& search, Family family, int size) {
  const PencilBoard& board = search.board;
  any_locked_set(board, family, size, !search.teaching(), [&](const LockedSet& set) {
    Move move(set.technique);
    set.for_each_victim(board, [&](int candidate) { move.remove(candidate); });
    // A person uses a naked set in all its houses at once.
    if (family == Family::naked && search.teaching()) {
      move.remove(board, search.topology.common_peers(set.contents(board).first), set.base_slots);
    }
    return search.offer(move, [&](StepWriter& writer) { describe_set(writer, board, set); });
  });
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
