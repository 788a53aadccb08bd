#include "engine/classic/strategy.hpp"

#include <algorithm>

#include "engine/classic/pruner.hpp"
#include "nonagrid/parallel.hpp"
#include "support/deadline.hpp"

namespace nonagrid::classic {
namespace {

// The backtracks of one depth-first turn, which is enough for nearly every published puzzle.
constexpr std::uint64_t kBacktracksPerTurn = 24;
// Lanes pay only when there are branches enough to fill them soon. Until then, up to this many more
// depth-first turns are taken.
constexpr std::size_t kBranchesWorthLanes = 5;
constexpr int kMostTurnsBeforeLanes = 8;
// The lanes work in slices of this many guesses. The first is enough for the hardest known puzzles;
// the longest takes a few milliseconds, which is how often the clock is read.
constexpr std::uint64_t kFirstSlice = 3000, kSliceGrowth = 4, kLongestSlice = 200'000;
// The pruner's guesses in one turn. Each is slow, so a turn that fails must not be long.
constexpr std::uint64_t kPrunerTurn = 2000;

// A depth-first turn. If it finds nothing it may be lost in a large branch with no solution, so the
// pruner has a turn too.
void resume_with_pruner(const Kernel& kernel, SearchState& search, Pruner& pruner) {
  const std::uint64_t known = search.tally.solutions;
  kernel.resume(search, kBacktracksPerTurn);
  if (search.tally.solutions == known) pruner.prune(search, kPrunerTurn);
}

// Deals the pending branches out to the threads for a slice each, and gathers what is left.
void resume_on_threads(const Kernel& kernel, SearchState& search, std::uint64_t slice,
                       int threads) {
  std::vector<SearchState> shares(threads, SearchState(search.limit - search.tally.solutions));
  for (std::size_t i = 0; i < search.pending.size(); i++) {
    shares[i % threads].push(search.pending[i]);
  }
  parallel_for(threads, threads, [&](std::size_t i) {
    SearchState share = std::move(shares[i]);  // off the cache lines of its neighbours
    kernel.resume_in_lanes(share, slice);
    shares[i] = std::move(share);
  });
  search.pending.clear();
  for (const SearchState& share : shares) {
    if (share.tally.solutions > 0) search.solution = share.solution;
    search.tally.solutions += share.tally.solutions;
    search.tally.guesses += share.tally.guesses;
    search.pending.insert(search.pending.end(), share.pending.begin(), share.pending.end());
  }
}

void finish_in_order(const Kernel& kernel, SearchState& search, const Budget& budget) {
  const Deadline deadline(budget);
  Pruner pruner(kernel);
  while (!search.is_finished() && !deadline.passed()) resume_with_pruner(kernel, search, pruner);
}

// Two searches race, each on its own copy of the branches. The lanes are far quicker for each
// guess, but only the pruner can cut a long tail short, so it gets a turn whenever they have found
// nothing for a whole slice.
void finish_counting(const Kernel& kernel, SearchState& search, const Budget& budget, int threads) {
  const Deadline deadline(budget);
  for (int turn = 0; turn < kMostTurnsBeforeLanes && search.pending.size() < kBranchesWorthLanes;
       turn++) {
    kernel.resume(search, kBacktracksPerTurn);
  }
  if (search.is_finished()) return;

  SearchState pruned = search;
  Pruner pruner(kernel);
  for (std::uint64_t slice = kFirstSlice; !search.is_finished() && !deadline.passed();
       slice = std::min(kSliceGrowth * slice, kLongestSlice)) {
    const std::uint64_t known = search.tally.solutions;
    if (slice == kLongestSlice && thread_count(threads) > 1) {
      resume_on_threads(kernel, search, slice, thread_count(threads));
    } else {
      kernel.resume_in_lanes(search, slice);
    }
    if (search.is_finished() || search.tally.solutions > known) continue;

    const std::uint64_t turn_end = pruned.tally.guesses + kPrunerTurn;
    while (!pruned.is_finished() && pruned.tally.guesses < turn_end) {
      resume_with_pruner(kernel, pruned, pruner);
    }
    if (pruned.is_finished()) {
      pruned.tally.guesses += search.tally.guesses;
      search = pruned;
    }
  }
}

void finish(const Kernel& kernel, SearchState& search, const Budget& budget, int threads) {
  if (search.visitor != nullptr || search.order == GuessOrder::reading) {
    finish_in_order(kernel, search, budget);
  } else {
    finish_counting(kernel, search, budget, threads);
  }
}

}  // namespace

void run_search(const Kernel& kernel, const Cells& clues, SearchState& search, const Budget& budget,
                int threads) {
  kernel.start(clues, search, kBacktracksPerTurn);
  if (!search.is_finished()) finish(kernel, search, budget, threads);
}

void run_search(const Kernel& kernel, const CandidateMasks& candidates, SearchState& search,
                const Budget& budget, int threads) {
  search.push({candidates});
  kernel.resume(search, kBacktracksPerTurn);
  if (!search.is_finished()) finish(kernel, search, budget, threads);
}

}  // namespace nonagrid::classic
