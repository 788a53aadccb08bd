// Deadly patterns, which would give a puzzle a second solution. Only a few extra candidates, in
// cells called guards, keep the position from being one, so one of those is true.
//
// In a unique rectangle or loop, some cells, two in each house that they touch, would hold only two
// digits, which could be swapped. In a bivalue universal grave, every open unit would have two
// candidates, and the solutions would come in pairs.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

// Two cells in each row of a 9x9. On a larger grid, longer loops are too slow to look for.
constexpr int kLongestLoop = 18;
constexpr int kRectangle = 4;
// A loop adds a tenth to a rectangle's difficulty for every two more cells, but from this length
// a fixed amount.
constexpr int kLongLoop = 10, kSurchargeOfLongLoop = 5;
// The largest set that a person is shown with a loop, and that Sudoku Explainer tries with a grave.
constexpr int kLargestSetWithLoop = 4, kLargestSetWithGrave = 6;

// The guards of a house act as one cell that holds the extras. Shows `visit` each choice of other
// cells that makes a naked set of this size with it, and the rest of the house, until it returns
// true.
bool any_naked_set(const PencilBoard& board, const CellSet& guards, SmallSet extras, int house,
                   int size, const auto& visit) {
  const Topology& topology = board.topology();
  const SmallSet others = board.empty_slots(house) & ~topology.slots_of(house, guards);
  return any_subset(others, size - 1, [&](SmallSet slots) {
    const CellSet cells = topology.cells_at(house, slots);
    const SmallSet digits = board.digits_in(cells) | extras;
    return size_of(digits) == size &&
           visit(cells, digits, topology.cells_at(house, others & ~slots));
  });
}

// A loop, as far as it has been walked.
struct Loop {
  SmallSet pair = 0;
  CellSet cells = {};
  int length = 0;
  CellSet guards = {};
  int guard_count = 0;
  // The guards' other candidates.
  SmallSet extras = 0;
  // The houses of the cells at even and at odd places. The loop is closed when they are the same.
  std::array<BitSet<kMaxHouses>, 2> houses = {};
};

// What a loop proves, in the four types of docs/techniques.md.
struct LoopMoves {
  void offer_all() {
    if (loop.guard_count == 1) return offer_lone_guard();
    if (size_of(loop.extras) == 1) offer_lone_extra();
    if (loop.guard_count != 2) return;
    for (const int house : topology.houses_of(loop.guards.first())) {
      if (!loop.guards.within(topology.cells_of(house))) continue;
      offer_locked_digit(house);
      if (size_of(loop.extras) == 1) continue;
      for (int size = size_of(loop.extras); 2 * size <= room_in(house); size++) {
        offer_naked_sets(house, size);
        if (2 * size < room_in(house)) offer_hidden_sets(house, size);
      }
    }
  }

  // Sudoku Explainer takes a set only if it is the smaller part of its house's empty cells. A
  // person is shown one as if the house had room for it.
  int room_in(int house) const {
    return search.teaching() ? 2 * kLargestSetWithLoop + 1 : board.empty_count(house);
  }

  // Between equal moves, the lowest type is taken.
  Move move_of(int type, int surcharge = 0) const {
    const int for_length =
        loop.length >= kLongLoop ? kSurchargeOfLongLoop : (loop.length - kRectangle) / 2;
    Move move(Technique::unique_rectangle, for_length + surcharge);
    if (loop.length > kRectangle) move.technique = Technique::unique_loop;
    move.rank = type;
    return move;
  }

  void describe(StepWriter& writer, std::string_view consequence, Words words) const {
    writer.mark(loop.cells, loop.pair);
    writer.mark(loop.guards, loop.extras, Role::extra);
    writer.say(
        "If {} held only {}, the two could be swapped, and the puzzle would have two solutions. {}",
        {writer.cells(loop.cells), digit_names(loop.pair), phrase(consequence, words)});
  }

  void offer_lone_guard() {
    Move move = move_of(1);
    move.remove(board, loop.guards, loop.pair);
    search.offer(move, [&](StepWriter& writer) {
      describe(writer, "Only {} can be something else, so", {writer.cells(loop.guards)});
    });
  }

  void offer_lone_extra() {
    Move move = move_of(2);
    move.remove(board, topology.common_peers(loop.guards), loop.extras);
    search.offer(move, [&](StepWriter& writer) {
      describe(writer, "To prevent that, {} is {}, so",
               {writer.cells(loop.guards, kOr), digit_names(loop.extras)});
    });
  }

  void offer_naked_sets(int house, int size) {
    SmallSet in_both_guards = loop.extras;
    for (const int guard : loop.guards) in_both_guards &= board.digits_in(guard);
    const auto offer = [&](const CellSet& cells, SmallSet digits, CellSet victims) {
      // Sudoku Explainer misses a set that needs an extra which only one guard has.
      if (!search.teaching() && (board.digits_in(cells) | in_both_guards) != digits) return false;
      if (search.teaching()) victims = topology.common_peers(cells | loop.guards);
      Move move = move_of(3, size - 1);
      move.remove(board, victims, digits);
      search.offer(move, [&](StepWriter& writer) {
        writer.shade(house);
        writer.mark(cells, digits, Role::extra);
        describe(writer, "To prevent that, {} is {}. With {}, that uses up {} in {}, so",
                 {writer.cells(loop.guards, kOr), digit_names(loop.extras, kOr),
                  writer.cells(cells), digit_names(digits), writer.house(house)});
      });
      return false;
    };
    any_naked_set(board, loop.guards, loop.extras, house, size, offer);
  }

  // The two guards have room for only one digit of the pair.
  void offer_hidden_sets(int house, int size) {
    const SmallSet open = board.digits_in(topology.cells_of(house));
    if ((loop.pair & ~open) != 0) return;
    for_each_subset(open & ~loop.pair & ~loop.extras, size - 2, [&](SmallSet more) {
      const SmallSet digits = loop.pair | more;
      SmallSet slots = 0;
      for (const int digit : Each(digits)) slots |= board.places(house, digit);
      const CellSet cells = topology.cells_at(house, slots) - loop.guards;
      if (cells.size() != size - 1) return;
      Move move = move_of(3, size - 2);
      move.remove(board, cells, ~digits);
      search.offer(move, [&](StepWriter& writer) {
        writer.shade(house);
        writer.mark(cells, digits);
        describe(writer,
                 "To prevent that, {} hold at most one of {}. In {}, the rest must fill {}, so",
                 {writer.cells(loop.guards), digit_names(digits), writer.house(house),
                  writer.cells(cells)});
      });
    });
  }

  void offer_locked_digit(int house) {
    for (const int digit : Each(loop.pair)) {
      const CellSet places = board.cells_with(digit, house);
      if (places.empty() || !places.within(loop.guards)) continue;
      const int other = lowest(loop.pair & ~bit(digit));
      Move move = move_of(4);
      move.remove(board, loop.guards, bit(other));
      search.offer(move, [&](StepWriter& writer) {
        writer.shade(house);
        describe(writer, "The {} of {} is in {}, so neither can be {}:",
                 {digit_name(digit), writer.house(house), writer.cells(loop.guards, kOr),
                  digit_name(other)});
      });
    }
  }

  MoveSearch& search;
  const Loop& loop;
  const PencilBoard& board = search.board;
  const Topology& topology = search.topology;
};

// Walks from a cell with two candidates, along one house after another, until the loop closes.
void walk(MoveSearch& search, const CellSet& usable, int longest, Loop loop, int cell,
          int arrived_by) {
  const auto& houses = search.topology.houses_of(cell);
  for (auto& of_parity = loop.houses[loop.length % 2]; const int house : houses) {
    if (of_parity.contains(house)) return;
    of_parity.insert(house);
  }
  if (const SmallSet extras = search.board.digits_in(cell) & ~loop.pair; extras != 0) {
    loop.extras |= extras;
    loop.guards.insert(cell);
    if (++loop.guard_count > 2 && size_of(loop.extras) > 1) return;
  }
  loop.cells.insert(cell);
  loop.length++;
  if (loop.houses[0] == loop.houses[1]) return LoopMoves{search, loop}.offer_all();
  if (loop.length == longest) return;

  for (const int house : houses) {
    if (house == arrived_by) continue;
    for (const int next : (usable & search.topology.cells_of(house)) - loop.cells) {
      walk(search, usable, longest, loop, next, house);
    }
  }
}

struct Grave {
  // The position without the extra candidates.
  PencilBoard bare;
  // The cells that have them, and their digits.
  CellSet guards = {};
  SmallSet extras = 0;
};

// A house with three or more places for a digit must lose one. If only one of those cells has three
// or more candidates, that place is the extra one.
std::optional<Grave> grave_of(const PencilBoard& board) {
  const Topology& topology = board.topology();
  Grave grave{board};
  const CellSet crowded = board.cells_of_size(3);
  for (int unit = house_unit(0, 0); unit < topology.unit_count(); unit++) {
    if (size_of(board[unit]) <= 2) continue;
    const CellSet suspects = topology.cells_at(house_of_unit(unit), board[unit]) & crowded;
    if (suspects.empty()) return {};
    if (suspects.several()) continue;
    grave.bare.remove(candidate_at(suspects.first(), digit_of_unit(unit)));
    grave.guards |= suspects;
    grave.extras |= bit(digit_of_unit(unit));
    if (size_of(grave.extras) > 1 && topology.common_peers(grave.guards).empty()) return {};
  }
  for (int unit = 0; unit < topology.unit_count(); unit++) {
    if (board[unit] != 0 && size_of(grave.bare[unit]) != 2) return {};
  }
  if (grave.guards.empty()) return {};
  return grave;
}

// What a grave proves, in the four types of docs/techniques.md.
struct GraveMoves {
  void offer_first() {
    if (!grave.guards.several()) return offer_lone_guard();
    if (size_of(grave.extras) == 1 && offer_lone_extra()) return;
    if (offer_locked_digit() || size_of(grave.extras) == 1) return;
    for (const int house : topology.houses_of(grave.guards.first())) {
      if (!grave.guards.within(topology.cells_of(house))) continue;
      for (int size = 2; size <= kLargestSetWithGrave; size++) {
        if (offer_naked_set(house, size)) return;
      }
    }
  }

  void describe(StepWriter& writer, const std::string& consequence) const {
    std::vector<std::string> extras;
    for (const int cell : grave.guards) {
      const SmallSet digits = board.digits_in(cell) & ~grave.bare.digits_in(cell);
      writer.mark(CellSet::of(cell), digits, Role::extra);
      extras.push_back(writer.cell(cell) + " is " + digit_names(digits, kOr));
    }
    writer.mark(grave.guards, kAllDigits);
    writer.say(
        "Unless {}, every empty cell has two candidates and every digit has two places in each "
        "house, which never gives just one solution. {}",
        {listed(extras, kOr), consequence});
  }

  void offer_lone_guard() {
    Move move(Technique::bug);
    move.remove(board, grave.guards, ~grave.extras);
    search.offer(move, [&](StepWriter& writer) { describe(writer, "So"); });
  }

  bool offer_lone_extra() {
    Move move(Technique::bug, 1);
    move.remove(board, topology.common_peers(grave.guards), grave.extras);
    return search.offer(move, [&](StepWriter& writer) {
      describe(writer, "One of those cells is " + digit_names(grave.extras) + ", so");
    });
  }

  // Two guards in a house share a digit that has no other place there.
  bool offer_locked_digit() {
    const int first = grave.guards.first();
    const CellSet second = grave.guards - CellSet::of(first);
    const SmallSet shared = board.digits_in(first) & board.digits_in(second) & ~grave.extras;
    const bool in_one_house = !second.several() && second.within(topology.peers(first));
    if (!in_one_house || size_of(shared) != 1) return false;
    Move move(Technique::bug, 1);
    move.remove(grave.bare, grave.guards, ~shared);
    return search.offer(move, [&](StepWriter& writer) {
      describe(writer, phrase("One of the two cells prevents that, and the other must be {}, which "
                              "has no other place in their house. So",
                              {digit_names(shared)}));
    });
  }

  bool offer_naked_set(int house, int size) {
    const auto offer = [&](const CellSet& cells, SmallSet digits, const CellSet& rest) {
      if (board.digits_in(cells) != digits) return false;
      Move move(Technique::bug, size);
      move.remove(board, rest, digits);
      return search.offer(move, [&](StepWriter& writer) {
        writer.shade(house);
        writer.mark(cells, digits, Role::extra);
        describe(writer, phrase("With {}, the cell that prevents it uses up {} in {}, so",
                                {writer.cells(cells), digit_names(digits), writer.house(house)}));
      });
    };
    return any_naked_set(board, grave.guards, grave.extras, house, size, offer);
  }

  MoveSearch& search;
  const Grave& grave;
  const PencilBoard& board = search.board;
  const Topology& topology = search.topology;
};

}  // namespace

void find_unique_loop(MoveSearch& search) {
  const CellsByDigit with = search.board.cells_by_digit();
  const CellSet bivalue = search.board.bivalue_cells();
  for (const int start : bivalue) {
    const SmallSet pair = search.board.digits_in(start);
    const int x = lowest(pair);
    const int y = second_lowest(pair);
    // A loop through an earlier such cell has been found from there.
    const CellSet complete = with[x] & with[y];
    const CellSet done = complete & bivalue.before(start);
    walk(search, complete - done, kLongestLoop, {pair}, start, kNone);

    // The swap needs only that the puzzle allowed both digits, even if one has since been removed.
    if (!search.teaching()) continue;
    const CellSet allowed = search.start->cells_with(x) & search.start->cells_with(y);
    walk(search, (allowed & (with[x] | with[y])) - done, kRectangle, {pair}, start, kNone);
  }
}

void find_bug(MoveSearch& search) {
  if (const auto grave = grave_of(search.board)) GraveMoves{search, *grave}.offer_first();
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
