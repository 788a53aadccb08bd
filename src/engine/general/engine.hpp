// The engine for every size and variant. It also takes classic puzzles, with or without candidates.
// Puzzles must be well formed (`find_defect`); their clues may clash.
#pragma once

#include <cstdint>
#include <functional>

#include "nonagrid/budget.hpp"
#include "nonagrid/puzzle.hpp"

namespace nonagrid::general {

struct SearchResult {
  std::uint64_t solutions = 0;
  bool timed_out = false;
};

using Visitor = std::function<void(const Grid&)>;

// Finds up to `limit` solutions, in a repeatable order, and shows each to `visit` unless that is
// empty.
SearchResult search(const Puzzle& puzzle, std::uint64_t limit, const Budget& budget,
                    const Visitor& visit = {});

// Shows `visit` solutions until each digit that a cell takes in any solution has been seen there.
// If the puzzle has several solutions, that is at least two.
SearchResult cover_candidates(const Puzzle& puzzle, const Budget& budget, const Visitor& visit);

}  // namespace nonagrid::general
