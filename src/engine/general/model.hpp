// A puzzle in the engine's own terms.
#pragma once

#include <algorithm>

#include "engine/general/peers.hpp"
#include "engine/general/propagator.hpp"
#include "nonagrid/puzzle.hpp"

namespace nonagrid::general {

// Distinct cells whose digits form one of these sets.
struct Combination {
  std::vector<Cell> cells;
  std::vector<Mask> sets;
};

struct Model {
  const Grid& clues;
  // No cell has the digit of a clue that it sees. If one has no digit, there is no solution.
  std::vector<Mask> candidates;
  std::vector<House> houses;
  // Other sets of cells with distinct digits. Pairs that are in none are only in `peers`.
  std::vector<std::vector<Cell>> groups;
  Peers peers;
  std::vector<PropagatorPtr> propagators = {};
  // Those that the rules give, and then those that follow from them.
  std::vector<Equation> equations = {};
  std::size_t given_count = 0;
  std::vector<Combination> renbans = {};
  // A 9x9 with boxes, whose only other rules are houses, groups, renbans and short equations.
  bool is_killer_like = false;
  // Its only rules are that some cells differ, so they treat all digits alike.
  bool is_only_distinctness = false;
  // Whether some rule does arithmetic, at which clause learning is poor.
  bool has_sums = false;

  bool is_refuted() const {
    return std::find(candidates.begin(), candidates.end(), 0) != candidates.end();
  }
};

Model lower(const Puzzle& puzzle);

// Equations that follow from the given ones and from the houses' totals, and are worth having.
std::vector<Equation> imply_equations(const Model& model, const std::vector<Equation>& given);
std::vector<Equation> merge_equations(const Model& model, const std::vector<Equation>& given);

}  // namespace nonagrid::general
