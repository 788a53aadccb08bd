// Solving and counting. Like the rest of the library, these keep no state between calls and may
// be called from many threads at once.
#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <optional>
#include <span>
#include <string_view>

#include "nonagrid/budget.hpp"
#include "nonagrid/puzzle.hpp"

namespace nonagrid {

struct SolveOptions {
  /// Stop at any solution, with the status `solved`, instead of proving it unique.
  bool any = false;
  Budget budget = {};
};

struct Solution {
  Status status;
  /// Present if `has_solution(status)`.
  std::optional<Grid> grid = {};
};

/// Solves a puzzle and proves the solution unique. Of several solutions to a classic puzzle, it
/// gives the first in reading order.
Solution solve(const Puzzle& puzzle, const SolveOptions& options = {});

inline constexpr std::uint64_t kNoLimit = std::numeric_limits<std::uint64_t>::max();

struct CountOptions {
  /// Stop on reaching this many solutions; at least 1.
  std::uint64_t limit = 1'000'000;
  Budget budget = {};
  /// A long count of one puzzle is shared among this many threads; 0 means all available.
  int threads = 1;
};

struct Count {
  Status status;
  /// After a `timeout`, those found until then.
  std::uint64_t solutions = 0;
  /// The search stopped at the limit, so there may be more.
  bool at_limit = false;

  bool operator==(const Count&) const = default;
};

Count count(const Puzzle& puzzle, const CountOptions& options = {});

/// Like `count` on one thread, and shows `visit` each solution, in a repeatable order.
Count list_solutions(const Puzzle& puzzle, const std::function<void(const Grid&)>& visit,
                     const CountOptions& options = {});

struct TrueCandidates {
  Status status;
  /// For each cell, the digits it takes in some solution. Empty unless `has_solution(status)`.
  std::vector<DigitSet> candidates = {};
};

TrueCandidates true_candidates(const Puzzle& puzzle, const Budget& budget = {});

/// `solve` for many classic puzzles, several times faster than a call for each, on the calling
/// thread. A puzzle with no solution gets an empty grid. Throws `Error` unless the spans are of
/// one length; `solutions` must not overlap `puzzles`.
void solve_many(std::span<const Cells> puzzles, std::span<Cells> solutions,
                std::span<Status> statuses, const SolveOptions& options = {});

/// `count` for many classic puzzles.
void count_many(std::span<const Cells> puzzles, std::span<Count> counts,
                const CountOptions& options = {});

/// The vector instructions in use, such as "avx2": the best that this CPU has, or those that the
/// environment variable NONAGRID_ISA names. If it names a set that this CPU or build lacks, this
/// and every search throw `Error`.
std::string_view instruction_set();

}  // namespace nonagrid
