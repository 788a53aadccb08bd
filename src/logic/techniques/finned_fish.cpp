// In a fish, a digit's places in N lines lie in N crossing lines. A finned fish has extra places,
// all in one box. Either a fin is true or the fish is, so what both would remove goes. It is
// sashimi if, without the fins, a line has one place left.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

// A fin is in a box that the cover crosses, so in a 9x9 it can lie in only two more lines.
constexpr int kWidestFin = 2;

struct Fish {
  int digit;
  HouseType base_type;
  SmallSet bases;
};

CellSet cells_of_lines(const Topology& topology, HouseType type, SmallSet lines) {
  CellSet cells;
  for (const int line : Each(lines)) cells |= topology.cells_of(topology.line(type, line));
  return cells;
}

SmallSet places_in_line(const MoveSearch& search, const Fish& fish, int line) {
  return search.board.places(search.topology.line(fish.base_type, line), fish.digit);
}

Technique finned_technique(int size, bool sashimi) {
  if (size == 2) return sashimi ? Technique::sashimi_x_wing : Technique::finned_x_wing;
  if (size == 3) return sashimi ? Technique::sashimi_swordfish : Technique::finned_swordfish;
  return sashimi ? Technique::sashimi_jellyfish : Technique::finned_jellyfish;
}

// `places` are the digit's in the base lines.
void offer_finned_fish(MoveSearch& search, const Fish& fish, SmallSet covers, CellSet places) {
  const Topology& topology = search.topology;
  const HouseType cover_type = crosswise(fish.base_type);
  const CellSet cover = cells_of_lines(topology, cover_type, covers);
  const CellSet fins = places - cover;
  if (fins.empty()) return;
  const int box = topology.box_of(fins.first());
  if (!fins.within(topology.cells_of(box))) return;

  bool sashimi = false;
  for (const int line : Each(fish.bases)) {
    const int body = size_of(places_in_line(search, fish, line) & covers);
    if (body == 0) return;
    sashimi = sashimi || body == 1;
  }
  Move move(finned_technique(size_of(fish.bases), sashimi));
  // Finned before sashimi, and then the fewest fins.
  move.rank = (sashimi ? kMaxDigits : 0) + fins.size();
  move.remove(search.board, (cover & topology.cells_of(box)) - places, bit(fish.digit));
  search.offer(move, [&](StepWriter& writer) {
    for (const int line : Each(fish.bases)) writer.shade(topology.line(fish.base_type, line));
    for (const int line : Each(covers)) writer.shade(topology.line(cover_type, line));
    writer.mark(places - fins, bit(fish.digit));
    writer.mark(fins, bit(fish.digit), Role::extra);
    writer.say(
        "The {1}s of {0} can go only in {2}, or in the fin at {3}. Either the fin holds the {1} of "
        "{4}, or those {1}s are also the {1}s of {2}. Either way,",
        {writer.lines(fish.base_type, fish.bases), digit_name(fish.digit),
         writer.lines(cover_type, covers), writer.cells(fins), writer.house(box)});
  });
}

void find_covers(MoveSearch& search, const Fish& fish) {
  SmallSet crossed = 0;
  for (const int line : Each(fish.bases)) crossed |= places_in_line(search, fish, line);
  if (size_of(crossed) > size_of(fish.bases) + kWidestFin) return;
  const CellSet places = cells_of_lines(search.topology, fish.base_type, fish.bases) &
                         search.board.cells_with(fish.digit);
  for_each_subset(crossed, size_of(fish.bases),
                  [&](SmallSet covers) { offer_finned_fish(search, fish, covers, places); });
}

}  // namespace

void find_finned_fish(MoveSearch& search, int size) {
  for (const HouseType type : {HouseType::row, HouseType::column}) {
    for (int digit = 0; digit < search.topology.digit_count(); digit++) {
      const auto is_open = [&](int i) { return places_in_line(search, {digit, type, 0}, i) != 0; };
      const SmallSet open = those_below(search.topology.digit_count(), is_open);
      for_each_subset(open, size, [&](SmallSet bases) {
        find_covers(search, {digit, type, bases});
      });
    }
  }
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
