// Hunts for grids that are slow to solve, by hill-climbing from sparse random ones.
//
//   bench_tails [SECONDS [SEED]]
//
// Prints each new record: microseconds, guesses, status and grid. SECONDS is processor time.
#include <fmt/core.h>

#include <algorithm>
#include <ctime>
#include <string>

#include "engine/solve/classic.hpp"
#include "nonagrid/check.hpp"
#include "stopwatch.hpp"
#include "support/random.hpp"

namespace nonagrid::bench {
namespace {

constexpr int kTriesWithoutGain = 3000;

double guesses_for(const Puzzle& puzzle, double /*to_beat*/ = 0) {
  ClassicSolver solver;
  solver.solve(puzzle, {});
  return static_cast<double>(solver.guesses());
}

// A time that seems to beat `to_beat` is taken again, as it may have been an interruption.
double microseconds_for(const Puzzle& puzzle, double to_beat = 0) {
  double least = 1e300;
  for (int round = 0; round < 5 && least > to_beat; round++) {
    least = std::min(least, 1e6 * seconds_for([&] { solve(puzzle); }));
  }
  return least;
}

void try_adding_clue(Puzzle& puzzle, int digits, Random& random) {
  Puzzle changed = puzzle;
  changed.clues[random.below(81)] = 1 + random.below(digits);
  if (check(changed).progress != Progress::conflict) puzzle = changed;
}

void remove_clue(Puzzle& puzzle, Random& random) {
  if (puzzle.clues.filled_count() == 0) return;
  Cell cell = 0;
  do cell = random.below(81);
  while (puzzle.clues[cell] == 0);
  puzzle.clues[cell] = 0;
}

Puzzle mutate(Puzzle puzzle, int digits, Random& random) {
  for (int changes = 1 + random.below(2); changes > 0; changes--) {
    const int kind = random.below(3);
    if (kind != 0) remove_clue(puzzle, random);
    if (kind != 1) try_adding_clue(puzzle, random.below(4) == 0 ? 9 : digits, random);
  }
  return puzzle;
}

void climb(Puzzle& puzzle, int digits, double (*cost_of)(const Puzzle&, double), Random& random) {
  double height = cost_of(puzzle, 0);
  for (int tries = 0; tries < kTriesWithoutGain; tries++) {
    const Puzzle next = mutate(puzzle, digits, random);
    const double cost = cost_of(next, height);
    if (cost > 1.01 * height) tries = 0;
    if (cost < height) continue;
    height = cost;
    puzzle = next;
  }
}

void hunt(double seconds, std::uint64_t seed) {
  double record = 0;
  std::uint64_t climbs = 0;
  for (; static_cast<double>(std::clock()) < seconds * CLOCKS_PER_SEC; climbs++) {
    Random random(seed, climbs);
    const int digits = 3 + random.below(7);
    Puzzle puzzle;
    for (int i = 10 + random.below(16); i > 0; i--) try_adding_clue(puzzle, digits, random);
    // Guesses are the steadier guide, but the engines pay differently for one.
    climb(puzzle, digits, guesses_for, random);
    climb(puzzle, digits, microseconds_for, random);
    if (const double time = microseconds_for(puzzle); time > record) {
      record = time;
      std::string text;
      for (const Digit digit : puzzle.clues) text += ".123456789"[digit];
      fmt::print("{:.0f}\t{}\t{}\t{}\n", time, guesses_for(puzzle), to_string(solve(puzzle).status),
                 text);
      std::fflush(stdout);
    }
  }
  fmt::print("{} climbs; the slowest grid took {:.0f} microseconds\n", climbs, record);
}

}  // namespace
}  // namespace nonagrid::bench

int main(int argc, char** argv) try {
  nonagrid::bench::hunt(argc > 1 ? std::stod(argv[1]) : 60, argc > 2 ? std::stoull(argv[2]) : 1);
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench_tails: %s\n", error.what());
  return 2;
}
