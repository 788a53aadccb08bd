// Wings: two cells with two candidates each, of which one must be the digit z that they share.
//
// In an XY-Wing, a pivot with x and y sees one wing with x and z, and another with y and z. In an
// XYZ-Wing the pivot may be z too. In a W-Wing both wings have x and z, and cannot both be x,
// because some house would have no place for it.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

bool offer_wing(MoveSearch& search, int pivot, int left, int right) {
  const PencilBoard& board = search.board;
  const SmallSet z = board.digits_in(left) & board.digits_in(right);
  const SmallSet all = board.digits_in(left) | board.digits_in(right);
  if (size_of(z) != 1 || (board.digits_in(pivot) | z) != all) return false;
  const bool pivot_has_z = board.digits_in(pivot) == all;
  const CellSet holders = CellSet::of(left, right, pivot_has_z ? pivot : left);

  Move move(pivot_has_z ? Technique::xyz_wing : Technique::xy_wing);
  move.remove(board, search.topology.common_peers(holders), z);
  return search.offer(move, [&](StepWriter& writer) {
    const int x = lowest(board.digits_in(left) & ~z);
    const int y = lowest(board.digits_in(right) & ~z);
    writer.mark(CellSet::of(left, right, pivot), all & ~z);
    writer.mark(holders, z, Role::extra);
    for (const auto& [wing, digit] : {std::pair(left, x), std::pair(right, y)}) {
      writer.link(candidate_at(pivot, digit), candidate_at(wing, digit), false);
      writer.link(candidate_at(wing, digit), candidate_at(wing, lowest(z)), true);
    }
    writer.say(
        "Cell {0} is {1}. If it is {2}, {3} is {6}; if it is {4}, {5} is {6}. In any case one of "
        "{7} is {6}, and no cell that sees {8} can be, so",
        {writer.cell(pivot), digit_names(board.digits_in(pivot), kOr), digit_name(x),
         writer.cell(left), digit_name(y), writer.cell(right), digit_names(z),
         writer.cells(holders), pivot_has_z ? "all three" : "both"});
  });
}

bool offer_w_wing(MoveSearch& search, int left, int right, int x) {
  const PencilBoard& board = search.board;
  const Topology& topology = search.topology;
  const int z = lowest(board.digits_in(left) & ~bit(x));
  const CellSet wings = CellSet::of(left, right);
  Move move(Technique::w_wing);
  move.remove(board, topology.common_peers(wings), bit(z));
  if (move.does_nothing()) return false;

  for (int house = 0; house < topology.house_count(); house++) {
    if (size_of(board.places(house, x)) != 2) continue;
    const CellSet places = board.cells_with(x, house);
    const CellSet near_left = places & topology.peers(left);
    const CellSet near_right = (places - near_left) & topology.peers(right);
    if (near_left.empty() || near_right.empty() || places.meets(wings)) continue;
    return search.offer(move, [&](StepWriter& writer) {
      writer.shade(house);
      writer.mark(wings | places, bit(x));
      writer.mark(wings, bit(z), Role::extra);
      const auto at = [&](int cell) { return candidate_at(cell, x); };
      writer.chain({candidate_at(left, z), at(left), at(near_left.first()), at(near_right.first()),
                    at(right), candidate_at(right, z)});
      writer.say(
          "Cells {0} are each {1}. They cannot both be {2}, since {3} needs its {2} in {4}. One of "
          "them is {5}, and no cell that sees both can be, so",
          {writer.cells(wings), digit_names(board.digits_in(left), kOr), digit_name(x),
           writer.house(house), writer.cells(places, kOr), digit_name(z)});
    });
  }
  return false;
}

}  // namespace

void find_wing(MoveSearch& search, int pivot_size) {
  const PencilBoard& board = search.board;
  const Topology& topology = search.topology;
  const CellSet bivalue = board.bivalue_cells();
  for (const int pivot : board.cells_of_size(pivot_size, pivot_size)) {
    CellSet wings;
    for (const int peer : topology.peers(pivot) & bivalue) {
      if (size_of(board.digits_in(pivot) & ~board.digits_in(peer)) == 1) wings.insert(peer);
    }
    const auto try_left = [&](int left) {
      wings.erase(left);
      const auto try_right = [&](int right) { return offer_wing(search, pivot, left, right); };
      return topology.any_peer(pivot, wings, try_right);
    };
    if (wings.several() && topology.any_peer(pivot, wings, try_left)) return;
  }
}

void find_w_wing(MoveSearch& search) {
  const PencilBoard& board = search.board;
  const CellSet bivalue = board.bivalue_cells();
  for (const int right : bivalue) {
    for (const int left : bivalue.before(right) - search.topology.peers(right)) {
      if (board.digits_in(left) != board.digits_in(right)) continue;
      for (const int x : Each(board.digits_in(left))) {
        if (offer_w_wing(search, left, right, x)) return;
      }
    }
  }
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
