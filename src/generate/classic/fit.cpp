// Fitting digits to a pattern: start from any that have a solution, and change a few at a time so
// that the number of solutions falls.
#include <bit>

#include "generate/classic/local_search.hpp"
#include "generate/classic/moves.hpp"

namespace nonagrid::generation {
namespace {

// Random digits are drawn this many at a time. Counting is slow, so their solutions are counted
// only to a limit, which grows until some start is below it.
constexpr int kStarts = 64, kLimitGrowth = 4, kMostSolutions = 1 << 18;

// Rises by about four with each doubling.
int rank_of(int solutions) {
  return 2 * static_cast<int>(std::bit_width(std::uint64_t(solutions) * solutions));
}

// How many trials in a row may bring nothing better. Close to the goal they are cheap and hopeful.
int patience_at(int solutions) { return 4 + 400 / solutions; }

// A change may make things this much worse and be kept, which lets the search cross a ridge.
int limit_after(int solutions) { return solutions + solutions / 4 + 4; }

}  // namespace

std::optional<Cells> fit_digits(const Target& target, Random& random, Effort& effort) {
  Frontier frontier;
  Trial best = {{}, kMostSolutions};
  const auto weigh = [&](const std::vector<Cells>& grids, int limit) {
    const std::vector<int> counts = count_solutions(grids, limit, effort);
    for (std::size_t i = 0; i < grids.size(); i++) {
      if (counts[i] == 0 || counts[i] == limit || !frontier.see(grids[i])) continue;
      frontier.add({grids[i], counts[i]}, rank_of(counts[i]));
      if (counts[i] < best.cost) best = {grids[i], counts[i]};
    }
  };
  for (int limit = kLimitGrowth; frontier.empty(); limit *= kLimitGrowth) {
    if (limit > kMostSolutions || effort.is_spent()) return std::nullopt;
    std::vector<Cells> starts(kStarts);
    for (Cells& start : starts) start = random_clues(target, random);
    weigh(starts, limit);
  }
  for (int idle = 0; best.cost > 1; idle++) {
    if (idle > patience_at(best.cost) || effort.is_spent()) return std::nullopt;
    const Trial trial = frontier.follow();
    const int before = best.cost;
    weigh(change_digits(trial.clues, random), limit_after(trial.cost));
    if (best.cost < before) idle = 0;
  }
  return best.clues;
}

}  // namespace nonagrid::generation
