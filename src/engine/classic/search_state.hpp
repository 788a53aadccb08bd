// The state of a search of one 9x9 grid, which can be paused and handed to another method.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "nonagrid/grid.hpp"

namespace nonagrid::classic {

// The candidates of each cell: digit d is bit d - 1.
using CandidateMasks = std::array<std::uint16_t, 81>;

struct Tally {
  // May pass the limit, since some are counted without being visited.
  std::uint64_t solutions = 0;
  std::uint64_t guesses = 0;
};

// A part of the search tree that is still to do.
struct Branch {
  CandidateMasks grid;
  // Each solution of `grid` stands for two to this power; see `BoxOpenCells::beyond_two`.
  std::uint16_t doublings = 0;
};

enum class GuessOrder {
  quickest,  // guess where it should settle the most cells
  reading,   // guess in the first open cell, so solutions come in reading order
};

struct SearchState {
  explicit SearchState(std::uint64_t solution_limit, GuessOrder guess_order = GuessOrder::quickest)
      : limit(solution_limit), order(guess_order) {}

  std::uint64_t limit;
  GuessOrder order;
  const std::function<void(const Cells&)>* visitor = nullptr;

  Tally tally;
  // The solution, if just one has been found or the limit is 1.
  Cells solution{};
  // A stack: the next branch is the last.
  std::vector<Branch> pending;

  bool is_finished() const { return pending.empty() || tally.solutions >= limit; }

  // These are not inline, or the linker might hand everyone a copy of `std::vector`'s code that was
  // compiled for an instruction set which this CPU lacks.
  void push(const Branch& branch);
  Branch pop();
  void visit_solution() const;
};

}  // namespace nonagrid::classic
