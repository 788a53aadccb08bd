// Best-first search among unique puzzles. It follows the lead that is nearest the target: makes
// neighbours of it, digs them, and keeps them as new leads.
#include "generate/search.hpp"

#include <algorithm>
#include <limits>

#include "generate/dig.hpp"
#include "generate/fit.hpp"
#include "generate/full_grid.hpp"
#include "generate/moves.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::generation {
namespace {

// How often a lead is followed before those one step further from the target.
constexpr int kTurnsPerStep = 4;

// What following a lead tries.
constexpr int kDigitChanges = 48;
constexpr int kExchanges = 4;
constexpr std::size_t kKeptPerExchange = 8;
constexpr int kAdditions = 2;
constexpr int kFreshGrids = 16;

std::vector<Cells> solutions_of(const std::vector<Cells>& puzzles) {
  std::vector<Cells> solutions(puzzles.size());
  std::vector<Status> statuses(puzzles.size());
  solve_many(puzzles, solutions, statuses, {.any = true});
  return solutions;
}

class Search {
 public:
  Search(const GenerateOptions& options, const Target& target, const Orbits& orbits, Random random)
      : options_(options), target_(target), orbits_(orbits), random_(random), effort_(options) {}

  Generated run(const std::optional<Leads::Lead>& start) {
    if (start) {
      distance_by_luck_ = start->cost;
      keep(*start);
    }
    while (!found_) {
      if (effort_.is_spent()) return {effort_.why_spent()};
      const double before = effort_.spent();
      if (should_fit()) {
        fit();
        spent_on_fitting_ += effort_.spent() - before;
      } else {
        follow(leads_.follow());
      }
    }
    return {Outcome::made, {Grid(*found_)}, Grid(solutions_of({*found_})[0])};
  }

 private:
  // Under a symmetry, a puzzle with few clues has few unique neighbours. So until some lead has the
  // right count, half the work goes to fitting digits to patterns that have it.
  bool should_fit() const {
    if (leads_.empty()) return true;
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

  void follow(const Leads::Lead& lead) {
    std::vector<Cells> puzzles;
    const std::vector<Cells> changed = change_digits(lead.clues, kDigitChanges, random_);
    const std::vector<int> counts = count_solutions(changed, 2, effort_);
    for (std::size_t i = 0; i < changed.size(); i++) {
      if (counts[i] == 1) puzzles.push_back(changed[i]);
    }
    effort_.spend(4);
    if (!options_.pattern) add_other_patterns(lead, puzzles);
    weigh(puzzles);
  }

  void add_other_patterns(const Leads::Lead& lead, std::vector<Cells>& puzzles) {
    for (int i = 0; i < kExchanges; i++) {
      std::vector<Cells> exchanged = exchange_orbit(lead.clues, orbits_, random_, effort_);
      exchanged.resize(std::min(exchanged.size(), kKeptPerExchange));
      puzzles.insert(puzzles.end(), exchanged.begin(), exchanged.end());
    }
    const Cells solution = solutions_of({lead.clues})[0];
    for (int i = 0; i < kAdditions; i++) {
      puzzles.push_back(add_orbits(lead.clues, solution, orbits_, random_));
    }
    // Where the search has no slope to follow, fresh grids do better than near copies.
    for (int i = 0; i < kFreshGrids && lead.cost >= distance_by_luck_; i++) {
      puzzles.push_back(random_full_grid(kClassicShape, random_).cells());
    }
  }

  void dig_out(std::vector<Cells>& puzzles) {
    const std::vector<Cells> solutions = solutions_of(puzzles);
    std::vector<Dig> digs;
    digs.reserve(puzzles.size());
    for (std::size_t i = 0; i < puzzles.size(); i++) {
      const int floor = choose_floor(options_, random_);
      digs.emplace_back(puzzles[i], solutions[i], orbits_, random_, floor);
    }
    finish_all(digs);
    effort_.spend(8 * static_cast<double>(digs.size()));
    for (std::size_t i = 0; i < digs.size(); i++) puzzles[i] = digs[i].board().clues();
  }

  void weigh(std::vector<Cells> puzzles) {
    std::erase_if(puzzles, [&](const Cells& puzzle) { return leads_.has_seen(puzzle); });
    if (!options_.pattern) dig_out(puzzles);
    for (const Cells& puzzle : puzzles) {
      if (found_ || effort_.is_spent()) return;
      if (leads_.see(puzzle)) keep({puzzle, target_.distance(puzzle, effort_)});
    }
  }

  void keep(const Leads::Lead& lead) {
    if (lead.cost == 0) found_ = lead.clues;
    nearest_ = std::min(nearest_, lead.cost);
    leads_.add(lead, kTurnsPerStep * lead.cost);
  }

  const GenerateOptions& options_;
  const Target& target_;
  const Orbits& orbits_;
  Random random_;
  Effort effort_;
  Leads leads_;
  int distance_by_luck_ = 0;
  int nearest_ = std::numeric_limits<int>::max();
  double spent_on_fitting_ = 0;
  std::optional<Cells> found_;
};

}  // namespace

Generated search_for(const GenerateOptions& options, const Target& target, const Orbits& orbits,
                     const std::optional<Leads::Lead>& start, Random random) {
  return Search(options, target, orbits, random).run(start);
}

}  // namespace nonagrid::generation
