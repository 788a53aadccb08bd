// The state of a search of one 9x9 grid, which any engine can take up and put down.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "engine/solve/solvable.hpp"
#include "nonagrid/grid.hpp"

namespace nonagrid::classic {

struct Tally {
  // May pass the limit, since some are counted without being visited.
  std::uint64_t solutions = 0;
  std::uint64_t guesses = 0;
};

// A part of the search tree that is still to do.
struct Branch {
  CandidateMasks grid;
  // Each solution of `grid` stands for two to this power.
  std::uint16_t doublings = 0;
};

enum class Order {
  quickest,  // guess where it should go furthest
  reading,   // guess in the first open cell, so solutions come in reading order
};

struct Search {
  Search(std::uint64_t solution_limit, Order guess_order = Order::quickest)
      : limit(solution_limit), order(guess_order) {}

  std::uint64_t limit;
  Order order;
  const std::function<void(const Cells&)>* visitor = nullptr;

  Tally tally;
  // The solution, if just one has been found or the limit is 1.
  Cells solution{};
  // A stack: the next branch is the last.
  std::vector<Branch> pending;

  bool is_finished() const { return pending.empty() || tally.solutions >= limit; }

  // These are not inline, so the vector code holds no copy of the standard library's.
  void push(const Branch& branch);
  Branch pop();
  void visit_solution() const;
};

}  // namespace nonagrid::classic
