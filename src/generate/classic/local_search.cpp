// Best-first search among unique puzzles. It follows the trial that is nearest the target: makes
// neighbours of it, digs them, and keeps them as new trials.
#include "generate/classic/local_search.hpp"

#include <algorithm>
#include <limits>

#include "generate/classic/dig.hpp"
#include "generate/classic/fit.hpp"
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
  LocalSearch(const GenerateOptions& options, const Target& target, const Orbits& orbits,
              Random random)
      : options_(options), target_(target), orbits_(orbits), random_(random), effort_(options) {}

  Generated run(const std::optional<Trial>& start) {
    if (start) {
      start_distance_ = start->cost;
      keep(*start);
    }
    while (!found_) {
      if (effort_.is_spent()) return {effort_.why_spent()};
      const double before = effort_.spent();
      if (should_fit()) {
        fit();
        spent_on_fitting_ += effort_.spent() - before;
      } else {
        follow(frontier_.follow());
      }
    }
    return {Outcome::made, {Grid(*found_)}, Grid(solutions_of({*found_})[0])};
  }

 private:
  // Under a symmetry, a puzzle with few clues has few unique neighbours. So until some trial has
  // the right count, half the work goes to fitting digits to patterns that have it.
  bool should_fit() const {
    if (frontier_.empty()) return true;
    return options_.symmetry != Symmetry::none && nearest_ >= Target::kOneClueOff &&
           2 * spent_on_fitting_ <= effort_.spent();
  }

  void fit() {
    const auto draw_pattern = [&] {
      if (options_.pattern) return *options_.pattern;
      return random_pattern(orbits_, clues_allowed(options_), random_);
    };
    if (const std::optional<Cells> puzzle = fit_digits(draw_pattern, random_, effort_)) {
      weigh({*puzzle});
    }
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
      if (found_ || effort_.is_spent()) return;
      if (frontier_.see(puzzle)) keep({puzzle, target_.distance(puzzle, effort_)});
    }
  }

  void keep(const Trial& trial) {
    if (trial.cost == 0) found_ = trial.clues;
    nearest_ = std::min(nearest_, trial.cost);
    frontier_.add(trial, kTurnsPerStep * trial.cost);
  }

  const GenerateOptions& options_;
  const Target& target_;
  const Orbits& orbits_;
  Random random_;
  Effort effort_;
  Frontier frontier_;
  int start_distance_ = 0;
  int nearest_ = std::numeric_limits<int>::max();
  double spent_on_fitting_ = 0;
  std::optional<Cells> found_;
};

}  // namespace

Generated search_locally(const GenerateOptions& options, const Target& target, const Orbits& orbits,
                         const std::optional<Trial>& start, Random random) {
  return LocalSearch(options, target, orbits, random).run(start);
}

}  // namespace nonagrid::generation
