#include "logic/techniques/locked_set.hpp"

#include "logic/words.hpp"

namespace nonagrid::logic {
namespace {

// A triad is the three cells that a box shares with a line: number 3 * line + third, with the
// lines counted from the first column.
constexpr int kTriadCount = 54;

// A box and a line, one as base and the other as cover.
struct Crossing {
  std::uint8_t base, cover, triad;
  std::array<std::uint8_t, 2> rest_of_base, rest_of_cover;
  Mask base_slots, cover_slots;
};

constexpr Crossing crossing_of(int box, int line, bool box_is_base) {
  const CellSet shared = kHouseCells[box] & kHouseCells[line];
  const int index = line - kFirstColumn;
  const int third = lowest(slots_of(line, shared)) / 3;
  std::array<std::uint8_t, 2> in_box{};
  std::array<std::uint8_t, 2> in_line{};
  for (int i = 0; i < 2; i++) {
    in_box[i] = 3 * (index / 3 * 3 + (index + i + 1) % 3) + third;
    in_line[i] = 3 * index + (third + i + 1) % 3;
  }
  const std::uint8_t base = box_is_base ? box : line;
  const std::uint8_t cover = box_is_base ? line : box;
  return {base,
          cover,
          static_cast<std::uint8_t>(3 * index + third),
          box_is_base ? in_box : in_line,
          box_is_base ? in_line : in_box,
          slots_of(base, shared),
          slots_of(cover, shared)};
}

// Pointing along columns and along rows, then claiming by columns and by rows.
constexpr auto kCrossings = [] {
  std::array<Crossing, 2 * kTriadCount> crossings{};
  int count = 0;
  for (const bool box_is_base : {true, false}) {
    for (const int first_line : {kFirstColumn, kFirstRow}) {
      for (int pair = 0; pair < 81; pair++) {
        const int box = box_is_base ? pair / 9 : pair % 9;
        const int line = first_line + (box_is_base ? pair % 9 : pair / 9);
        if (!kHouseCells[box].meets(kHouseCells[line])) continue;
        crossings[count++] = crossing_of(box, line, box_is_base);
      }
    }
  }
  return crossings;
}();

// Nine units that are the rows of a square of candidates. Its columns are nine units too.
using Side = std::array<std::uint16_t, 9>;

template <int kCount, class UnitAt>
constexpr std::array<Side, kCount> sides(UnitAt unit_at) {
  std::array<Side, kCount> all{};
  for (int side = 0; side < kCount; side++) {
    for (int i = 0; i < 9; i++) all[side][i] = unit_at(side, i);
  }
  return all;
}

constexpr auto kDigitsOfHouse = sides<kHouseCount>(house_unit);
constexpr auto kCellsOfHouse =
    sides<kHouseCount>([](int house, int slot) { return cell_unit(cell_at(house, slot)); });
constexpr auto kColumnsOfDigit =
    sides<9>([](int digit, int column) { return house_unit(kFirstColumn + column, digit); });
constexpr auto kRowsOfDigit =
    sides<9>([](int digit, int row) { return house_unit(kFirstRow + row, digit); });

// The search for locked sets of one size in one square after another.
class SquareSearch {
 public:
  SquareSearch(const Board& board, const std::array<Technique, 3>& by_size, int size,
               const LockedSetVisitor& visit)
      : board_(board), technique_(by_size[size - 2]), size_(size), visit_(visit) {}

  // Returns true to stop.
  bool search(const Side& bases, const Side& covers) {
    unsigned eligible = 0;
    for (int i = 0; i < 9; i++) {
      eligible |= (static_cast<unsigned>(size_of(board_[bases[i]]) - 2) <= size_ - 2U) << i;
    }
    if (size_of(eligible) < size_) return false;
    bases_ = &bases;
    covers_ = &covers;
    return choose(eligible, size_, 0, 0);
  }

 private:
  bool choose(Mask from, int missing, Mask chosen, Mask slots) const {
    for (const int top : Each(from)) {
      const Mask wider = slots | board_[(*bases_)[top]];
      if (size_of(wider) > size_) continue;
      const Mask below = from & (bit(top) - 1);
      if (missing == 1 ? report(chosen | bit(top), wider)
                       : size_of(below) >= missing - 1 &&
                             choose(below, missing - 1, chosen | bit(top), wider)) {
        return true;
      }
    }
    return false;
  }

  bool report(Mask chosen, Mask slots) const {
    Mask covered = 0;
    for (const int slot : Each(slots)) covered |= board_[(*covers_)[slot]];
    if (covered == chosen || size_of(slots) != size_) return false;
    LockedSet set{technique_, static_cast<std::uint8_t>(size_), {}, {}, slots, chosen};
    int count = 0;
    for (const int i : Each(chosen)) set.base[count++] = (*bases_)[i];
    count = 0;
    for (const int slot : Each(slots)) set.cover[count++] = (*covers_)[slot];
    return visit_(set);
  }

  const Board& board_;
  Technique technique_;
  int size_;
  const LockedSetVisitor& visit_;
  const Side* bases_ = nullptr;
  const Side* covers_ = nullptr;
};

}  // namespace

Move LockedSet::move(const Board& board) const {
  Move result(technique);
  for_each_victim(board, [&](int candidate) { result.remove(candidate); });
  return result;
}

CellSet LockedSet::cells(const Board& board) const {
  CellSet result;
  for (int i = 0; i < size; i++) {
    for (const int slot : Each(board[base[i]])) result.insert(cell_of(kMembers[base[i]][slot]));
  }
  return result;
}

Mask LockedSet::digits(const Board& board) const {
  Mask result = 0;
  for (int i = 0; i < size; i++) {
    for (const int slot : Each(board[base[i]])) result |= bit(digit_of(kMembers[base[i]][slot]));
  }
  return result;
}

std::string LockedSet::statement(const Board& board) const {
  const std::string which = digit_names(digits(board));
  const int base_house = house_of_unit(base[0]);
  const int cover_house = house_of_unit(cover[0]);
  if (is_cell_unit(base[0])) {
    return phrase("{} can hold only {}", {cell_names(cells(board)), which});
  }
  if (size == 1 || is_cell_unit(cover[0])) {
    return phrase(
        "the {} of {} can go only in {}",
        {which, house_name(base_house), cell_names(cells(board), size == 1 ? "or" : "and")});
  }
  return phrase("the {1}s of {0} can go only in {2}",
                {line_names(base_house / 9 * 9, cover_slots), which,
                 line_names(cover_house / 9 * 9, base_slots)});
}

void visit_intersections(const Board& board, const LockedSetVisitor& visit) {
  std::array<Mask, kTriadCount> triads;
  for (int triad = 0; triad < kTriadCount; triad++) {
    const std::uint16_t* cells = &kCellsOfHouse[kFirstColumn + triad / 3][triad % 3 * 3];
    triads[triad] = board[cells[0]] | board[cells[1]] | board[cells[2]];
  }
  for (const Crossing& crossing : kCrossings) {
    const Mask locked = triads[crossing.triad] &
                        ~(triads[crossing.rest_of_base[0]] | triads[crossing.rest_of_base[1]]) &
                        (triads[crossing.rest_of_cover[0]] | triads[crossing.rest_of_cover[1]]);
    for (const int digit : Each(locked)) {
      if (size_of(board.places(crossing.base, digit)) < 2) continue;
      if (visit({is_box(crossing.base) ? Technique::pointing : Technique::claiming,
                 1,
                 {kDigitsOfHouse[crossing.base][digit]},
                 {kDigitsOfHouse[crossing.cover][digit]},
                 crossing.base_slots,
                 crossing.cover_slots})) {
        return;
      }
    }
  }
}

void visit_naked_sets(const Board& board, int size, int least_empty,
                      const LockedSetVisitor& visit) {
  SquareSearch squares(
      board, {Technique::naked_pair, Technique::naked_triple, Technique::naked_quad}, size, visit);
  for (int house = 0; house < kHouseCount; house++) {
    if (board.empty_count(house) < least_empty) continue;
    if (squares.search(kCellsOfHouse[house], kDigitsOfHouse[house])) return;
  }
}

void visit_hidden_sets(const Board& board, int size, int least_empty,
                       const LockedSetVisitor& visit) {
  SquareSearch squares(board,
                       {Technique::hidden_pair, Technique::hidden_triple, Technique::hidden_quad},
                       size, visit);
  for (int house = 0; house < kHouseCount; house++) {
    if (board.empty_count(house) < least_empty) continue;
    if (squares.search(kDigitsOfHouse[house], kCellsOfHouse[house])) return;
  }
}

void visit_fish(const Board& board, int size, const LockedSetVisitor& visit) {
  SquareSearch squares(board, {Technique::x_wing, Technique::swordfish, Technique::jellyfish}, size,
                       visit);
  for (int digit = 0; digit < 9; digit++) {
    if (squares.search(kColumnsOfDigit[digit], kRowsOfDigit[digit])) return;
  }
  for (int digit = 0; digit < 9; digit++) {
    if (squares.search(kRowsOfDigit[digit], kColumnsOfDigit[digit])) return;
  }
}

}  // namespace nonagrid::logic
