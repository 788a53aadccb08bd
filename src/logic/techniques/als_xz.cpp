// ALS-XZ. An almost locked set is N cells of a house with N + 1 candidates: it can do without only
// one of them. If a digit x cannot be in both of two such sets, one of them holds all its other
// digits. With two such digits, each set takes one, and both hold all their others.
#include <algorithm>

#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

// Each empty cell doubles the subsets of a house, so a large grid's emptier houses are left out.
constexpr int kMostEmptyCells = 12;

struct AlmostLockedSet {
  CellSet cells;
  SmallSet digits;
  int house;
  // For each digit, the cells outside that have it and see all its places in the set.
  CellsByDigit watchers = {};
  CellSet all_watchers = {};
};

std::vector<AlmostLockedSet> almost_locked_sets(const PencilBoard& board,
                                                const CellsByDigit& with) {
  const Topology& topology = board.topology();
  std::vector<AlmostLockedSet> sets;
  for (int house = 0; house < topology.house_count(); house++) {
    const SmallSet empty = board.empty_slots(house);
    if (size_of(empty) > kMostEmptyCells) continue;
    for (SmallSet slots = empty; slots != 0; slots = (slots - 1) & empty) {
      const CellSet cells = topology.cells_at(house, slots);
      const SmallSet digits = board.digits_in(cells);
      if (size_of(digits) != size_of(slots) + 1) continue;
      const auto found_it = [&](int other) {
        return other < house && cells.within(topology.cells_of(other));
      };
      if (std::ranges::any_of(topology.houses_of(cells.first()), found_it)) continue;
      AlmostLockedSet& set = sets.emplace_back(AlmostLockedSet{cells, digits, house});
      for (const int digit : Each(digits)) {
        set.watchers[digit] = topology.common_peers(cells & with[digit]) & with[digit];
        set.all_watchers |= set.watchers[digit];
      }
    }
  }
  return sets;
}

void describe_als_xz(StepWriter& writer, const AlmostLockedSet& a, const AlmostLockedSet& b,
                     SmallSet restricted, SmallSet removed) {
  writer.shade(a.house);
  writer.shade(b.house);
  writer.mark(a.cells | b.cells, restricted, Role::extra);
  writer.mark(a.cells, a.digits, Role::on);
  writer.mark(b.cells, b.digits, Role::off);
  const std::string groups = phrase(
      "One group, {}, must hold all but one of {}. Another, {}, must hold all but one of {}.",
      {writer.cells(a.cells), digit_names(a.digits), writer.cells(b.cells), digit_names(b.digits)});
  if (size_of(restricted) == 1) {
    writer.say(
        "{0} They cannot both hold {1}, as its places see each other, so one group holds all its "
        "other digits. Some cell of the two groups is therefore {2}, so",
        {groups, digit_names(restricted), digit_names(removed, " and another ")});
  } else {
    writer.say(
        "{0} Neither {1} can be in both, as their places see each other, so each group holds one "
        "of the two and all its other digits. So",
        {groups, digit_names(restricted, " nor ")});
  }
}

void offer_als_xz(MoveSearch& search, const CellsByDigit& with, const AlmostLockedSet& a,
                  const AlmostLockedSet& b) {
  const SmallSet shared = a.digits & b.digits;
  if (size_of(shared) < 2 || !b.cells.meets(a.all_watchers)) return;
  // The digits that cannot be in both sets.
  SmallSet restricted = 0;
  for (const int digit : Each(shared)) {
    restricted |= (b.cells & with[digit]).within(a.watchers[digit]) << digit;
  }
  if (restricted == 0) return;

  Move move(Technique::als_xz);
  move.rank = size_of(a.digits) + size_of(b.digits);
  SmallSet removed = 0;
  for (const int digit : Each(a.digits | b.digits)) {
    const bool is_restricted = (restricted & bit(digit)) != 0;
    CellSet& victims = move.removals[digit];
    if (size_of(restricted) > 1 && !is_restricted) {
      victims = (a.watchers[digit] | b.watchers[digit]) - a.cells - b.cells;
    } else if (size_of(restricted) > 1 || !is_restricted) {
      victims = a.watchers[digit] & b.watchers[digit];
    }
    removed |= !victims.empty() << digit;
  }
  search.offer(move,
               [&](StepWriter& writer) { describe_als_xz(writer, a, b, restricted, removed); });
}

}  // namespace

void find_als_xz(MoveSearch& search) {
  const auto with = search.board.cells_by_digit();
  const std::vector<AlmostLockedSet> sets = almost_locked_sets(search.board, with);
  for (std::size_t i = 0; i < sets.size(); i++) {
    for (std::size_t j = 0; j < i; j++) offer_als_xz(search, with, sets[j], sets[i]);
  }
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
