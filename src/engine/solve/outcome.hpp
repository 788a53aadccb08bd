// The statuses that are decided alike for every engine.
#pragma once

#include <optional>

#include "nonagrid/solve.hpp"

namespace nonagrid {

// `malformed` or `conflict`, if the puzzle is.
std::optional<Status> find_fault(const Puzzle& puzzle);

// For a search that found `solutions` and was not cut short.
constexpr Count count_of(std::uint64_t solutions, std::uint64_t limit) {
  if (solutions >= limit) return {limit == 1 ? Status::solved : Status::multiple, limit, true};
  if (solutions == 0) return {Status::unsolvable};
  return {solutions == 1 ? Status::unique : Status::multiple, solutions};
}

constexpr std::uint64_t limit_for(const SolveOptions& options) { return options.any ? 1 : 2; }

}  // namespace nonagrid
