// Classic puzzles. Puzzle K is the first of its own series of random attempts that meets the
// target. If none does, local search goes on from the nearest.
#include "generate/classic/classic.hpp"

#include <algorithm>
#include <cassert>
#include <limits>
#include <numeric>

#include "generate/classic/dig.hpp"
#include "generate/classic/local_search.hpp"
#include "generate/full_grid.hpp"

namespace nonagrid::generation {
namespace {

// Past this many misses, the target is rare enough for local search to be quicker.
constexpr int kAttempts = 64;

// When few puzzles are left, each gets several attempts at once, to fill the solver's lanes.
constexpr int kFewDigs = 64;

// One puzzle to be made. Until it is, this holds the attempt that came nearest the target.
struct Slot {
  std::uint64_t seed;
  Cells& puzzle;
  Cells& solution;
  int distance = std::numeric_limits<int>::max();
  bool timed_out = false;

  bool is_done() const { return distance == 0 || timed_out; }
};

Dig start_attempt(const GenerateOptions& options, const Target& target, const Orbits& orbits,
                  Random random) {
  const Cells solution = random_full_grid(kClassicShape, random).cells();
  const int floor = options.full ? 81 : choose_clue_floor(options, random);
  Dig dig(solution, solution, orbits, random, floor);
  if (target.is_easy()) dig.dig_by_boxes();
  return dig;
}

void make_attempts(const GenerateOptions& options, const Target& target, const Orbits& orbits,
                   std::span<Slot> slots) {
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
      for (int i = 0; i < each; i++) {
        digs.push_back(start_attempt(options, target, orbits, Random(slot->seed, made + i)));
      }
    }
    finish_all(digs);
    for (std::size_t i = 0; i < digs.size(); i++) {
      Slot& slot = *open[i / each];
      if (slot.is_done()) continue;
      const Cells clues = digs[i].clues();
      Effort effort(options);
      const int distance = target.distance(clues, effort);
      slot.timed_out = effort.why_spent() == Outcome::timeout;
      if (distance >= slot.distance) continue;
      slot.distance = distance;
      slot.puzzle = clues;
      slot.solution = digs[i].solution();
    }
    std::erase_if(open, [](const Slot* slot) { return slot->is_done(); });
    made += each;
  }
}

}  // namespace

GeneratedCount generate_classic(const GenerateOptions& options, std::uint64_t start,
                                std::span<Cells> puzzles, std::span<Cells> solutions) {
  assert(options.is_classic() && solutions.size() >= puzzles.size());
  const Target target(options);
  const Orbits orbits(options.symmetry, kClassicShape);
  const std::uint64_t seed = mixed_seed(options);
  std::vector<Slot> slots;
  slots.reserve(puzzles.size());
  for (std::size_t i = 0; i < puzzles.size(); i++) {
    slots.push_back({Random(seed, start + i).next(), puzzles[i], solutions[i]});
  }
  if (!options.pattern) make_attempts(options, target, orbits, slots);

  for (std::size_t i = 0; i < slots.size(); i++) {
    const Slot& slot = slots[i];
    if (slot.timed_out) return {i, Outcome::timeout};
    if (slot.distance == 0) continue;
    std::optional<Trial> nearest;
    if (!options.pattern) nearest = {slot.puzzle, slot.distance};
    const Generated found =
        search_locally(options, target, orbits, nearest, Random(slot.seed, kAttempts));
    if (found.outcome != Outcome::made) return {i, found.outcome};
    slot.puzzle = found.puzzle.clues.cells();
    slot.solution = found.solution.cells();
  }
  return {slots.size(), Outcome::made};
}

}  // namespace nonagrid::generation
