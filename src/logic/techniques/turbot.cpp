// Skyscraper and Two-String Kite: two lines with two places each for a digit. One end of each
// shares a house, so one of the other two ends is true.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

// A line with two places for a digit.
struct Strand {
  int line;
  int foot;
  int tip;
};

// Each way round.
std::vector<Strand> strands_of(const Board& board, int digit, int first_line) {
  std::vector<Strand> strands;
  for (int line = first_line; line < first_line + 9; line++) {
    const Mask places = board.places(line, digit);
    if (size_of(places) != 2) continue;
    const int one = cell_at(line, lowest(places));
    const int other = cell_at(line, lowest(places & (places - 1)));
    strands.push_back({line, one, other});
    strands.push_back({line, other, one});
  }
  return strands;
}

bool offer_turbot(Search& search, Technique technique, int digit, Strand a, Strand b, int shared) {
  const CellSet tips = CellSet::of(a.tip) | CellSet::of(b.tip);
  if (!kHouseCells[shared].contains(b.foot) || a.foot == b.foot ||
      tips.meets(kHouseCells[shared])) {
    return false;
  }
  Move move(technique);
  move.remove(search.board, digit, common_peers(tips));
  return search.offer(move, [&](Sketch& sketch) {
    sketch.house(a.line);
    sketch.house(b.line);
    sketch.chain(digit, {a.tip, a.foot, b.foot, b.tip});
    sketch.say(
        "The {0} of {1} is in {2} or {3}, and that of {4} is in {5} or {6}. Since {2} and {5} "
        "share {7}, one of {3} and {6} is {0}, and no cell that sees both can be. So",
        {digit_name(digit), house_name(a.line), cell_name(a.foot), cell_name(a.tip),
         house_name(b.line), cell_name(b.foot), cell_name(b.tip), house_name(shared)});
  });
}

}  // namespace

void find_skyscraper(Search& search) {
  for (int digit = 0; digit < 9; digit++) {
    for (const int first_line : {kFirstRow, kFirstColumn}) {
      const std::vector<Strand> strands = strands_of(search.board, digit, first_line);
      const int across = crosswise(first_line);
      for (const Strand& a : strands) {
        for (const Strand& b : strands) {
          const bool is_x_wing = line_of(a.tip, across) == line_of(b.tip, across);
          if (a.line < b.line && !is_x_wing &&
              offer_turbot(search, Technique::skyscraper, digit, a, b, line_of(a.foot, across))) {
            return;
          }
        }
      }
    }
  }
}

void find_two_string_kite(Search& search) {
  for (int digit = 0; digit < 9; digit++) {
    const std::vector<Strand> columns = strands_of(search.board, digit, kFirstColumn);
    for (const Strand& a : strands_of(search.board, digit, kFirstRow)) {
      for (const Strand& b : columns) {
        if (offer_turbot(search, Technique::two_string_kite, digit, a, b, box_of(a.foot))) return;
      }
    }
  }
}

}  // namespace nonagrid::logic
