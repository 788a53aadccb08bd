// What the techniques know of a puzzle's rules.
//
//   house      cells that hold each digit exactly once
//   peers      cells that must differ: those of a house, but also of a cage or a knight's move
//   candidate  a digit in a cell
//   unit       candidates of which exactly one is true: a cell's digits, or a digit's places in a
//              house
//   slot       a candidate's place in a unit
//
// Most techniques do not care which kind of unit they are looking at: a naked pair, a hidden pair
// and an X-Wing are one pattern, and so are the two kinds of single.
//
// Lists are in the order in which Sudoku Explainer looks. That decides between steps of one
// difficulty, and so can change a rating.
#pragma once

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
// A cell's houses are listed in this one.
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
  List<Index, 9> slots = {};
};

// A candidate's place in one of its units.
struct Seat {
  Index unit;
  SmallSet slot_bit;
};

// Two houses that share several cells. Each such pair is listed both ways round.
struct Crossing {
  Index base, cover;
  // The shared cells, as slots of each house.
  SmallSet base_slots, cover_slots;
  List<Index, 3> shared = {};
  List<Index, 6> rest_of_base = {}, rest_of_cover = {};
};

// The candidates in some slots of a unit.
struct Members {
  Members begin() const { return *this; }
  static std::nullptr_t end() { return nullptr; }
  bool operator==(std::nullptr_t) const { return slots == Each::end(); }
  void operator++() { ++slots; }
  int operator*() const { return by_slot[*slots]; }

  Each slots;
  const Index* by_slot;
};

class Topology {
 public:
  struct Plan;
  constexpr explicit Topology(const Plan& plan);

  Layout layout() const { return kIsClassic ? Layout() : *layout_; }
  constexpr int digit_count() const { return kIsClassic ? kMaxDigits : digit_count_; }
  constexpr int cell_count() const { return peers_.size(); }
  constexpr int house_count() const { return houses_.size(); }
  constexpr int unit_count() const { return house_unit(house_count(), 0); }
  // Those of the canvas that hold a digit.
  const CellSet& live_cells() const { return live_cells_; }
  bool meets(Needs needs) const;

  // As the model has it, with its name.
  const House& described(int house) const;
  HouseType type_of(int house) const { return houses_[house].type; }
  const auto& slots(int house) const { return houses_[house].slots; }
  const CellSet& cells_of(int house) const { return houses_[house].cells; }
  int cell_at(int house, int slot) const { return houses_[house].slots[slot]; }
  CellSet cells_at(int house, SmallSet slots) const;
  constexpr SmallSet slots_of(int house, const CellSet& cells) const {
    SmallSet slots = 0;
    for (int i = 0; i < digit_count(); i++) slots |= cells.contains(houses_[house].slots[i]) << i;
    return slots;
  }
  bool is_box(int house) const { return house < end(HouseType::box); }
  // The houses of a type are those from `first` to before `end`.
  constexpr int first(HouseType type) const { return starts_[static_cast<int>(type)]; }
  constexpr int end(HouseType type) const { return starts_[static_cast<int>(type) + 1]; }
  const auto& houses_of(int cell) const { return houses_of_[cell]; }
  const auto& crossings() const { return crossings_; }

  // These need `lines`, and the last needs boxes too.
  int line(HouseType type, int index) const { return first(type) + index; }
  int line_of(int cell, HouseType type) const {
    return line(type, type == HouseType::row ? cell / digit_count() : cell % digit_count());
  }
  int box_of(int cell) const { return houses_of_[cell][0]; }

  int member(int unit, int slot) const { return members_[unit][slot]; }
  Members members(int unit, SmallSet slots) const { return {Each(slots), members_[unit].data()}; }
  // The cell's comes first.
  const auto& seats(int candidate) const { return seats_[candidate]; }

  const CellSet& peers(int cell) const { return peers_[cell]; }
  // The same in order: house by house, and then the others.
  const auto& peer_list(int cell) const { return peer_lists_[cell]; }
  // Those that share no house with the cell.
  const auto& other_peers(int cell) const { return other_peers_[cell]; }
  // The cells that see all of these, and those that see any.
  CellSet common_peers(const CellSet& cells) const;
  CellSet any_peers(const CellSet& cells) const;

  // Calls `visit` with those of `cells` that `cell` sees, in that order, until it returns true.
  // Returns whether it did.
  template <class Visit>
  bool any_peer(int cell, CellSet cells, const Visit& visit) const {
    if (!cells.meets(peers(cell))) return false;
    for (const int peer : peer_list(cell)) {
      if (cells.contains(peer) && visit(peer)) return true;
    }
    return false;
  }

 private:
  constexpr void add_cell(int cell, const Plan& plan);
  constexpr void add_crossing(Index base, Index cover);

  const Layout* layout_;
  int digit_count_;
  CellSet live_cells_;
  bool has_only_houses_;
  std::array<int, kTypesAroundCell.size() + 1> starts_{};
  List<HouseCells, 27> houses_;
  List<House, 0> described_;
  List<Crossing, 108> crossings_{};
  List<List<Index, 3>, 81> houses_of_{};
  List<CellSet, 81> peers_{};
  List<List<Index, 20>, 81> peer_lists_{};
  List<List<Index, 0>, 81> other_peers_{};
  List<std::array<Index, kMaxDigits>, 324> members_{};
  List<List<Seat, 4>, 729> seats_{};
};

// The constant of the 9x9, or one made from the primitives of a well-formed puzzle, which must
// outlive it. Throws `Error` for a grid beyond the limits.
using TopologyHolder = std::conditional_t<kIsClassic, const Topology&, Topology>;
TopologyHolder topology_of(const Puzzle& puzzle);

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
