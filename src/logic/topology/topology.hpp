// What the techniques know of a puzzle's rules.
//
//   house      cells that hold each digit exactly once
//   peers      cells that must differ: those of a house, but also of a cage or a knight's move
//   candidate  a digit in a cell
//   unit       candidates of which exactly one is true: a cell's digits, or a digit's places in a
//              house
//   slot       a position in a unit: the digit in a cell, or the cell's rank in a house
//   seat       one of a candidate's units, with its slot there
//
// Most techniques do not care which kind of unit they are looking at: a naked pair, a hidden pair
// and an X-Wing are one pattern, and so are the two kinds of single.
//
// Lists are in the order in which Sudoku Explainer looks. That decides between steps of one
// difficulty, and so can change a rating.
#pragma once

#include <span>
#include <type_traits>

#include "logic/topology/sets.hpp"
#include "nonagrid/puzzle.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

inline constexpr int kNone = -1;

// The numbering leaves gaps in a grid that is smaller than the limits.
constexpr int candidate_at(int cell, int digit) { return kMaxDigits * cell + digit; }
constexpr int cell_of(int candidate) { return candidate / kMaxDigits; }
constexpr int digit_of(int candidate) { return candidate % kMaxDigits; }
constexpr int cell_unit(int cell) { return cell; }
constexpr int house_unit(int house, int digit) { return kMaxCells + kMaxDigits * house + digit; }
constexpr bool is_cell_unit(int unit) { return unit < kMaxCells; }
constexpr int house_of_unit(int unit) { return (unit - kMaxCells) / kMaxDigits; }
constexpr int digit_of_unit(int unit) { return (unit - kMaxCells) % kMaxDigits; }

inline constexpr int kMaxCandidates = candidate_at(kMaxCells, 0);
inline constexpr int kMaxUnits = house_unit(kMaxHouses, 0);
inline constexpr int kMaxSeats = 1 + kMaxHousesOfCell;

// Houses are numbered in this order. A jigsaw's regions count as boxes.
enum class HouseType : std::uint8_t { box, column, row, other };
// A cell's own houses are listed in this order.
inline constexpr std::array kTypesAroundCell = {HouseType::box, HouseType::row, HouseType::column,
                                                HouseType::other};

constexpr HouseType crosswise(HouseType line) {
  return line == HouseType::row ? HouseType::column : HouseType::row;
}

// What a technique may ask of a puzzle.
enum class Needs : std::uint8_t {
  nothing,
  lines,            // it is one square, whose rows and columns are houses
  lines_and_boxes,  // that, and each cell is in a box
  only_houses,      // it has no other rule, which could forbid a swap that the houses allow
};

struct HouseCells {
  HouseType type;
  CellSet cells;
  // The same cells by slot, which is reading order.
  Table<Index, 9> slots = {};
};

struct Seat {
  Index unit;
  SmallSet slot_bit;
};

// Two houses that share several cells. Each such pair is listed both ways round.
struct Crossing {
  Index base, cover;
  // The shared cells, as slots of each house.
  SmallSet base_slots, cover_slots;
  Table<Index, 3> shared = {};
  Table<Index, 6> rest_of_base = {}, rest_of_cover = {};
};

class Topology;

// The constant of the 9x9, or one made from the primitives of a well-formed puzzle, which must
// outlive it. Throws `Error` for a grid beyond the limits.
using TopologyHolder = std::conditional_t<kIsClassic, const Topology&, Topology>;
TopologyHolder topology_of(const Puzzle& puzzle);

class Topology {
 public:
  Layout layout() const { return kIsClassic ? Layout() : *layout_; }
  constexpr int digit_count() const { return kIsClassic ? kMaxDigits : digit_count_; }
  constexpr int cell_count() const { return peers_.size(); }
  constexpr int house_count() const { return houses_.size(); }
  constexpr int unit_count() const { return house_unit(house_count(), 0); }
  // The cells of the canvas that take a digit.
  const CellSet& live_cells() const { return live_cells_; }
  bool satisfies(Needs needs) const;

  // As the model has it, with its name.
  const House& model_house(int house) const;
  HouseType type_of(int house) const { return houses_[house].type; }
  const auto& slots(int house) const { return houses_[house].slots; }
  const CellSet& cells_of(int house) const { return houses_[house].cells; }
  int cell_at(int house, int slot) const { return houses_[house].slots[slot]; }
  CellSet cells_at(int house, SmallSet slots) const {
    CellSet cells;
    for (const int slot : Each(slots)) cells.insert(cell_at(house, slot));
    return cells;
  }
  constexpr SmallSet slots_of(int house, const CellSet& cells) const {
    return those_below(digit_count(),
                       [&](int i) { return cells.contains(houses_[house].slots[i]); });
  }
  bool is_box(int house) const { return house < end(HouseType::box); }
  // The houses of a type are those from `first` to before `end`.
  constexpr int first(HouseType type) const { return starts_[static_cast<int>(type)]; }
  constexpr int end(HouseType type) const { return starts_[static_cast<int>(type) + 1]; }
  const auto& houses_of(int cell) const { return houses_of_[cell]; }
  const auto& crossings() const { return crossings_; }

  // These take `Needs::lines` for granted, and `box_of` takes `Needs::lines_and_boxes`.
  int line(HouseType type, int index) const { return first(type) + index; }
  int line_of(int cell, HouseType type) const {
    return line(type, type == HouseType::row ? cell / digit_count() : cell % digit_count());
  }
  int box_of(int cell) const { return houses_of_[cell][0]; }

  int member(int unit, int slot) const { return members_[unit][slot]; }
  // The candidates in some slots of a unit.
  auto members(int unit, SmallSet slots) const {
    return Each(slots, [by_slot = members_[unit].data()](int slot) { return by_slot[slot]; });
  }
  // A candidate's seat in its cell, and then one in each of the cell's houses.
  const auto& seats(int candidate) const { return seats_[candidate]; }

  const CellSet& peers(int cell) const { return peers_[cell]; }
  // The peers in order: house by house, and then the others.
  const auto& peer_list(int cell) const { return peer_lists_[cell]; }
  // The peers that share no house with the cell.
  const auto& other_peers(int cell) const { return other_peers_[cell]; }
  // The cells that see all of these, and those that see any.
  CellSet common_peers(const CellSet& cells) const {
    CellSet common = live_cells_;
    for (const int cell : cells) common &= peers(cell);
    return common;
  }
  CellSet any_peers(const CellSet& cells) const {
    CellSet seen;
    for (const int cell : cells) seen |= peers(cell);
    return seen;
  }

  // Calls `visit` with those of `cells` that `cell` sees, in the order of `peer_list`, until it
  // returns true. Returns whether it did.
  template <class Visit>
  bool any_peer(int cell, CellSet cells, const Visit& visit) const {
    // Sets are cut down house by house: the processor could not predict a test of each peer.
    cells &= peers(cell);
    for (const int house : houses_of(cell)) {
      for (const int peer : cells_of(house) & cells) {
        if (visit(peer)) return true;
      }
      cells -= cells_of(house);
    }
    for (const int peer : other_peers(cell)) {
      if (cells.contains(peer) && visit(peer)) return true;
    }
    return false;
  }

 private:
  friend TopologyHolder topology_of(const Puzzle& puzzle);
  // Works out the rest from the houses, which must be in the order of their types. `groups` are the
  // other sets of cells that must differ.
  constexpr void complete(int canvas_size, std::span<const CellSet> groups);
  constexpr void add_cell(int cell, std::span<const CellSet> groups);
  constexpr void add_crossing(Index base, Index cover);

  const Layout* layout_ = nullptr;
  int digit_count_ = kMaxDigits;
  CellSet live_cells_;
  bool has_only_houses_ = true;
  std::array<int, kTypesAroundCell.size() + 1> starts_{};
  Table<HouseCells, 27> houses_{};
  Table<House, 0> model_houses_{};
  Table<Crossing, 108> crossings_{};
  Table<Table<Index, 3>, 81> houses_of_{};
  Table<CellSet, 81> peers_{};
  Table<Table<Index, 20>, 81> peer_lists_{};
  Table<Table<Index, 0>, 81> other_peers_{};
  Table<std::array<Index, kMaxDigits>, 324> members_{};
  Table<Table<Seat, 4>, 729> seats_{};
};

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
