#include "logic/chains/link_graph.hpp"

#include <gtest/gtest.h>

#include <map>

#include "support/grids.hpp"

namespace nonagrid::logic::classic {
namespace {

// The candidates that `start` turns off, and after how many hops, by breadth-first search.
std::map<int, int> distances_from(const PencilBoard& board, int start) {
  const auto rivals = [&](int candidate, int most_in_unit) {
    std::vector<int> found;
    for (const Seat seat : board.topology().seats(candidate)) {
      if (size_of(board[seat.unit]) > most_in_unit) continue;
      for (const int slot : Each(board[seat.unit] & ~seat.slot_bit))
        found.push_back(board.topology().member(seat.unit, slot));
    }
    return found;
  };
  std::map<int, int> distances;
  std::vector<int> lit = {start};
  for (int hops = 0; !lit.empty(); hops++) {
    std::vector<int> next;
    for (const int candidate : lit) {
      for (const int dark : rivals(candidate, 9)) {
        if (!distances.emplace(dark, hops).second) continue;
        for (const int partner : rivals(dark, 2)) next.push_back(partner);
      }
    }
    lit = next;
  }
  return distances;
}

TEST(LinkGraph, AgreesWithBreadthFirstSearch) {
  // The denser positions need two blocks.
  for (const int per_cell : {2, 3, 5}) {
    Random random(per_cell);
    std::vector<DigitSet> allowed(81);
    for (int i = 0; i < 81 * per_cell; i++) allowed[i % 81].insert(1 + random.below(9));
    const PencilBoard board(topology_of({}), {}, allowed);
    LinkGraph graph;
    graph.build(board);
    for (int from = 0; from < graph.size(); from += 3) {
      std::map<int, int> distances;
      for (int to = 0; to < graph.size(); to++) {
        if (graph.excludes(from, to)) distances[graph.candidate(to)] = graph.distance(from, to);
      }
      ASSERT_EQ(distances, distances_from(board, graph.candidate(from)));
    }
  }
}

TEST(LengthSurcharge, RisesAtTheScalesSteps) {
  int tenths = 0;
  for (const int step : {4, 6, 8, 12, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384}) {
    EXPECT_EQ(length_surcharge(step + 2), tenths);
    EXPECT_EQ(length_surcharge(step + 3), ++tenths);
  }
}

}  // namespace
}  // namespace nonagrid::logic::classic
