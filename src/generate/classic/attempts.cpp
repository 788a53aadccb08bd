// Classic puzzles. Puzzle K is the first of its own series of random attempts that meets the
// target. If none does, local search goes on from the nearest.
#include <algorithm>
#include <numeric>

#include "generate/classic/dig.hpp"
#include "generate/classic/local_search.hpp"
#include "generate/full_grid.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid {
namespace generation {
namespace {

// Past this many misses, the target is rare enough for local search to be quicker.
constexpr int kAttempts = 64;

// When few puzzles are left, each gets several attempts at once, to fill the solver's lanes.
constexpr int kFewDigs = 64;

// One puzzle to be made. Until it is, this holds the attempt that came nearest the target.
struct Slot {
  std::uint64_t seed;
  Trial nearest = {};
  Cells solution{};
  bool timed_out = false;

  bool is_done() const { return nearest.cost == 0 || timed_out; }
};

Dig start_attempt(const Target& target, Random random) {
  const Cells solution = random_full_grid(kClassicShape, random).cells();
  const int floor = target.options().full ? 81 : choose_clue_floor(target.options(), random);
  Dig dig(solution, solution, target.orbits(), random, floor);
  if (target.is_easy()) dig.dig_by_boxes();
  return dig;
}

void make_attempts(const Target& target, std::span<Slot> slots) {
  std::vector<Slot*> open(slots.size());
  std::iota(open.begin(), open.end(), slots.data());
  std::vector<Dig> digs;
  digs.reserve(slots.size());
  for (int made = 0; made < kAttempts && !open.empty();) {
    const int share = kFewDigs / static_cast<int>(open.size());
    // No more than have missed so far, so that at most half the work is wasted.
    const int each = std::max(1, std::min({share, made, kAttempts - made}));
    digs.clear();
    for (const Slot* slot : open) {
      for (int i = 0; i < each; i++)
        digs.push_back(start_attempt(target, Random(slot->seed, made + i)));
    }
    finish_all(digs);
    for (std::size_t i = 0; i < digs.size(); i++) {
      Slot& slot = *open[i / each];
      if (slot.is_done()) continue;
      const Cells clues = digs[i].clues();
      Effort effort(target.options());
      const int distance = target.distance(clues, effort);
      slot.timed_out = effort.why_spent() == Outcome::timeout;
      if (distance >= slot.nearest.cost) continue;
      slot.nearest = {clues, distance};
      slot.solution = digs[i].solution();
    }
    std::erase_if(open, [](const Slot* slot) { return slot->is_done(); });
    made += each;
  }
}

}  // namespace
}  // namespace generation

GeneratedCount generate_many(const GenerateOptions& options, std::uint64_t start,
                             std::span<Cells> puzzles, std::span<Cells> solutions) {
  using namespace generation;
  validate(options);
  if (!options.is_classic()) throw Error("only classic puzzles can be made in bulk");
  if (!solutions.empty() && solutions.size() != puzzles.size()) {
    throw Error("there must be one solution for each puzzle");
  }
  const Target target(options);
  const std::uint64_t seed = mixed_seed(options);
  std::vector<Slot> slots;
  for (std::size_t made = 0; made < puzzles.size();) {
    slots.resize(std::min(batch_size(options), puzzles.size() - made));
    for (std::size_t i = 0; i < slots.size(); i++) {
      slots[i] = {Random(seed, start + made + i).next()};
    }
    if (!options.pattern) make_attempts(target, slots);
    for (Slot& slot : slots) {
      Outcome outcome = slot.timed_out ? Outcome::timeout : Outcome::made;
      if (!slot.is_done()) {
        outcome = search_locally(target, Random(slot.seed, kAttempts), slot.nearest, slot.solution);
      }
      if (outcome != Outcome::made) return {made, outcome};
      if (!solutions.empty()) solutions[made] = slot.solution;
      puzzles[made++] = slot.nearest.clues;
    }
  }
  return {puzzles.size(), Outcome::made};
}

}  // namespace nonagrid
