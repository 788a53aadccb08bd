#include "logic/techniques/locked_set.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

// A square of candidates whose rows are units, and whose columns are too: a house's cells against
// its digits, or a digit's rows against its columns. `base(i)` and `cover(i)` give the units.
template <class Base, class Cover>
struct UnitSquare {
  // Returns true to stop.
  bool search() const {
    unsigned eligible = 0;
    for (int i = 0; i < board.topology().digit_count(); i++) {
      // From 2 to `size` candidates, in one comparison.
      eligible |= (static_cast<unsigned>(size_of(board[base(i)]) - 2) <= size - 2U) << i;
    }
    return size_of(eligible) >= size && choose(eligible, size, 0, 0);
  }

  // Adds `missing` more bases to those chosen, whose candidates lie in `slots`.
  bool choose(SmallSet from, int missing, SmallSet chosen, SmallSet slots) const {
    for (const int top : Each(from)) {
      const SmallSet wider = slots | board[base(top)];
      if (size_of(wider) > size) continue;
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
    if (covered == chosen || size_of(slots) != size) return false;
    LockedSet set{by_size[size - 2], static_cast<std::uint8_t>(size), {}, {}, slots, chosen};
    for (int count = 0; const int i : Each(chosen)) set.base[count++] = base(i);
    for (int count = 0; const int slot : Each(slots)) set.cover[count++] = cover(slot);
    return visit(set);
  }

  const PencilBoard& board;
  const std::array<Technique, 3>& by_size;
  int size;
  Base base;
  Cover cover;
  const LockedSetVisitor& visit;
};

template <bool kNaked>
void visit_sets(const PencilBoard& board, int size, int least_empty,
                const LockedSetVisitor& visit) {
  using enum Technique;
  static constexpr std::array kNakedSets = {naked_pair, naked_triple, naked_quad};
  static constexpr std::array kHiddenSets = {hidden_pair, hidden_triple, hidden_quad};
  for (int house = 0; house < board.topology().house_count(); house++) {
    if (board.empty_count(house) < least_empty) continue;
    const Index* slots = board.topology().slots(house).data();
    const auto cell = [=](int slot) { return cell_unit(slots[slot]); };
    const auto digit = [=](int slot) { return house_unit(house, slot); };
    using Naked = UnitSquare<decltype(cell), decltype(digit)>;
    using Hidden = UnitSquare<decltype(digit), decltype(cell)>;
    if (kNaked ? Naked{board, kNakedSets, size, cell, digit, visit}.search()
               : Hidden{board, kHiddenSets, size, digit, cell, visit}.search()) {
      return;
    }
  }
}

}  // namespace

Move LockedSet::move(const PencilBoard& board) const {
  Move result(technique);
  for_each_victim(board, [&](int candidate) { result.remove(candidate); });
  return result;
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
  if (is_cell_unit(base[0])) return phrase("{} can hold only {}", {writer.cells(cells), which});
  if (size == 1 || is_cell_unit(cover[0])) {
    return phrase(
        "the {} of {} can go only in {}",
        {which, writer.house(base_house()), writer.cells(cells, size == 1 ? "or" : "and")});
  }
  const HouseType type = board.topology().type_of(base_house());
  return phrase("the {}s of {} can go only in {}", {which, writer.lines(type, cover_slots),
                                                    writer.lines(crosswise(type), base_slots)});
}

void visit_intersections(const PencilBoard& board, const LockedSetVisitor& visit) {
  using enum Technique;
  for (const Crossing& crossing : board.topology().crossings()) {
    const SmallSet confined =
        board.digits_in(crossing.shared) & ~board.digits_in(crossing.rest_of_base);
    if (confined == 0) continue;
    for (const int digit : Each(confined & board.digits_in(crossing.rest_of_cover))) {
      const Index base = house_unit(crossing.base, digit);
      const Index cover = house_unit(crossing.cover, digit);
      if (size_of(board[base]) < 2) continue;
      const auto name = board.topology().is_box(crossing.base) ? pointing : claiming;
      if (visit({name, 1, {base}, {cover}, crossing.base_slots, crossing.cover_slots})) return;
    }
  }
}

void visit_naked_sets(const PencilBoard& board, int size, bool if_smaller,
                      const LockedSetVisitor& visit) {
  visit_sets<true>(board, size, if_smaller ? 2 * size : size + 1, visit);
}

void visit_hidden_sets(const PencilBoard& board, int size, bool if_smaller,
                       const LockedSetVisitor& visit) {
  visit_sets<false>(board, size, if_smaller ? 2 * size + 1 : size + 1, visit);
}

void visit_fish(const PencilBoard& board, int size, const LockedSetVisitor& visit) {
  using enum Technique;
  static constexpr std::array kFish = {x_wing, swordfish, jellyfish};
  const Topology& topology = board.topology();
  assert(topology.meets(Needs::lines));
  for (const HouseType type : {HouseType::column, HouseType::row}) {
    for (int digit = 0; digit < topology.digit_count(); digit++) {
      const auto from = [=](int first) {
        return [=](int i) { return house_unit(first + i, digit); };
      };
      const auto base = from(topology.first(type));
      const auto cover = from(topology.first(crosswise(type)));
      using Square = UnitSquare<decltype(base), decltype(cover)>;
      if (Square{board, kFish, size, base, cover, visit}.search()) return;
    }
  }
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
