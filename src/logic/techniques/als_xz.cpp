// ALS-XZ. An almost locked set is N cells of a house with N + 1 candidates: it can do without only
// one of them. If a digit x cannot be in both of two such sets, one of them holds all its other
// digits. With two such digits, each set takes one, and both hold all their others.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

struct AlmostLockedSet {
  CellSet cells;
  Mask digits;
  int house;
  // For each digit, the cells outside that have it and see all its places in the set.
  std::array<CellSet, 9> watchers;
};

std::vector<AlmostLockedSet> almost_locked_sets(const Board& board,
                                                const std::array<CellSet, 9>& with) {
  std::vector<AlmostLockedSet> sets;
  for (int house = 0; house < kHouseCount; house++) {
    const Mask empty = board.empty_slots(house);
    for (Mask slots = empty; slots != 0; slots = (slots - 1) & empty) {
      const CellSet cells = cells_at(house, slots);
      const Mask digits = board.digits_in(cells);
      const bool seen_in_box = !is_box(house) && cells.within(kHouseCells[box_of(cells.first())]);
      if (size_of(digits) != size_of(slots) + 1 || seen_in_box) continue;
      AlmostLockedSet& set = sets.emplace_back(AlmostLockedSet{cells, digits, house, {}});
      for (const int digit : Each(digits)) {
        set.watchers[digit] = common_peers(cells & with[digit]) & with[digit];
      }
    }
  }
  return sets;
}

void describe_als_xz(Sketch& sketch, const AlmostLockedSet& a, const AlmostLockedSet& b,
                     Mask restricted, Mask removed) {
  sketch.house(a.house);
  sketch.house(b.house);
  sketch.mark(a.cells | b.cells, restricted, Sketch::Role::extra);
  sketch.mark(a.cells, a.digits, Sketch::Role::on);
  sketch.mark(b.cells, b.digits, Sketch::Role::off);
  const std::string groups = phrase(
      "One group, {}, must hold all but one of {}. Another, {}, must hold all but one of {}.",
      {cell_names(a.cells), digit_names(a.digits), cell_names(b.cells), digit_names(b.digits)});
  if (size_of(restricted) == 1) {
    sketch.say(
        "{0} They cannot both hold {1}, as its places see each other, so one group holds all its "
        "other digits. Some cell of the two groups is therefore {2}, so",
        {groups, digit_names(restricted), digit_names(removed, "and another")});
  } else {
    sketch.say(
        "{0} Neither {1} can be in both, as their places see each other, so each group holds one "
        "of the two and all its other digits. So",
        {groups, digit_names(restricted, "nor")});
  }
}

void offer_als_xz(Search& search, const std::array<CellSet, 9>& with, const AlmostLockedSet& a,
                  const AlmostLockedSet& b) {
  const Mask shared = a.digits & b.digits;
  if (size_of(shared) < 2) return;
  Mask restricted = 0;
  for (const int digit : Each(shared)) {
    restricted |= (b.cells & with[digit]).within(a.watchers[digit]) << digit;
  }
  if (restricted == 0) return;

  Move move(Technique::als_xz);
  move.rank = size_of(a.digits) + size_of(b.digits);
  Mask removed = 0;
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
  search.offer(move, [&](Sketch& sketch) { describe_als_xz(sketch, a, b, restricted, removed); });
}

}  // namespace

void find_als_xz(Search& search) {
  const auto with = search.board.cells_by_digit();
  const std::vector<AlmostLockedSet> sets = almost_locked_sets(search.board, with);
  for (std::size_t i = 0; i < sets.size(); i++) {
    for (std::size_t j = 0; j < i; j++) offer_als_xz(search, with, sets[j], sets[i]);
  }
}

}  // namespace nonagrid::logic
