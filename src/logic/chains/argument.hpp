// What a chain says: the conclusion, and the inferences that lead to it.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "logic/sketch.hpp"
#include "logic/techniques/locked_set.hpp"

namespace nonagrid::logic {

// A fact is that a candidate is on (true) or off (false).
inline constexpr int kFactCount = 2 * kCandidateCount;
constexpr int on(int candidate) { return 2 * candidate + 1; }
constexpr int off(int candidate) { return 2 * candidate; }
constexpr bool is_on(int fact) { return (fact & 1) != 0; }
constexpr int opposite(int fact) { return fact ^ 1; }
constexpr int subject(int fact) { return fact >> 1; }

// Of two conclusions of one complexity, the scale takes the form that comes first here.
enum class Form : std::uint8_t {
  either_way,     // the fact follows whether a candidate is on or off
  chain,          // its opposite leads to it, link by link
  cell,           // it follows from each candidate of a cell
  region,         // it follows from each place for a digit in a house
  contradiction,  // its opposite leads to some fact and the opposite of that
};

struct Conclusion {
  int fact;
  Form form;
  // The unit of `cell` and `region`, or the candidate of `either_way`.
  int origin;
  // The number of facts behind it, counted in each branch, with those of nested chains.
  int complexity;
  // Breaks the remaining ties.
  int order;

  // Calls `visit` with what is false if the conclusion holds, in its own cell.
  template <class Visit>
  void for_each_victim(const Board& board, const Visit& visit) const {
    const int candidate = subject(fact);
    if (!is_on(fact)) return visit(candidate);
    const Seat seat = kSeats[candidate][0];
    for (const int slot : Each(board[seat.unit] & ~seat.slot)) visit(kMembers[seat.unit][slot]);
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
  std::uint16_t fact;
  Basis basis;
  std::uint16_t source;
};

constexpr Inference infer(int fact, Basis basis, int source = 0) {
  return {static_cast<std::uint16_t>(fact), basis, static_cast<std::uint16_t>(source)};
}

struct Aside;

struct Argument {
  Conclusion conclusion = {};
  // Each branch in turn, from its assumption.
  std::vector<Inference> inferences;
  // The lemmas, if they were asked for.
  std::vector<Aside> asides;
};

// A lemma, in the position that the argument had reached.
struct Aside {
  Board board;
  std::optional<LockedSet> pattern;
  Argument argument;
};

// Draws the argument and tells it.
void describe_argument(Sketch& sketch, const Board& board, const Argument& argument);

// The same for a chain that comes back to its assumption.
void describe_cycle(Sketch& sketch, const Board& board, const Argument& argument);

}  // namespace nonagrid::logic
