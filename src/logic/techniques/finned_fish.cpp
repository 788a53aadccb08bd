// A fish but for its fins: extra places, all in one box. Either a fin is true or the fish is, so
// what both would remove goes. It is sashimi if, without the fins, a line has one place left.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

struct FinnedFish {
  int digit;
  int first_base;
  Mask bases;
  Mask covers;
};

CellSet cells_of_lines(int first_line, Mask lines) {
  CellSet cells;
  for (const int line : Each(lines)) cells |= kHouseCells[first_line + line];
  return cells;
}

Technique finned_technique(int size, bool sashimi) {
  if (size == 2) return sashimi ? Technique::sashimi_x_wing : Technique::finned_x_wing;
  if (size == 3) return sashimi ? Technique::sashimi_swordfish : Technique::finned_swordfish;
  return sashimi ? Technique::sashimi_jellyfish : Technique::finned_jellyfish;
}

// `places` are the digit's in the base lines.
void offer_finned_fish(Search& search, const FinnedFish& fish, CellSet places) {
  const int first_cover = crosswise(fish.first_base);
  const CellSet cover = cells_of_lines(first_cover, fish.covers);
  const CellSet fins = places - cover;
  if (fins.empty()) return;
  const CellSet box = kHouseCells[box_of(fins.first())];
  if (!fins.within(box)) return;

  bool sashimi = false;
  for (const int line : Each(fish.bases)) {
    const int body = size_of(search.board.places(fish.first_base + line, fish.digit) & fish.covers);
    if (body == 0) return;
    sashimi = sashimi || body == 1;
  }
  Move move(finned_technique(size_of(fish.bases), sashimi));
  move.rank = 10 * sashimi + fins.size();
  move.remove(search.board, fish.digit, (cover & box) - places);
  search.offer(move, [&](Sketch& sketch) {
    sketch.lines(fish.first_base, fish.bases);
    sketch.lines(first_cover, fish.covers);
    sketch.mark(places - fins, bit(fish.digit));
    sketch.mark(fins, bit(fish.digit), Sketch::Role::extra);
    sketch.say(
        "The {1}s of {0} can go only in {2}, or in the fin at {3}. Either the fin holds the {1} of "
        "{4}, or those {1}s are also the {1}s of {2}. Either way,",
        {line_names(fish.first_base, fish.bases), digit_name(fish.digit),
         line_names(first_cover, fish.covers), cell_names(fins), house_name(box_of(fins.first()))});
  });
}

void find_covers(Search& search, FinnedFish fish) {
  constexpr int kWidestFin = 2;
  const int size = size_of(fish.bases);
  Mask crossed = 0;
  for (const int line : Each(fish.bases)) {
    crossed |= search.board.places(fish.first_base + line, fish.digit);
  }
  if (size_of(crossed) > size + kWidestFin) return;
  const CellSet places =
      cells_of_lines(fish.first_base, fish.bases) & search.board.cells_with(fish.digit);
  any_subset(crossed, size, [&](Mask covers) {
    fish.covers = covers;
    offer_finned_fish(search, fish, places);
    return false;
  });
}

}  // namespace

void find_finned_fish(Search& search, int size) {
  for (const int first_base : {kFirstRow, kFirstColumn}) {
    for (int digit = 0; digit < 9; digit++) {
      Mask open = 0;
      for (int line = 0; line < 9; line++) {
        open |= (search.board.places(first_base + line, digit) != 0) << line;
      }
      any_subset(open, size, [&](Mask bases) {
        find_covers(search, {digit, first_base, bases, 0});
        return false;
      });
    }
  }
}

}  // namespace nonagrid::logic
