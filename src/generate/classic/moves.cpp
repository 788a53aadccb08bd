#include "generate/classic/moves.hpp"

#include <algorithm>

#include "generate/full_grid.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::generation {
namespace {

// A random digit for the cell that no clue in its houses has, and that is not `other_than`; or 0.
Digit random_digit_for(Cell cell, const Cells& clues, Digit other_than, Random& random) {
  const int row = cell / 9, column = cell % 9, corner = row / 3 * 27 + column / 3 * 3;
  unsigned seen = 1 << other_than;
  for (int i = 0; i < 9; i++) {
    seen |= 1 << clues[9 * row + i] | 1 << clues[9 * i + column] |
            1 << clues[corner + i / 3 * 9 + i % 3];
  }
  DigitSet free = DigitSet::all(9) - DigitSet::from_bits(seen >> 1);
  if (free.empty()) return 0;
  for (int skip = random.below(free.size()); skip > 0; skip--) free.erase(free.lowest());
  return free.lowest();
}

int random_orbit(const Cells& clues, const Orbits& orbits, Random& random) {
  for (;;) {
    const int orbit = random.below(orbits.size());
    if (clues[orbits[orbit][0]] != 0) return orbit;
  }
}

void copy_cells(std::span<const Cell> cells, const Cells& from, Cells& to) {
  for (const Cell cell : cells) to[cell] = from[cell];
}

// Random orbits that add up to a count in the range, as high a one as they easily can. Some count
// in the range must be possible.
std::vector<Cell> random_pattern(const Orbits& orbits, Range<int> counts, Random& random) {
  std::vector<Cell> pattern;
  while (pattern.empty() || std::ssize(pattern) < counts.low) {
    pattern.clear();
    for (const int orbit : random.order_of(orbits.size())) {
      if (std::ssize(pattern) + std::ssize(orbits[orbit]) > counts.high) continue;
      pattern.insert(pattern.end(), orbits[orbit].begin(), orbits[orbit].end());
    }
  }
  return pattern;
}

}  // namespace

Cells random_clues(const Target& target, Random& random) {
  const GenerateOptions& options = target.options();
  const std::vector<Cell> pattern =
      options.pattern ? *options.pattern
                      : random_pattern(target.orbits(), clues_allowed(options), random);
  // Digits from a full grid always have a solution, but in a sparse pattern they tend to have far
  // more than random digits that have any.
  constexpr std::size_t kSparse = 24;
  Cells clues{};
  if (pattern.size() > kSparse) {
    copy_cells(pattern, random_full_grid(kClassicShape, random).cells(), clues);
    return clues;
  }
  for (const Cell cell : pattern) {
    clues[cell] = std::max<Digit>(1, random_digit_for(cell, clues, 0, random));
  }
  return clues;
}

std::vector<Cells> change_digits(const Cells& clues, Random& random) {
  constexpr int kTries = 48;  // enough to fill the solver's lanes
  constexpr int kCluesChanged[] = {1, 2, 2, 3};
  std::vector<Cell> places;
  for (Cell cell = 0; cell < 81; cell++) {
    if (clues[cell] != 0) places.push_back(cell);
  }
  std::vector<Cells> changed;
  for (int i = 0; i < kTries; i++) {
    const std::span<Cell> chosen = std::span(places).first(kCluesChanged[i % 4]);
    Cells next = clues;
    for (Cell& cell : chosen) std::swap(cell, places[random.below(std::ssize(places))]);
    for (const Cell cell : chosen) next[cell] = 0;
    const auto refill = [&](Cell cell) {
      next[cell] = random_digit_for(cell, next, clues[cell], random);
      return next[cell] != 0;
    };
    if (std::ranges::all_of(chosen, refill)) changed.push_back(next);
  }
  return changed;
}

// One list of the solutions answers for every orbit and all its digits at once: they leave a single
// solution just when only one in the list has them.
std::vector<Cells> exchange_orbit(const Cells& clues, const Orbits& orbits, Random& random,
                                  Effort& effort) {
  const std::span<const Cell> removed = orbits[random_orbit(clues, orbits, random)];
  Cells rest = clues;
  copy_cells(removed, Cells{}, rest);
  std::vector<Cells> solutions;
  // Among more solutions than this, the digits of one orbit seldom pick out one.
  const CountOptions options = {.limit = removed.size() == 1 ? 256U : 1024U};
  constexpr double kWorkOfListing = 2, kWorkPerSolution = 0.125;
  const Count count = list_solutions(
      {Grid(rest)}, [&](const Grid& grid) { solutions.push_back(grid.cells()); }, options);
  effort.spend(kWorkOfListing + kWorkPerSolution * count.solutions);
  if (count.solutions >= options.limit) return {};

  // Digits of the largest orbits may share a tally, which only loses a move.
  std::array<std::uint16_t, 1 << 14> tallies{};
  std::vector<Cells> exchanged;
  for (int orbit = 0; orbit < orbits.size(); orbit++) {
    const std::span<const Cell> cells = orbits[orbit];
    if (rest[cells[0]] != 0) continue;
    const auto tally_of = [&](const Cells& solution) -> std::uint16_t& {
      std::uint32_t digits = 0;
      for (const Cell cell : cells) digits = 9 * digits + solution[cell];
      return tallies[digits % tallies.size()];
    };
    for (const Cells& solution : solutions) tally_of(solution)++;
    for (const Cells& solution : solutions) {
      if (std::exchange(tally_of(solution), 0) == 1) {
        copy_cells(cells, solution, exchanged.emplace_back(rest));
      }
    }
  }
  effort.spend(kWorkPerSolution * count.solutions);
  // The order in which the solver found them must leave no trace.
  std::sort(exchanged.begin(), exchanged.end());
  random.shuffle(exchanged);
  return exchanged;
}

Cells add_orbits(const Cells& clues, const Cells& solution, const Orbits& orbits, Random& random) {
  constexpr int kOrbitsAdded = 3;
  Cells more = clues;
  for (int i = 0; i < kOrbitsAdded; i++)
    copy_cells(orbits[random.below(orbits.size())], solution, more);
  return more;
}

std::vector<int> count_solutions(const std::vector<Cells>& grids, int limit, Effort& effort) {
  constexpr double kWorkPerGrid = 0.5, kWorkPerSolution = 1.0 / 64;
  std::vector<Count> counts(grids.size());
  count_many(grids, counts,
             {.limit = static_cast<std::uint64_t>(limit), .budget = effort.budget()});
  std::vector<int> solutions(grids.size());
  for (std::size_t i = 0; i < grids.size(); i++) {
    solutions[i] = counts[i].status == Status::timeout
                       ? limit
                       : std::min(static_cast<int>(counts[i].solutions), limit);
    effort.spend(kWorkPerGrid + kWorkPerSolution * solutions[i]);
  }
  return solutions;
}

}  // namespace nonagrid::generation
