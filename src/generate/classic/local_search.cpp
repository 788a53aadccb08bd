// Best-first search among unique puzzles. It follows the trial that is nearest the target: makes
// neighbours of it, digs them, and keeps them as new trials.
#include "generate/classic/local_search.hpp"

#include <algorithm>

#include "generate/classic/dig.hpp"
#include "generate/classic/moves.hpp"
#include "generate/full_grid.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::generation {
namespace {

// How often a trial is followed before those one step further from the target.
constexpr int kTurnsPerStep = 4;

// How many of each move are made from a trial that is followed.
constexpr int kExchanges = 4, kAdditions = 2, kFreshGrids = 16;
constexpr std::size_t kKeptPerExchange = 8;

// In the units of `Effort`.
constexpr double kWorkOfFollowing = 4, kWorkOfDigging = 8;

std::vector<Cells> solutions_of(const std::vector<Cells>& puzzles) {
  std::vector<Cells> solutions(puzzles.size());
  std::vector<Status> statuses(puzzles.size());
  solve_many(puzzles, solutions, statuses, {.any = true});
  return solutions;
}

class LocalSearch {
 public:
  LocalSearch(const Target& target, Random random) : target_(target), random_(random) {}

  Outcome run(Trial& puzzle, Cells& solution) {
    if (!options_.pattern) {
      start_distance_ = puzzle.cost;
      keep(puzzle);
    }
    while (nearest_.cost > 0) {
      if (effort_.is_spent()) return effort_.why_spent();
      const double before = effort_.spent();
      if (should_fit()) {
        if (const auto fitted = fit_digits(target_, random_, effort_)) weigh({*fitted});
        spent_on_fitting_ += effort_.spent() - before;
      } else {
        follow(frontier_.follow());
      }
    }
    puzzle = nearest_;
    solution = solutions_of({puzzle.clues})[0];
    return Outcome::made;
  }

 private:
  // Under a symmetry, a puzzle with few clues has few unique neighbours. So until some trial has
  // the right count, half the work goes to fitting digits to patterns that have it.
  bool should_fit() const {
    if (frontier_.empty()) return true;
    return options_.symmetry != Symmetry::none && nearest_.cost >= Target::kOneClueOff &&
           2 * spent_on_fitting_ <= effort_.spent();
  }

  void follow(const Trial& trial) {
    std::vector<Cells> puzzles;
    const std::vector<Cells> changed = change_digits(trial.clues, random_);
    const std::vector<int> counts = count_solutions(changed, 2, effort_);
    for (std::size_t i = 0; i < changed.size(); i++) {
      if (counts[i] == 1) puzzles.push_back(changed[i]);
    }
    effort_.spend(kWorkOfFollowing);
    if (!options_.pattern) add_other_patterns(trial, puzzles);
    weigh(puzzles);
  }

  void add_other_patterns(const Trial& trial, std::vector<Cells>& puzzles) {
    for (int i = 0; i < kExchanges; i++) {
      std::vector<Cells> exchanged = exchange_orbit(trial.clues, orbits_, random_, effort_);
      exchanged.resize(std::min(exchanged.size(), kKeptPerExchange));
      puzzles.insert(puzzles.end(), exchanged.begin(), exchanged.end());
    }
    const Cells solution = solutions_of({trial.clues})[0];
    for (int i = 0; i < kAdditions; i++) {
      puzzles.push_back(add_orbits(trial.clues, solution, orbits_, random_));
    }
    // Until the search has got nearer than random attempts did, fresh grids beat near copies.
    for (int i = 0; i < kFreshGrids && trial.cost >= start_distance_; i++) {
      puzzles.push_back(random_full_grid(kClassicShape, random_).cells());
    }
  }

  void dig_out(std::vector<Cells>& puzzles) {
    const std::vector<Cells> solutions = solutions_of(puzzles);
    std::vector<Dig> digs;
    digs.reserve(puzzles.size());
    for (std::size_t i = 0; i < puzzles.size(); i++) {
      const int floor = choose_clue_floor(options_, random_);
      digs.emplace_back(puzzles[i], solutions[i], orbits_, random_, floor);
    }
    finish_all(digs);
    effort_.spend(kWorkOfDigging * static_cast<double>(digs.size()));
    for (std::size_t i = 0; i < digs.size(); i++) puzzles[i] = digs[i].clues();
  }

  void weigh(std::vector<Cells> puzzles) {
    std::erase_if(puzzles, [&](const Cells& puzzle) { return frontier_.has_seen(puzzle); });
    if (!options_.pattern) dig_out(puzzles);
    for (const Cells& puzzle : puzzles) {
      if (nearest_.cost == 0 || effort_.is_spent()) return;
      if (frontier_.see(puzzle)) keep({puzzle, target_.distance(puzzle, effort_)});
    }
  }

  void keep(const Trial& trial) {
    if (trial.cost < nearest_.cost) nearest_ = trial;
    frontier_.add(trial, kTurnsPerStep * trial.cost);
  }

  const Target& target_;
  const GenerateOptions& options_ = target_.options();
  const Orbits& orbits_ = target_.orbits();
  Random random_;
  Effort effort_{options_};
  Frontier frontier_;
  int start_distance_ = 0;
  Trial nearest_;
  double spent_on_fitting_ = 0;
};

}  // namespace

Outcome search_locally(const Target& target, Random random, Trial& puzzle, Cells& solution) {
  return LocalSearch(target, random).run(puzzle, solution);
}

}  // namespace nonagrid::generation
