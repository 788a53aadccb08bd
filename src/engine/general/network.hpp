// A puzzle in the engine's own terms: candidates, peers that must differ, and propagators.
#pragma once

#include <algorithm>

#include "engine/general/peers.hpp"
#include "engine/general/propagators/propagator.hpp"

namespace nonagrid::general {

struct Network {
  const Grid& clues;
  Layout layout;
  // No cell has the digit of a clue that it sees. If one has no digit, there is no solution. A
  // place that is not live has just the digit 1, and no peer.
  std::vector<Mask> candidates;
  // The layout's; or none, in an option of a disjunction.
  std::span<const House> houses;
  Peers peers;
  // Other sets of cells with distinct digits. Pairs that are in none are only in `peers`.
  std::vector<std::vector<Cell>> groups = {};
  std::vector<PropagatorPtr> propagators = {};
  // Those that the rules give, and then those that follow from them.
  std::vector<Equation> equations = {};
  std::size_t given_count = 0;
  std::vector<Combination> combinations = {};

  // The bit-sliced search can take it: a 9x9 with boxes, and only primitives that it knows.
  bool is_sliceable = false;
  // Beyond the candidates, its only rules are that some cells differ. They treat all digits alike.
  bool is_only_distinctness = false;
  // Whether some rule does arithmetic, at which clause learning is poor.
  bool has_sums = false;

  bool is_refuted() const { return std::ranges::count(candidates, 0) != 0; }
  bool has_every_digit(const House& house) const { return std::ssize(house.cells) == clues.side(); }
};

// The network refers to the puzzle, but not to its primitives.
Network compile(const Puzzle& puzzle, const Primitives& primitives);
inline Network compile(const Puzzle& puzzle) { return compile(puzzle, Primitives(puzzle)); }

// Equations that follow from the given ones and from the houses' totals, and are worth having.
std::vector<Equation> imply_equations(const Network& network, const std::vector<Equation>& given);
std::vector<Equation> merge_equations(const Network& network, const std::vector<Equation>& given);

}  // namespace nonagrid::general
