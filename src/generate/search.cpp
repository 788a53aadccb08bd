// Best-first search. It follows the lead that is nearest the target: makes neighbours of it, digs
// the unique ones and keeps them as new leads. A lead counts as a little further away each time it
// is followed, so the search works its way out of a dead end.
#include "generate/search.hpp"

#include <algorithm>
#include <bit>

#include "generate/dig.hpp"
#include "generate/full_grid.hpp"
#include "generate/moves.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::generation {
namespace {

constexpr int kTurnsPerStep = 4;
constexpr int kDigitChanges = 32;
constexpr int kExchanges = 4;
constexpr std::size_t kKeptPerExchange = 8;
constexpr int kAdditions = 2;
constexpr int kFreshGrids = 16;
constexpr std::size_t kMostLeads = 4096;
constexpr std::size_t kMostSeen = 200'000;

// Further than any unique puzzle, by about four steps for each doubling.
int distance_of_ambiguous(std::uint64_t solutions) {
  const std::uint64_t square = solutions * solutions;
  return 4 * Target::kOneClueOff + 2 * static_cast<int>(std::bit_width(square));
}

std::vector<Cells> solutions_of(const std::vector<Cells>& puzzles) {
  std::vector<Cells> solutions(puzzles.size());
  std::vector<Status> statuses(puzzles.size());
  solve_many(puzzles, solutions, statuses, {.any = true});
  return solutions;
}

}  // namespace

Search::Search(const GenerateOptions& options, const Target& target, const Orbits& orbits,
               Random random)
    : options_(options), target_(target), orbits_(orbits), random_(random), effort_(options) {}

void Search::start_from(const Cells& clues, int distance) {
  distance_by_luck_ = distance;
  keep({clues, distance});
}

Generated Search::run() {
  while (!found_) {
    if (effort_.is_spent()) return {effort_.why_spent()};
    if (leads_.empty()) {
      start_from_pattern();
      continue;
    }
    auto first = leads_.extract(leads_.begin());
    const Lead lead = first.mapped();
    first.key().first++;
    leads_.insert(std::move(first));
    follow(lead);
  }
  return {Outcome::made, {Grid(*found_)}, Grid(solutions_of({*found_})[0])};
}

// Lays the pattern over random solutions, and counts ever further until one has few enough.
void Search::start_from_pattern() {
  for (std::uint64_t limit = 2; leads_.empty() && !found_ && !effort_.is_spent(); limit *= 4) {
    std::vector<Cells> grids(16);
    for (Cells& grid : grids) {
      const Grid solution = random_full_grid(kClassicShape, random_);
      for (const Cell cell : *options_.pattern) grid[cell] = solution[cell];
    }
    weigh(sift(std::move(grids), limit));
  }
}

void Search::follow(const Lead& lead) {
  const std::uint64_t limit = lead.solutions == 1 ? 2 : 2 * lead.solutions;
  std::vector<Cells> puzzles = sift(change_digits(lead.clues, kDigitChanges, random_), limit);
  if (!options_.pattern) {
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
    for (int i = 0; i < kFreshGrids && lead.distance >= distance_by_luck_; i++) {
      puzzles.push_back(random_full_grid(kClassicShape, random_).cells());
    }
    std::erase_if(puzzles, [&](const Cells& puzzle) { return seen_.contains(puzzle); });
    puzzles = dig_out(puzzles);
  }
  weigh(puzzles);
}

// Returns the unique grids, and keeps as leads the others with fewer than `limit` solutions.
std::vector<Cells> Search::sift(std::vector<Cells> grids, std::uint64_t limit) {
  std::vector<Count> counts(grids.size());
  count_many(grids, counts, {.limit = limit, .budget = effort_.budget()});
  std::vector<Cells> unique;
  effort_.spend(4);
  for (std::size_t i = 0; i < grids.size(); i++) {
    const std::uint64_t solutions = std::min(counts[i].solutions, limit);
    effort_.spend(0.5 + 0.0625 * static_cast<double>(solutions));
    if (counts[i].status == Status::unique) {
      unique.push_back(grids[i]);
    } else if (counts[i].status == Status::multiple && solutions < limit && is_new(grids[i])) {
      keep({grids[i], distance_of_ambiguous(solutions), solutions});
    }
  }
  return unique;
}

std::vector<Cells> Search::dig_out(const std::vector<Cells>& puzzles) {
  const std::vector<Cells> solutions = solutions_of(puzzles);
  std::vector<Dig> digs;
  digs.reserve(puzzles.size());
  for (std::size_t i = 0; i < puzzles.size(); i++) {
    digs.emplace_back(puzzles[i], solutions[i], orbits_, random_, choose_floor(options_, random_));
  }
  finish_all(digs);
  effort_.spend(12 * static_cast<double>(digs.size()));
  std::vector<Cells> dug(digs.size());
  for (std::size_t i = 0; i < digs.size(); i++) dug[i] = digs[i].board().clues();
  return dug;
}

void Search::weigh(const std::vector<Cells>& puzzles) {
  for (const Cells& puzzle : puzzles) {
    if (found_ || effort_.is_spent()) return;
    if (is_new(puzzle)) keep({puzzle, target_.distance(puzzle, effort_)});
  }
}

void Search::keep(const Lead& lead) {
  if (lead.distance == 0) found_ = lead.clues;
  leads_.emplace(std::pair(kTurnsPerStep * lead.distance, -++leads_kept_), lead);
  if (leads_.size() > kMostLeads) leads_.erase(std::prev(leads_.end()));
}

bool Search::is_new(const Cells& clues) {
  if (seen_.size() == kMostSeen) seen_ = GridSet();
  return seen_.insert(clues);
}

}  // namespace nonagrid::generation
