// What the vector code offers to the rest of the library. kernel.cpp is compiled once for each
// instruction set, and gives a `Kernel` each time. Their dives make the same guesses.
#pragma once

#include <span>
#include <string_view>

#include "engine/classic/search.hpp"

namespace nonagrid::classic {

// The cell at `position` within `box`; both are in reading order.
constexpr Cell cell_in(int box, int position) {
  return box / 3 * 27 + position / 3 * 9 + box % 3 * 3 + position % 3;
}

enum class Standing { dead, stuck, solved };

// What propagation made of a grid.
struct Diagnosis {
  Standing standing;
  // If it is stuck, a good cell to guess in.
  Cell choice;
  // For each box, the digits that have no place left there.
  std::array<std::uint16_t, 9> homeless;
};

struct Kernel {
  // Searches a grid of clues depth first, for up to `backtracks` backtracks. What is left to do
  // goes to `search.pending`.
  void (*dive_into)(const Cells& clues, Search& search, std::uint64_t backtracks);
  // The same, going on with `search.pending`.
  void (*dive)(Search& search, std::uint64_t backtracks);
  // Goes on with `search.pending`, a branch in each lane, for about `guesses` guesses. The order of
  // solutions is lost, and they are not visited.
  void (*fan_out)(Search& search, std::uint64_t guesses);

  // Search a grid in each lane, giving up on any whose tally reaches `kBulkGuesses`. `solutions`
  // may be null.
  void (*search_clues)(std::span<const Cells> grids, std::uint64_t limit, Tally* tallies,
                       Cells* solutions);
  void (*search_masks)(std::span<const CandidateMasks> grids, std::uint64_t limit, Tally* tallies,
                       Cells* solutions);

  // Propagates in place, with the rules that count a triad's digits too.
  Diagnosis (*diagnose)(CandidateMasks& grid);
};

inline constexpr std::uint64_t kBulkGuesses = 2000;

struct NamedKernel {
  std::string_view name;
  const Kernel* kernel;
};

// Those that this build has and this CPU can run, the fastest first.
std::vector<NamedKernel> usable_kernels();

// The fastest, or the one that NONAGRID_ISA names. Throws `Error` if that one is not usable.
const NamedKernel& chosen_kernel();

}  // namespace nonagrid::classic
