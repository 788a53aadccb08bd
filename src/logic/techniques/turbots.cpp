// Short chains in one digit, which start from a line that has two places for it.
//
// Skyscraper and Two-String Kite: two such lines have their feet in one house, so one of their tips
// is true. Empty Rectangle: the digit's places in a box lie on a cross of one row and one column,
// and the line has its foot on an arm of the cross.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

// A line and its two places for a digit.
struct Strand {
  int line, foot, tip;
};

// Lists each strand twice, with its foot at either end.
std::vector<Strand> strands_of(const PencilBoard& board, int digit, HouseType type) {
  const Topology& topology = board.topology();
  std::vector<Strand> strands;
  for (int line = topology.first(type); line < topology.end(type); line++) {
    const SmallSet places = board.places(line, digit);
    if (size_of(places) != 2) continue;
    const int one = topology.cell_at(line, lowest(places));
    const int other = topology.cell_at(line, second_lowest(places));
    strands.insert(strands.end(), {{line, one, other}, {line, other, one}});
  }
  return strands;
}

// `shared` is a house of the first foot.
bool offer_turbot(MoveSearch& search, Technique name, int digit, Strand a, Strand b, int shared) {
  const CellSet& house = search.topology.cells_of(shared);
  if (!house.contains(b.foot) || a.foot == b.foot || a.tip == b.tip) return false;
  if (house.contains(a.tip) || house.contains(b.tip)) return false;
  Move move(name);
  move.remove(search.board, search.topology.common_peers(CellSet::of(a.tip, b.tip)), bit(digit));
  return search.offer(move, [&](StepWriter& writer) {
    writer.shade(a.line);
    writer.shade(b.line);
    const auto at = [&](int cell) { return candidate_at(cell, digit); };
    writer.chain({at(a.tip), at(a.foot), at(b.foot), at(b.tip)});
    writer.say(
        "The {0} of {1} is in {2} or {3}, and that of {4} is in {5} or {6}. Since {2} and {5} "
        "share {7}, one of {3} and {6} is {0}, and no cell that sees both can be. So",
        {digit_name(digit), writer.house(a.line), writer.cell(a.foot), writer.cell(a.tip),
         writer.house(b.line), writer.cell(b.foot), writer.cell(b.tip), writer.house(shared)});
  });
}

// The foot is on the arm of type `along`.
bool offer_empty_rectangle(MoveSearch& search, int digit, int box, int centre, HouseType along) {
  const Topology& topology = search.topology;
  const int near_arm = topology.line_of(centre, along);
  const int far_arm = topology.line_of(centre, crosswise(along));
  for (const int foot : search.board.cells_with(digit, near_arm) - topology.cells_of(box)) {
    const int line = topology.line_of(foot, crosswise(along));
    if (size_of(search.board.places(line, digit)) != 2) continue;
    const int tip = (search.board.cells_with(digit, line) - CellSet::of(foot)).first();
    const CellSet seen =
        topology.cells_of(topology.line_of(tip, along)) & topology.cells_of(far_arm);
    Move move(Technique::empty_rectangle);
    move.remove(search.board, seen - topology.cells_of(box), bit(digit));
    const bool stop = search.offer(move, [&](StepWriter& writer) {
      writer.shade(box);
      writer.shade(line);
      writer.mark(topology.cells_of(box), bit(digit));
      writer.chain({candidate_at(tip, digit), candidate_at(foot, digit)});
      writer.say(
          "The {0} of {1} is in {2} or {3}. If it is in {3}, the {0} of {4} cannot be in {5} and "
          "must be in {6}. Either way,",
          {digit_name(digit), writer.house(line), writer.cell(tip), writer.cell(foot),
           writer.house(box), writer.house(near_arm), writer.house(far_arm)});
    });
    if (stop) return true;
  }
  return false;
}

}  // namespace

void find_skyscraper(MoveSearch& search) {
  for (int digit = 0; digit < search.topology.digit_count(); digit++) {
    for (const HouseType type : {HouseType::row, HouseType::column}) {
      const auto across = [&](int cell) { return search.topology.line_of(cell, crosswise(type)); };
      const std::vector<Strand> strands = strands_of(search.board, digit, type);
      for (const Strand& a : strands) {
        for (const Strand& b : strands) {
          // With the tips level too, it is an X-Wing.
          if (a.line >= b.line || across(a.tip) == across(b.tip)) continue;
          if (offer_turbot(search, Technique::skyscraper, digit, a, b, across(a.foot))) return;
        }
      }
    }
  }
}

void find_two_string_kite(MoveSearch& search) {
  for (int digit = 0; digit < search.topology.digit_count(); digit++) {
    const std::vector<Strand> columns = strands_of(search.board, digit, HouseType::column);
    for (const Strand& a : strands_of(search.board, digit, HouseType::row)) {
      const int box = search.topology.box_of(a.foot);
      for (const Strand& b : columns) {
        if (offer_turbot(search, Technique::two_string_kite, digit, a, b, box)) return;
      }
    }
  }
}

void find_empty_rectangle(MoveSearch& search) {
  const Topology& topology = search.topology;
  for (int digit = 0; digit < topology.digit_count(); digit++) {
    for (int box = 0; box < topology.end(HouseType::box); box++) {
      const CellSet places = search.board.cells_with(digit, box);
      for (const int centre : topology.slots(box)) {
        const CellSet& row = topology.cells_of(topology.line_of(centre, HouseType::row));
        const CellSet& column = topology.cells_of(topology.line_of(centre, HouseType::column));
        if (!places.within(row | column) || places.within(row) || places.within(column)) continue;
        if (offer_empty_rectangle(search, digit, box, centre, HouseType::row)) return;
        if (offer_empty_rectangle(search, digit, box, centre, HouseType::column)) return;
      }
    }
  }
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
