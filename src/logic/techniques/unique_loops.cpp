// Unique rectangles and loops. If some cells, two in each house that they touch, held only two
// digits, those could be swapped and the puzzle would have a second solution. So one of the cells
// with other candidates, the guards, takes one of those.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

struct Loop {
  Mask pair = 0;
  CellSet cells = {};
  int length = 0;
  CellSet guards = {};
  int guard_count = 0;
  // The guards' other candidates.
  Mask extras = 0;
  // The houses of the cells at even and at odd places.
  std::array<std::uint32_t, 2> houses = {};
};

// What a loop proves, in the four classic types.
class LoopUses {
 public:
  LoopUses(Search& search, const Loop& loop) : search_(search), board_(search.board), loop_(loop) {}

  void offer_all() {
    if (loop_.guard_count == 1) return offer_lone_guard();
    if (size_of(loop_.extras) == 1) offer_lone_extra();
    if (loop_.guard_count != 2) return;
    for (const int house : houses_of(loop_.guards.first())) {
      if (!loop_.guards.within(kHouseCells[house])) continue;
      offer_locked_digit(house);
      if (size_of(loop_.extras) == 1) continue;
      for (int size = size_of(loop_.extras); 2 * size <= room_in(house); size++) {
        offer_naked_sets(house, size);
        if (2 * size < room_in(house)) offer_hidden_sets(house, size);
      }
    }
  }

 private:
  int room_in(int house) const { return search_.teaching() ? 9 : board_.empty_count(house); }

  Move move_of(int type, int surcharge = 0) const {
    const int for_length = loop_.length >= 10 ? 5 : (loop_.length - 4) / 2;
    Move move(loop_.length == 4 ? Technique::unique_rectangle : Technique::unique_loop,
              base_difficulty(Technique::unique_rectangle).tenths + for_length + surcharge);
    move.rank = type;
    return move;
  }

  void describe(Sketch& sketch, std::string_view consequence, Words words) const {
    sketch.mark(loop_.cells, loop_.pair);
    sketch.mark(loop_.guards, loop_.extras, Sketch::Role::extra);
    sketch.say(
        "If {} held only {}, the two could be swapped, and the puzzle would have two solutions. {}",
        {cell_names(loop_.cells), digit_names(loop_.pair), phrase(consequence, words)});
  }

  void offer_lone_guard() {
    Move move = move_of(1);
    move.remove_from(board_, loop_.guards.first(), loop_.pair);
    search_.offer(move, [&](Sketch& sketch) {
      describe(sketch, "Only {} can be something else, so", {cell_names(loop_.guards)});
    });
  }

  void offer_lone_extra() {
    Move move = move_of(2);
    move.remove(board_, lowest(loop_.extras), common_peers(loop_.guards));
    search_.offer(move, [&](Sketch& sketch) {
      describe(sketch, "To prevent that, {} is {}, so",
               {cell_names(loop_.guards, "or"), digit_names(loop_.extras)});
    });
  }

  // The two guards act as one cell that holds the extras.
  void offer_naked_sets(int house, int size) {
    const Mask others = board_.empty_slots(house) & ~slots_of(house, loop_.guards);
    Mask in_both_guards = loop_.extras;
    for (const int guard : loop_.guards) in_both_guards &= board_.digits_in(guard);
    any_subset(others, size - 1, [&](Mask slots) {
      const CellSet cells = cells_at(house, slots);
      const Mask digits = board_.digits_in(cells) | loop_.extras;
      const bool on_scale = (board_.digits_in(cells) | in_both_guards) == digits;
      if (size_of(digits) != size || !(on_scale || search_.teaching())) return false;
      Move move = move_of(3, size - 1);
      const CellSet victims = search_.teaching() ? common_peers(cells | loop_.guards)
                                                 : cells_at(house, others & ~slots);
      for (const int cell : victims) move.remove_from(board_, cell, digits);
      search_.offer(move, [&](Sketch& sketch) {
        sketch.house(house);
        sketch.mark(cells, digits, Sketch::Role::extra);
        describe(sketch, "To prevent that, {} is {}. With {}, that uses up {} in {}, so",
                 {cell_names(loop_.guards, "or"), digit_names(loop_.extras, "or"),
                  cell_names(cells), digit_names(digits), house_name(house)});
      });
      return false;
    });
  }

  // The two guards have room for only one digit of the pair.
  void offer_hidden_sets(int house, int size) {
    const Mask open = board_.digits_in(kHouseCells[house]);
    if ((loop_.pair & ~open) != 0) return;
    any_subset(open & ~loop_.pair & ~loop_.extras, size - 2, [&](Mask more) {
      const Mask digits = loop_.pair | more;
      Mask slots = 0;
      for (const int digit : Each(digits)) slots |= board_.places(house, digit);
      const CellSet cells = cells_at(house, slots) - loop_.guards;
      if (cells.size() != size - 1) return false;
      Move move = move_of(3, size - 2);
      for (const int cell : cells) move.remove_from(board_, cell, ~digits);
      search_.offer(move, [&](Sketch& sketch) {
        sketch.house(house);
        sketch.mark(cells, digits);
        describe(
            sketch, "To prevent that, {} hold at most one of {}. In {}, the rest must fill {}, so",
            {cell_names(loop_.guards), digit_names(digits), house_name(house), cell_names(cells)});
      });
      return false;
    });
  }

  void offer_locked_digit(int house) {
    for (const int digit : Each(loop_.pair)) {
      const CellSet places = cells_at(house, board_.places(house, digit));
      if (places.empty() || !places.within(loop_.guards)) continue;
      const int other = lowest(loop_.pair & ~bit(digit));
      Move move = move_of(4);
      move.remove(board_, other, loop_.guards);
      search_.offer(move, [&](Sketch& sketch) {
        sketch.house(house);
        describe(sketch, "The {} of {} is in {}, so neither can be {}:",
                 {digit_name(digit), house_name(house), cell_names(loop_.guards, "or"),
                  digit_name(other)});
      });
    }
  }

  Search& search_;
  const Board& board_;
  const Loop& loop_;
};

// Walks from a cell with two candidates, along one house after another, until the loop closes.
class LoopWalk {
 public:
  LoopWalk(Search& search, CellSet usable, int longest)
      : search_(search), usable_(usable), longest_(longest) {}

  void visit(Loop loop, int cell, int arrived_by) {
    std::uint32_t houses = 0;
    for (const int house : houses_of(cell)) houses |= 1U << house;
    std::uint32_t& of_parity = loop.houses[loop.length % 2];
    if ((of_parity & houses) != 0) return;
    of_parity |= houses;

    const Mask extras = search_.board.digits_in(cell) & ~loop.pair;
    if (extras != 0) {
      loop.extras |= extras;
      loop.guards.insert(cell);
      if (++loop.guard_count > 2 && size_of(loop.extras) > 1) return;
    }
    loop.cells.insert(cell);
    loop.length++;
    if (loop.houses[0] == loop.houses[1]) return LoopUses(search_, loop).offer_all();
    if (loop.length == longest_) return;

    for (const int house : houses_of(cell)) {
      if (house == arrived_by) continue;
      for (const int next : (usable_ & kHouseCells[house]) - loop.cells) visit(loop, next, house);
    }
  }

 private:
  Search& search_;
  CellSet usable_;
  int longest_;
};

}  // namespace

void find_unique_loop(Search& search) {
  constexpr int kLongestLoop = 18;
  const Board& board = search.board;
  const auto with = board.cells_by_digit();
  const CellSet bivalue = board.bivalue_cells();
  for (const int start : bivalue) {
    const Mask pair = board.digits_in(start);
    const int x = lowest(pair);
    const int y = lowest(pair & ~bit(x));
    // A loop through an earlier such cell has been found from there.
    const CellSet complete = with[x] & with[y];
    const CellSet done = complete & bivalue & CellSet::before(start);
    LoopWalk(search, complete - done, kLongestLoop).visit({pair}, start, kNone);

    // The swap needs only that the puzzle allowed both digits, even if one has since been removed.
    if (!search.teaching()) continue;
    const CellSet allowed = search.start().cells_with(x) & search.start().cells_with(y);
    LoopWalk(search, (allowed & (with[x] | with[y])) - done, 4).visit({pair}, start, kNone);
  }
}

}  // namespace nonagrid::logic
