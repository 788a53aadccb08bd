#include "logic/techniques/locked_set.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

using Family = LockedSet::Family;
using Visitor = std::function<bool(const LockedSet&)>;

constexpr Technique technique_of(Family family, int size) {
  using enum Technique;
  if (family == Family::naked) return std::array{naked_pair, naked_triple, naked_quad}[size - 2];
  if (family == Family::fish) return std::array{x_wing, swordfish, jellyfish}[size - 2];
  return std::array{hidden_pair, hidden_triple, hidden_quad}[size - 2];
}

// A square of candidates whose rows are units, and whose columns are too: a house's cells against
// its digits, or a digit's rows against its columns. `base(i)` and `cover(i)` give the units.
template <Family kFamily, int kSize, class Base, class Cover>
struct UnitSquare {
  // Returns true to stop.
  bool search() const {
    // From 2 to `kSize` candidates, in one comparison.
    const auto is_small = [&](int i) { return size_of(board[base(i)]) - 2U < kSize - 1U; };
    const SmallSet eligible = those_below(board.topology().digit_count(), is_small);
    return size_of(eligible) >= kSize && choose(eligible, kSize, 0, 0);
  }

  // Adds `missing` more bases to those chosen, whose candidates lie in `slots`.
  bool choose(SmallSet from, int missing, SmallSet chosen, SmallSet slots) const {
    for (const int top : Each(from)) {
      const SmallSet wider = slots | board[base(top)];
      if (size_of(wider) > kSize) continue;
      const SmallSet below = from & (bit(top) - 1);
      if (missing == 1 ? report(chosen | bit(top), wider)
                       : size_of(below) >= missing - 1 &&
                             choose(below, missing - 1, chosen | bit(top), wider)) {
        return true;
      }
    }
    return false;
  }

  bool report(SmallSet chosen, SmallSet slots) const {
    SmallSet covered = 0;
    for (const int slot : Each(slots)) covered |= board[cover(slot)];
    if (covered == chosen || size_of(slots) != kSize) return false;
    LockedSet set{kFamily, technique_of(kFamily, kSize), kSize, slots, chosen};
    for (int count = 0; const int i : Each(chosen)) set.base[count++] = base(i);
    for (int count = 0; const int slot : Each(slots)) set.cover[count++] = cover(slot);
    return visit(set);
  }

  const PencilBoard& board;
  Base base;
  Cover cover;
  const Visitor& visit;
};

template <Family kFamily, int kSize>
bool any_in_houses(const PencilBoard& board, bool if_smaller, const Visitor& visit) {
  const int least_empty = if_smaller ? 2 * kSize + (kFamily == Family::hidden) : kSize + 1;
  for (int house = 0; house < board.topology().house_count(); house++) {
    if (board.empty_count(house) < least_empty) continue;
    const Index* slots = board.topology().slots(house).data();
    const auto cell = [=](int slot) { return cell_unit(slots[slot]); };
    const auto digit = [=](int slot) { return house_unit(house, slot); };
    using Naked = UnitSquare<kFamily, kSize, decltype(cell), decltype(digit)>;
    using Hidden = UnitSquare<kFamily, kSize, decltype(digit), decltype(cell)>;
    if (kFamily == Family::naked ? Naked{board, cell, digit, visit}.search()
                                 : Hidden{board, digit, cell, visit}.search()) {
      return true;
    }
  }
  return false;
}

template <int kSize>
bool any_fish(const PencilBoard& board, bool /*if_smaller*/, const Visitor& visit) {
  const Topology& topology = board.topology();
  if (!topology.satisfies(Needs::lines)) return false;
  for (const HouseType type : {HouseType::column, HouseType::row}) {
    for (int digit = 0; digit < topology.digit_count(); digit++) {
      const auto from = [=](int first) {
        return [=](int i) { return house_unit(first + i, digit); };
      };
      const auto base = from(topology.first(type));
      const auto cover = from(topology.first(crosswise(type)));
      using Square = UnitSquare<Family::fish, kSize, decltype(base), decltype(cover)>;
      if (Square{board, base, cover, visit}.search()) return true;
    }
  }
  return false;
}

bool any_intersection(const PencilBoard& board, bool /*if_smaller*/, const Visitor& visit) {
  using enum Technique;
  for (const Crossing& crossing : board.topology().crossings()) {
    const SmallSet confined =
        board.digits_in(crossing.shared) & ~board.digits_in(crossing.rest_of_base);
    if (confined == 0) continue;
    for (const int digit : Each(confined & board.digits_in(crossing.rest_of_cover))) {
      const auto name = board.topology().is_box(crossing.base) ? pointing : claiming;
      LockedSet set{Family::intersection, name, 1, crossing.base_slots, crossing.cover_slots};
      set.base[0] = house_unit(crossing.base, digit);
      set.cover[0] = house_unit(crossing.cover, digit);
      if (size_of(board[set.base[0]]) >= 2 && visit(set)) return true;
    }
  }
  return false;
}

// By family. Dynamic chains look for pairs very often, so each size is compiled for itself.
template <int kSize>
constexpr std::array kSearches = {any_intersection, any_in_houses<Family::naked, kSize>,
                                  any_in_houses<Family::hidden, kSize>, any_fish<kSize>};

}  // namespace

bool any_locked_set(const PencilBoard& board, Family family, int size, bool if_smaller,
                    const Visitor& visit) {
  const auto& searches = size <= 2 ? kSearches<2> : size == 3 ? kSearches<3> : kSearches<4>;
  return searches[static_cast<int>(family)](board, if_smaller, visit);
}

std::pair<CellSet, SmallSet> LockedSet::contents(const PencilBoard& board) const {
  CellSet cells;
  SmallSet digits = 0;
  for (int i = 0; i < size; i++) {
    for (const int candidate : board.candidates_in(base[i])) {
      cells.insert(cell_of(candidate));
      digits |= bit(digit_of(candidate));
    }
  }
  return {cells, digits};
}

std::string LockedSet::statement(const PencilBoard& board, const StepWriter& writer) const {
  const auto [cells, digits] = contents(board);
  const std::string which = digit_names(digits);
  if (family == Family::naked) return phrase("{} can hold only {}", {writer.cells(cells), which});
  if (family != Family::fish) {
    return phrase("the {} of {} can go only in {}",
                  {which, writer.house(base_house()), writer.cells(cells, size == 1 ? kOr : kAnd)});
  }
  const HouseType type = board.topology().type_of(base_house());
  return phrase("the {}s of {} can go only in {}", {which, writer.lines(type, cover_slots),
                                                    writer.lines(crosswise(type), base_slots)});
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
