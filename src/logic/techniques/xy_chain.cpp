// XY-Chain: cells with two candidates each, every one forcing the next. If the first is not some
// digit then the last is.
#include <algorithm>

#include "logic/techniques/patterns.hpp"

namespace nonagrid::logic {
namespace {

// A cell of the chain, with the digit that is forced on it.
struct Forced {
  int cell;
  int digit;
  int previous;
  int length;
};

void describe_xy_chain(Sketch& sketch, const Board& board, const std::vector<Forced>& reached,
                       int last) {
  std::vector<Forced> chain;
  for (int i = last; i != kNone; i = reached[i].previous) chain.push_back(reached[i]);
  std::reverse(chain.begin(), chain.end());

  std::vector<std::string> results;
  int previous = kNone;
  for (const Forced& forced : chain) {
    const int lost = lowest(board.digits_in(forced.cell) & ~bit(forced.digit));
    const int off = candidate_at(forced.cell, lost);
    const int on = candidate_at(forced.cell, forced.digit);
    sketch.mark(off, Sketch::Role::off);
    sketch.mark(on, Sketch::Role::on);
    if (previous != kNone) {
      sketch.link(previous, off, false);
      results.push_back(cell_name(forced.cell) + " is " + digit_name(forced.digit));
    }
    sketch.link(off, on, true);
    previous = on;
  }
  sketch.say(
      "If {0} is not {1}, it is {2}. Then, each having two candidates, {3}. One of {0} and {4} is "
      "{1}, and no cell that sees both can be, so",
      {cell_name(chain.front().cell), digit_name(chain.back().digit),
       digit_name(chain.front().digit), listed(results), cell_name(chain.back().cell)});
}

// Breadth first, so each end is reached by its shortest chain.
void follow_xy_chains(Search& search, const std::array<CellSet, 9>& bivalue_with, int start,
                      int digit) {
  const Board& board = search.board;
  const auto other_digit = [&](int cell, int lost) {
    return lowest(board.digits_in(cell) & ~bit(lost));
  };
  std::array<CellSet, 9> unvisited = bivalue_with;
  for (CellSet& cells : unvisited) cells -= CellSet::of(start);
  std::vector<Forced> reached = {{start, other_digit(start, digit), kNone, 1}};
  for (int i = 0; i < static_cast<int>(reached.size()); i++) {
    const Forced from = reached[i];
    if (from.digit == digit && from.length > 2) {
      Move move(Technique::xy_chain);
      move.rank = from.length;
      move.remove(board, digit, kPeers[start] & kPeers[from.cell]);
      search.offer(move, [&](Sketch& sketch) { describe_xy_chain(sketch, board, reached, i); });
    }
    for (const int cell : unvisited[from.digit] & kPeers[from.cell]) {
      reached.push_back({cell, other_digit(cell, from.digit), i, from.length + 1});
    }
    unvisited[from.digit] -= kPeers[from.cell];
  }
}

}  // namespace

void find_xy_chain(Search& search) {
  const CellSet bivalue = search.board.bivalue_cells();
  std::array<CellSet, 9> bivalue_with = search.board.cells_by_digit();
  for (CellSet& cells : bivalue_with) cells &= bivalue;
  for (const int start : bivalue) {
    for (const int digit : Each(search.board.digits_in(start))) {
      follow_xy_chains(search, bivalue_with, start, digit);
    }
  }
}

}  // namespace nonagrid::logic
