// What the vector code offers to the rest of the library. kernel.cpp is compiled once for each
// instruction set, and gives a `Kernel` each time. All give the same answers, and their depth-first
// searches make the same guesses.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/simd/instruction_set.hpp"
#include "nonagrid/grid.hpp"

namespace nonagrid::classic {

// The cell at `position` within `box`; both are in reading order.
constexpr Cell cell_in(int box, int position) {
  return box / 3 * 27 + position / 3 * 9 + box % 3 * 3 + position % 3;
}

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

// A search of one grid, which can be paused and handed to another method.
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

// Where the rules leave a grid: with no solution, in need of a guess, or full.
enum class Standing { dead, stuck, solved };

// What propagation made of a grid.
struct Propagation {
  Standing standing;
  // If it is stuck, a good cell to guess in.
  Cell choice;
  // For each box, the digits that have no place left there.
  std::array<std::uint16_t, 9> unplaceable;
};

struct Kernel {
  // Searches a grid of clues depth first, for up to `backtracks` backtracks. What is left to do
  // goes to `search.pending`.
  void (*start)(const Cells& clues, SearchState& search, std::uint64_t backtracks);
  // The same, going on with `search.pending`.
  void (*resume)(SearchState& search, std::uint64_t backtracks);
  // Goes on with `search.pending`, a branch in each lane, for about `guesses` guesses. The order of
  // solutions is lost, and they are not visited.
  void (*resume_in_lanes)(SearchState& search, std::uint64_t guesses);

  // Search a grid in each lane, giving up on any whose tally reaches `kMostGuessesInLane`.
  // `solutions` may be null.
  void (*search_many)(std::span<const Cells> grids, std::uint64_t limit, Tally* tallies,
                      Cells* solutions);
  void (*search_many_masks)(std::span<const CandidateMasks> grids, std::uint64_t limit,
                            Tally* tallies, Cells* solutions);

  // Propagates in place, with the rules that count a triad's digits too.
  Propagation (*propagate_fully)(CandidateMasks& grid);
};

// More than nearly any puzzle with one solution needs. One that takes this many may have a long
// tail, which a lane has no cure for.
inline constexpr std::uint64_t kMostGuessesInLane = 2000;

// Each guess settles a cell.
inline constexpr int kMostGuessesDeep = 81;

// For a set that this CPU can run.
const Kernel& kernel_for(simd::InstructionSet set);

}  // namespace nonagrid::classic
