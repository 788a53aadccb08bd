#include "engine/classic/strategy.hpp"

#include <algorithm>

#include "engine/classic/prover.hpp"
#include "nonagrid/parallel.hpp"
#include "support/deadline.hpp"

namespace nonagrid::classic {
namespace {

// In guesses. The first slice is enough for the hardest known puzzles; the longest takes a few
// milliseconds, which is how often the clock is read.
constexpr std::uint64_t kFirstSlice = 3000, kLongestSlice = 200'000;
constexpr std::uint64_t kProverTurn = 2000;
constexpr std::size_t kBranchesWorthLanes = 5;
constexpr int kMostDives = 8;

// A short dive. If it finds nothing it may be lost in a barren branch, and the prover gets it out.
void dive_with_care(const Kernel& kernel, Search& search, Prover& prover) {
  const std::uint64_t known = search.tally.solutions;
  kernel.dive(search, kFirstDive);
  if (search.tally.solutions == known) prover.prune(search, kProverTurn);
}

// Deals the pending branches out to the threads for a slice each, and gathers what is left.
void fan_out_on_threads(const Kernel& kernel, Search& search, std::uint64_t slice, int threads) {
  std::vector<Search> shares(threads, Search(search.limit - search.tally.solutions));
  for (std::size_t i = 0; i < search.pending.size(); i++) {
    shares[i % threads].push(search.pending[i]);
  }
  parallel_for(threads, threads, [&](std::size_t i) {
    Search share = std::move(shares[i]);  // off the cache lines of its neighbours
    kernel.fan_out(share, slice);
    shares[i] = std::move(share);
  });
  search.pending.clear();
  for (const Search& share : shares) {
    if (share.tally.solutions > 0) search.solution = share.solution;
    search.tally.solutions += share.tally.solutions;
    search.tally.guesses += share.tally.guesses;
    search.pending.insert(search.pending.end(), share.pending.begin(), share.pending.end());
  }
}

}  // namespace

void finish_in_order(const Kernel& kernel, Search& search, const Budget& budget) {
  const Deadline deadline(budget);
  Prover prover(kernel);
  while (!search.is_finished() && !deadline.passed()) dive_with_care(kernel, search, prover);
}

// Two searches race. The fleet is far quicker for each guess, but only the prover can see through a
// long tail, so that gets a turn whenever the fleet has found nothing for a whole slice.
void finish_counting(const Kernel& kernel, Search& search, const Budget& budget, int threads) {
  const Deadline deadline(budget);
  // Lanes pay only when there are branches enough to fill them soon.
  for (int dives = 0; dives < kMostDives && search.pending.size() < kBranchesWorthLanes; dives++)
    kernel.dive(search, kFirstDive);
  if (search.is_finished()) return;

  Search careful = search;
  Prover prover(kernel);
  for (std::uint64_t slice = kFirstSlice; !search.is_finished() && !deadline.passed();
       slice = std::min(4 * slice, kLongestSlice)) {
    const std::uint64_t known = search.tally.solutions;
    if (slice == kLongestSlice && thread_count(threads) > 1) {
      fan_out_on_threads(kernel, search, slice, thread_count(threads));
    } else {
      kernel.fan_out(search, slice);
    }
    if (search.is_finished() || search.tally.solutions > known) continue;

    const std::uint64_t turn_end = careful.tally.guesses + kProverTurn;
    while (!careful.is_finished() && careful.tally.guesses < turn_end) {
      dive_with_care(kernel, careful, prover);
    }
    if (careful.is_finished()) {
      careful.tally.guesses += search.tally.guesses;
      search = careful;
    }
  }
}

}  // namespace nonagrid::classic
