// XY-Chain: cells with two candidates each, every one forcing the next. If the first is not some
// digit then the last is.
#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

// A cell of a chain, which loses one digit and so is forced to take its other.
struct Forced {
  int cell, lost, digit;
  // The place of the one before it among those reached, and the number of cells so far.
  int previous, length;
};

void describe_xy_chain(StepWriter& writer, const std::vector<Forced>& reached, int last) {
  std::vector<int> chain;
  std::vector<std::string> results;
  for (int i = last; i != kNone; i = reached[i].previous) {
    const auto [cell, lost, digit, previous, length] = reached[i];
    chain.insert(chain.begin(), {candidate_at(cell, lost), candidate_at(cell, digit)});
    if (i > 0) results.insert(results.begin(), writer.cell(cell) + " is " + digit_name(digit));
  }
  writer.chain(chain);
  writer.say(
      "If {0} is not {1}, it is {2}. Then, each having two candidates, {3}. One of {0} and {4} is "
      "{1}, and no cell that sees both can be, so",
      {writer.cell(reached[0].cell), digit_name(reached[0].lost), digit_name(reached[0].digit),
       listed(results), writer.cell(reached[last].cell)});
}

// Breadth first, so each end is reached by its shortest chain.
void follow_xy_chains(MoveSearch& search, CellsByDigit unvisited, int start, int digit) {
  const PencilBoard& board = search.board;
  const Topology& topology = search.topology;
  const auto other_digit = [&](int cell, int lost) {
    return lowest(board.digits_in(cell) & ~bit(lost));
  };
  for (CellSet& cells : unvisited) cells.erase(start);
  std::vector<Forced> reached = {{start, digit, other_digit(start, digit), kNone, 1}};
  for (int i = 0; i < static_cast<int>(reached.size()); i++) {
    const Forced from = reached[i];
    if (from.digit == digit && from.length > 2) {
      Move move(Technique::xy_chain);
      move.rank = from.length;
      move.remove(board, topology.peers(start) & topology.peers(from.cell), bit(digit));
      search.offer(move, [&](StepWriter& writer) { describe_xy_chain(writer, reached, i); });
    }
    for (const int cell : unvisited[from.digit] & topology.peers(from.cell)) {
      reached.push_back({cell, from.digit, other_digit(cell, from.digit), i, from.length + 1});
    }
    unvisited[from.digit] -= topology.peers(from.cell);
  }
}

}  // namespace

void find_xy_chain(MoveSearch& search) {
  const CellSet bivalue = search.board.bivalue_cells();
  CellsByDigit bivalue_with = search.board.cells_by_digit();
  for (CellSet& cells : bivalue_with) cells &= bivalue;
  for (const int start : bivalue) {
    for (const int digit : Each(search.board.digits_in(start))) {
      follow_xy_chains(search, bivalue_with, start, digit);
    }
  }
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
