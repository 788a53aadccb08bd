// Fitting digits to a pattern: start from any that have a solution, and change a few at a time so
// that the number of solutions falls.
#include "generate/fit.hpp"

#include <algorithm>
#include <bit>

#include "generate/leads.hpp"
#include "generate/moves.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::generation {
namespace {

constexpr int kStarts = 64;
constexpr int kChangesPerLead = 48;
constexpr int kMostSolutions = 1 << 18;

// Rises by about four with each doubling.
int rank_of(int solutions) {
  return 2 * static_cast<int>(std::bit_width(std::uint64_t(solutions) * solutions));
}

// How many leads in a row may bring nothing better. Close to the goal they are cheap and hopeful.
int patience_at(int solutions) { return 4 + 400 / solutions; }

}  // namespace

std::vector<int> count_solutions(const std::vector<Cells>& grids, int limit, Effort& effort) {
  std::vector<Count> counts(grids.size());
  count_many(grids, counts,
             {.limit = static_cast<std::uint64_t>(limit), .budget = effort.budget()});
  std::vector<int> solutions(grids.size());
  for (std::size_t i = 0; i < grids.size(); i++) {
    solutions[i] = counts[i].status == Status::timeout
                       ? limit
                       : std::min(static_cast<int>(counts[i].solutions), limit);
    effort.spend(0.5 + solutions[i] / 64.0);
  }
  return solutions;
}

std::optional<Cells> fit_digits(const std::function<Pattern()>& draw_pattern, Random& random,
                                Effort& effort) {
  Leads leads;
  Leads::Lead best = {{}, kMostSolutions};
  const auto weigh = [&](const std::vector<Cells>& grids, int limit) {
    const std::vector<int> counts = count_solutions(grids, limit, effort);
    for (std::size_t i = 0; i < grids.size(); i++) {
      if (counts[i] == 0 || counts[i] == limit || !leads.see(grids[i])) continue;
      leads.add({grids[i], counts[i]}, rank_of(counts[i]));
      if (counts[i] < best.cost) best = {grids[i], counts[i]};
    }
  };
  for (int limit = 4; leads.empty(); limit *= 4) {
    if (limit > kMostSolutions || effort.is_spent()) return std::nullopt;
    std::vector<Cells> starts(kStarts);
    for (Cells& start : starts) start = random_digits(draw_pattern(), random);
    weigh(starts, limit);
  }
  for (int idle = 0; best.cost > 1; idle++) {
    if (idle > patience_at(best.cost) || effort.is_spent()) return std::nullopt;
    const Leads::Lead lead = leads.follow();
    const int before = best.cost;
    weigh(change_digits(lead.clues, kChangesPerLead, random), lead.cost + lead.cost / 4 + 4);
    if (best.cost < before) idle = 0;
  }
  return best.clues;
}

}  // namespace nonagrid::generation
