// Classic puzzles. Puzzle K is the first of its own series of random attempts that meets the
// target. If none does, local search goes on from the nearest.
#include "generate/classic.hpp"

#include <algorithm>
#include <limits>
#include <numeric>

#include "generate/dig.hpp"
#include "generate/full_grid.hpp"
#include "generate/search.hpp"

namespace nonagrid::generation {
namespace {

constexpr int kAttempts = 64;

// When few puzzles are left, each gets several attempts at once, to fill the solver's lanes.
constexpr int kFewDigs = 64;

// One puzzle's progress. Its puzzle and solution are those of the nearest attempt so far.
struct Order {
  std::uint64_t seed;
  Cells& puzzle;
  Cells& solution;
  int distance = std::numeric_limits<int>::max();
  bool timed_out = false;
};

Dig start_attempt(const GenerateOptions& options, const Target& target, const Orbits& orbits,
                  Random random) {
  const Cells solution = random_full_grid(kClassicShape, random).cells();
  const int floor = options.full ? 81 : choose_floor(options, random);
  Dig dig(solution, solution, orbits, random, floor);
  if (target.is_easy()) dig.dig_by_boxes();
  return dig;
}

void make_attempts(const GenerateOptions& options, const Target& target, const Orbits& orbits,
                   std::span<Order> orders) {
  std::vector<Order*> open(orders.size());
  std::iota(open.begin(), open.end(), orders.data());
  std::vector<Dig> digs;
  digs.reserve(orders.size());
  for (int made = 0; made < kAttempts && !open.empty();) {
    const int share = kFewDigs / static_cast<int>(open.size());
    const int each = std::max(1, std::min({share, made, kAttempts - made}));
    digs.clear();
    for (const Order* order : open) {
      for (int i = 0; i < each; i++) {
        digs.push_back(start_attempt(options, target, orbits, Random(order->seed, made + i)));
      }
    }
    finish_all(digs);
    for (std::size_t i = 0; i < digs.size(); i++) {
      Order& order = *open[i / each];
      if (order.distance == 0 || order.timed_out) continue;
      const Cells clues = digs[i].board().clues();
      Effort effort(options);
      const int distance = target.distance(clues, effort);
      order.timed_out = effort.why_spent() == Outcome::timeout;
      if (distance >= order.distance) continue;
      order.distance = distance;
      order.puzzle = clues;
      order.solution = digs[i].board().solution();
    }
    std::erase_if(open,
                  [](const Order* order) { return order->distance == 0 || order->timed_out; });
    made += each;
  }
}

}  // namespace

GeneratedCount generate_classic(const GenerateOptions& options, std::uint64_t start,
                                std::span<Cells> puzzles, std::span<Cells> solutions) {
  const Target target(options);
  const Orbits orbits(options.symmetry, kClassicShape);
  std::vector<Order> orders;
  orders.reserve(puzzles.size());
  for (std::size_t i = 0; i < puzzles.size(); i++) {
    orders.push_back({Random(options.seed, start + i).next(), puzzles[i], solutions[i]});
  }
  if (!options.pattern) make_attempts(options, target, orbits, orders);

  for (std::size_t i = 0; i < orders.size(); i++) {
    const Order& order = orders[i];
    if (order.timed_out) return {i, Outcome::timeout};
    if (order.distance == 0) continue;
    std::optional<Leads::Lead> nearest;
    if (!options.pattern) nearest = {order.puzzle, order.distance};
    const Generated found =
        search_for(options, target, orbits, nearest, Random(order.seed, kAttempts));
    if (found.outcome != Outcome::made) return {i, found.outcome};
    order.puzzle = found.puzzle.clues.cells();
    order.solution = found.solution.cells();
  }
  return {orders.size(), Outcome::made};
}

}  // namespace nonagrid::generation
