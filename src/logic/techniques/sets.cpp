// The locked sets that keep to one or two houses: pointing and claiming, and naked and hidden
// pairs, triples and quads. A direct one leaves a hidden single, which is placed instead.
#include "logic/techniques/locked_set.hpp"
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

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

}  // namespace

void find_direct_intersection(MoveSearch& search) {
  visit_intersections(search.board,
                      [&](const LockedSet& set) { return offer_direct_intersection(search, set); });
}

void find_direct_hidden_set(MoveSearch& search, int size) {
  visit_hidden_sets(search.board, size, false,
                    [&](const LockedSet& set) { return offer_direct_hidden_set(search, set); });
}

void find_intersection(MoveSearch& search) {
  visit_intersections(search.board, [&](const LockedSet& set) {
    return search.offer(set.move(search.board), [&](StepWriter& writer) {
      const auto [cells, digit] = set.contents(search.board);
      writer.shade(set.base_house());
      writer.shade(set.cover_house());
      writer.mark(cells, digit);
      writer.say("The {1} of {0} can go only in {2}. That makes it the {1} of {3} too, so",
                 {writer.house(set.base_house()), digit_names(digit), writer.cells(cells, "or"),
                  writer.house(set.cover_house())});
    });
  });
}

void find_naked_set(MoveSearch& search, int size) {
  const Topology& topology = search.topology;
  visit_naked_sets(search.board, size, !search.teaching(), [&](const LockedSet& set) {
    const CellSet cells = set.contents(search.board).first;
    const SmallSet digits = set.base_slots;
    Move move = set.move(search.board);
    if (search.teaching()) move.remove_from(search.board, topology.common_peers(cells), digits);
    return search.offer(move, [&](StepWriter& writer) {
      std::vector<std::string> houses;
      for (const int house : topology.houses_of(cells.first())) {
        if (!cells.within(topology.cells_of(house))) continue;
        writer.shade(house);
        houses.push_back(writer.house(house));
      }
      writer.mark(cells, digits);
      writer.say("Between them, {} can hold only {}, which uses up those digits in {}. So",
                 {writer.cells(cells), digit_names(digits), listed(houses)});
    });
  });
}

void find_hidden_set(MoveSearch& search, int size) {
  visit_hidden_sets(search.board, size, !search.teaching(), [&](const LockedSet& set) {
    return search.offer(set.move(search.board), [&](StepWriter& writer) {
      const auto [cells, digits] = set.contents(search.board);
      writer.shade(set.base_house());
      writer.mark(cells, digits);
      writer.say(
          "The {1} of {0} can go only in {2}, which leaves no room there for other digits. So",
          {writer.house(set.base_house()), digit_names(digits), writer.cells(cells)});
    });
  });
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
