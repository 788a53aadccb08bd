#include "logic/topology/topology.hpp"

#include <algorithm>

#include "model/kind.hpp"
#include "model/primitives.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

constexpr void Topology::add_cell(int cell, std::span<const CellSet> groups) {
  const auto add_seat = [&](Index unit, int slot, int digit) {
    members_[unit][slot] = candidate_at(cell, digit);
    seats_[candidate_at(cell, digit)].push_back({unit, bit(slot)});
  };
  for (int digit = 0; digit < digit_count(); digit++) add_seat(cell_unit(cell), digit, digit);
  CellSet seen = CellSet::of(cell);
  const auto add_peers = [&](const CellSet& cells) {
    for (const int peer : cells - seen) peer_lists_[cell].push_back(peer);
    seen |= cells;
  };
  for (const HouseType type : kTypesAroundCell) {
    for (int house = first(type); house < end(type); house++) {
      if (!houses_[house].cells.contains(cell)) continue;
      const int slot = houses_[house].cells.before(cell).size();
      for (int digit = 0; digit < digit_count(); digit++) {
        add_seat(house_unit(house, digit), slot, digit);
      }
      houses_[house].slots.push_back(cell);
      houses_of_[cell].push_back(house);
      add_peers(houses_[house].cells);
    }
  }
  assert(houses_of_[cell].size() <= kMaxHousesOfCell);
  for (const CellSet& group : groups) {
    if (!group.contains(cell)) continue;
    for (const int peer : group - seen) other_peers_[cell].push_back(peer);
    add_peers(group);
  }
  peers_[cell] = seen - CellSet::of(cell);
}

constexpr void Topology::add_crossing(Index base, Index cover) {
  const CellSet shared = houses_[base].cells & houses_[cover].cells;
  if (base == cover || !shared.several()) return;
  Crossing crossing{base, cover, slots_of(base, shared), slots_of(cover, shared)};
  for (const int cell : shared) crossing.shared.push_back(cell);
  for (const int cell : houses_[base].cells - shared) crossing.rest_of_base.push_back(cell);
  for (const int cell : houses_[cover].cells - shared) crossing.rest_of_cover.push_back(cell);
  crossings_.push_back(crossing);
}

constexpr void Topology::complete(int canvas_size, std::span<const CellSet> groups) {
  for (const HouseCells& house : houses_) starts_[static_cast<int>(house.type) + 1]++;
  for (std::size_t type = 1; type < starts_.size(); type++) starts_[type] += starts_[type - 1];
  peers_.resize(canvas_size);
  peer_lists_.resize(cell_count());
  other_peers_.resize(cell_count());
  houses_of_.resize(cell_count());
  seats_.resize(candidate_at(cell_count(), 0));
  members_.resize(unit_count());
  for (const int cell : live_cells_) add_cell(cell, groups);

  // Crossings based on a box (pointing) come before the others (claiming), and each of the two
  // lists goes by the type of the cover.
  using enum HouseType;
  for (const auto& [from, to] : {std::pair(0, end(box)), std::pair(end(box), house_count())}) {
    for (const HouseType type : {box, column, row, other}) {
      for (int base = from; base < to; base++) {
        for (int cover = first(type); cover < end(type); cover++) add_crossing(base, cover);
      }
    }
  }
}

bool Topology::satisfies(Needs needs) const {
  if (kIsClassic || needs == Needs::nothing) return true;
  if (needs == Needs::only_houses) return has_only_houses_;
  const auto fill_grid = [&](HouseType type) { return end(type) - first(type) == digit_count(); };
  return layout_->is_one_grid() && fill_grid(HouseType::row) && fill_grid(HouseType::column) &&
         (needs == Needs::lines || fill_grid(HouseType::box));
}

#ifdef NONAGRID_GENERAL_TOPOLOGY

const House& Topology::model_house(int house) const { return model_houses_[house]; }

Topology topology_of(const Puzzle& puzzle) {
  const Layout& layout = puzzle.clues.layout();
  if (layout.digit_count() > kMaxDigits || layout.cell_count() > kMaxCells) {
    throw Error("techniques are for grids of up to 25 digits and 1,152 cells");
  }
  Topology topology;
  topology.layout_ = &layout;
  topology.digit_count_ = layout.digit_count();
  std::vector<CellSet> groups;
  const Primitives primitives(puzzle);
  const std::span<const House> houses = primitives.layout().houses();
  // All the sets of cells that must differ, whether or not they hold every digit.
  std::vector<House> distinct(houses.begin(), houses.end());
  for (const auto& [form, rule] : primitives.all()) {
    if (const auto* group = std::get_if<AllDifferent>(&form); group && !group->cells.empty()) {
      House& house = distinct.emplace_back(House{House::Kind::extra, group->cells});
      std::ranges::sort(house.cells);
      house.name = "the " + std::string(rule->kind->traits.name);
      house.name += " at " + layout.name_of(house.cells[0]);
      continue;
    }
    topology.has_only_houses_ = false;
    const auto* two = std::get_if<Different>(&form);
    if (two != nullptr) groups.push_back(CellSet::of(two->a, two->b));
  }

  const auto type_of = [](const House& house) {
    if (house.is_bordered()) return HouseType::box;
    if (house.kind == House::Kind::extra) return HouseType::other;
    return house.kind == House::Kind::row ? HouseType::row : HouseType::column;
  };
  std::ranges::stable_sort(distinct, {}, type_of);
  std::vector<int> houses_of_cell(layout.cell_count());
  for (const House& house : distinct) {
    CellSet cells;
    for (const Cell cell : house.cells) cells.insert(cell);
    topology.live_cells_ |= cells;
    const auto has_room = [&](Cell cell) { return houses_of_cell[cell] < kMaxHousesOfCell; };
    if (cells.size() == layout.digit_count() && topology.house_count() < kMaxHouses &&
        std::ranges::all_of(house.cells, has_room)) {
      for (const Cell cell : house.cells) houses_of_cell[cell]++;
      topology.houses_.push_back({type_of(house), cells});
      topology.model_houses_.push_back(house);
    } else {
      // Too few cells for a house, or a house beyond the limits: they still differ.
      topology.has_only_houses_ = false;
      groups.push_back(cells);
    }
  }
  topology.complete(layout.cell_count(), groups);
  return topology;
}

#else

// The model lists the nine rows, the nine columns and the nine boxes in the opposite order.
const House& Topology::model_house(int house) const {
  return Layout().houses()[18 - house / 9 * 9 + house % 9];
}

const Topology& topology_of([[maybe_unused]] const Puzzle& puzzle) {
  assert(puzzle.is_classic());
  static constexpr Topology kClassic = [] {
    Topology grid;
    for (int house = 0; house < kMaxHouses; house++)
      grid.houses_[house].type = HouseType(house / 9);
    for (int cell = 0; cell < kMaxCells; cell++) {
      grid.live_cells_.insert(cell);
      for (const int house : {kClassicShape.box_of(cell), 9 + cell % 9, 18 + cell / 9}) {
        grid.houses_[house].cells.insert(cell);
      }
    }
    grid.complete(kMaxCells, {});
    return grid;
  }();
  return kClassic;
}

#endif

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
