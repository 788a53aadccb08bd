// XY-Wing and XYZ-Wing: a pivot with x and y (and perhaps z) sees one cell with x and z, and
// another with y and z.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

bool offer_wing(Search& search, int pivot, int left, int right) {
  const Board& board = search.board;
  const Mask z = board.digits_in(left) & board.digits_in(right);
  const Mask all = board.digits_in(left) | board.digits_in(right);
  if (size_of(z) != 1 || (board.digits_in(pivot) | z) != all) return false;
  const bool pivot_has_z = board.digits_in(pivot) == all;
  const CellSet wings = CellSet::of(left) | CellSet::of(right);
  const CellSet holders = pivot_has_z ? wings | CellSet::of(pivot) : wings;

  Move move(pivot_has_z ? Technique::xyz_wing : Technique::xy_wing);
  move.remove(board, lowest(z), common_peers(holders));
  return search.offer(move, [&](Sketch& sketch) {
    const int x = lowest(board.digits_in(left) & ~z);
    const int y = lowest(board.digits_in(right) & ~z);
    sketch.mark(wings | CellSet::of(pivot), all & ~z);
    sketch.mark(holders, z, Sketch::Role::extra);
    for (const auto& [wing, digit] : {std::pair(left, x), std::pair(right, y)}) {
      sketch.link(candidate_at(pivot, digit), candidate_at(wing, digit), false);
      sketch.link(candidate_at(wing, digit), candidate_at(wing, lowest(z)), true);
    }
    sketch.say(
        "Cell {0} is {1}. If it is {2}, {3} is {6}; if it is {4}, {5} is {6}. In any case one of "
        "{7} is {6}, and no cell that sees {8} can be, so",
        {cell_name(pivot), digit_names(board.digits_in(pivot), "or"), digit_name(x),
         cell_name(left), digit_name(y), cell_name(right), digit_names(z), cell_names(holders),
         pivot_has_z ? "all three" : "both"});
  });
}

}  // namespace

void find_wing(Search& search, int pivot_size) {
  const Board& board = search.board;
  const CellSet bivalue = board.bivalue_cells();
  for (const int pivot : board.cells_of_size(pivot_size, pivot_size)) {
    CellSet wings;
    for (const int peer : bivalue& kPeers[pivot]) {
      if (size_of(board.digits_in(pivot) & ~board.digits_in(peer)) == 1) wings.insert(peer);
    }
    if (!wings.several()) continue;
    const bool stop = any_peer(pivot, wings, [&](int left) {
      wings -= CellSet::of(left);
      return any_peer(pivot, wings,
                      [&](int right) { return offer_wing(search, pivot, left, right); });
    });
    if (stop) return;
  }
}

}  // namespace nonagrid::logic
