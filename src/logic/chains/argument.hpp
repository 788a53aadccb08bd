// What a chain says: the conclusion, and the inferences that lead to it.
#pragma once

#include <optional>

#include "logic/techniques/locked_set.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// A fact is that a candidate is on (true) or off (false).
inline constexpr int kMaxFacts = 2 * kMaxCandidates;
static_assert(kMaxFacts <= std::numeric_limits<Index>::max());
constexpr int on(int candidate) { return 2 * candidate + 1; }
constexpr int off(int candidate) { return 2 * candidate; }
constexpr bool is_on(int fact) { return (fact & 1) != 0; }
constexpr int opposite(int fact) { return fact ^ 1; }
// The candidate that it is about.
constexpr int subject(int fact) { return fact >> 1; }

// Of two conclusions of one complexity, Sudoku Explainer takes the proof that comes first here.
enum class Proof : std::uint8_t {
  either_way,     // the fact follows whether a candidate is on or off
  chain,          // its opposite leads to it, link by link
  cell,           // it follows from each candidate of a cell
  region,         // it follows from each place for a digit in a house
  contradiction,  // its opposite leads to some fact and the opposite of that
  cycle,          // a chain comes back to its assumption; it has no one fact
};

struct Conclusion {
  int fact = 0;
  Proof proof;
  // The unit of `cell` and `region`, or the candidate of `either_way`.
  int origin = 0;
  // The number of facts behind it, counted in each branch, with those of nested chains.
  int complexity = 0;
  // Breaks the remaining ties.
  std::int64_t order = 0;

  // Calls `visit` with each candidate of the fact's own cell that the conclusion makes false.
  template <class Visit>
  void for_each_victim(const PencilBoard& board, const Visit& visit) const {
    const int candidate = subject(fact);
    if (!is_on(fact)) return visit(candidate);
    for (const int other : board.candidates_in(cell_unit(cell_of(candidate)))) {
      if (other != candidate) visit(other);
    }
  }
};

// Why a fact holds, and so what its `source` is.
enum class Basis : std::uint8_t {
  assumed,
  excluded,  // by a candidate that is on
  last,      // in a unit whose other candidates are off
  lemma,     // by a pattern or a nested chain, with this number
};

struct Inference {
  Index fact;
  Basis basis;
  Index source;
};

constexpr Inference infer(int fact, Basis basis, int source = 0) {
  return {static_cast<Index>(fact), basis, static_cast<Index>(source)};
}

struct Aside;

struct Argument {
  Conclusion conclusion = {};
  // Each branch in turn, from its assumption.
  std::vector<Inference> inferences = {};
  // What its `lemma` inferences refer to. Made only for an argument that will be told.
  std::vector<Aside> asides;
};

// A pattern or a nested chain that an argument uses, with the position that the argument had
// reached.
struct Aside {
  PencilBoard board;
  std::optional<LockedSet> pattern;
  Argument argument;
};

// Draws the argument and tells it.
void describe_argument(StepWriter& writer, const PencilBoard& board, const Argument& argument);

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
