// Empty Rectangle: a digit's places in a box lie in one row and one column. A line outside the box
// has two places for the digit, one of them on an arm of that cross.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

struct Cross {
  int digit;
  int box;
  CellSet places;
  int near_arm;
  int far_arm;
};

bool offer_empty_rectangle(Search& search, const Cross& cross) {
  const Board& board = search.board;
  const int along = cross.near_arm / 9 * 9;
  const CellSet outside = board.cells_with(cross.digit) - kHouseCells[cross.box];
  for (const int foot : outside& kHouseCells[cross.near_arm]) {
    const int line = line_of(foot, crosswise(along));
    const CellSet tips = (outside & kHouseCells[line]) - CellSet::of(foot);
    if (tips.size() != 1) continue;
    const int tip = tips.first();
    Move move(Technique::empty_rectangle);
    move.remove(board, cross.digit,
                outside & kHouseCells[line_of(tip, along)] & kHouseCells[cross.far_arm]);
    const bool stop = search.offer(move, [&](Sketch& sketch) {
      sketch.house(cross.box);
      sketch.house(line);
      sketch.mark(cross.places, bit(cross.digit));
      sketch.chain(cross.digit, {tip, foot});
      sketch.say(
          "The {0} of {1} is in {2} or {3}. If it is in {3}, the {0} of {4} cannot be in {5} and "
          "must be in {6}. Either way,",
          {digit_name(cross.digit), house_name(line), cell_name(tip), cell_name(foot),
           house_name(cross.box), house_name(cross.near_arm), house_name(cross.far_arm)});
    });
    if (stop) return true;
  }
  return false;
}

}  // namespace

void find_empty_rectangle(Search& search) {
  for (int digit = 0; digit < 9; digit++) {
    for (int box = 0; box < 9; box++) {
      const CellSet places = cells_at(box, search.board.places(box, digit));
      for (const int centre : kHouseCells[box]) {
        const int row = row_of(centre);
        const int column = column_of(centre);
        if (!places.within(kHouseCells[row] | kHouseCells[column]) ||
            places.within(kHouseCells[row]) || places.within(kHouseCells[column])) {
          continue;
        }
        if (offer_empty_rectangle(search, {digit, box, places, row, column}) ||
            offer_empty_rectangle(search, {digit, box, places, column, row})) {
          return;
        }
      }
    }
  }
}

}  // namespace nonagrid::logic
