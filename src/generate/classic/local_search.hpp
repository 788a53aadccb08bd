// Best-first searches, for a target that random attempts would take too long to meet.
#pragma once

#include <cstdint>
#include <limits>
#include <map>

#include "generate/classic/target.hpp"
#include "nonagrid/equivalence.hpp"

namespace nonagrid::generation {

// Clues that a search has tried, and the cost that it is trying to lower.
struct Trial {
  Cells clues{};
  int cost = std::numeric_limits<int>::max();
};

// The trials from which a best-first search may go on. One loses a rank each time it is followed,
// so the search works its way out of a dead end.
class Frontier {
 public:
  bool empty() const { return queue_.empty(); }

  // It goes ahead of any with a greater `rank`, and of older ones with the same.
  void add(const Trial& trial, int rank) {
    queue_.emplace(std::pair(rank, -++added_), trial);
    if (queue_.size() > kMostKept) queue_.erase(std::prev(queue_.end()));
  }

  Trial follow() {
    auto first = queue_.extract(queue_.begin());
    const Trial trial = first.mapped();
    first.key().first++;
    queue_.insert(std::move(first));
    return trial;
  }

  bool has_seen(const Cells& clues) const { return seen_.contains(clues); }

  // Returns false if the clues have been seen lately.
  bool see(const Cells& clues) {
    if (seen_.size() == kMostSeen) seen_ = GridSet();
    return seen_.insert(clues);
  }

 private:
  // These hold a search of any length to about 10 MB.
  static constexpr std::size_t kMostKept = 4096;
  static constexpr std::size_t kMostSeen = 200'000;

  std::map<std::pair<int, std::int64_t>, Trial> queue_;
  std::int64_t added_ = 0;
  GridSet seen_;
};

// Goes on from `puzzle`, which is the nearest attempt with its distance as the cost, and replaces
// it by one that meets the target. For a pattern there is no such attempt, and it starts afresh.
Outcome search_locally(const Target& target, Random random, Trial& puzzle, Cells& solution);

// One try at digits that make the target's pattern a unique puzzle. If it has no pattern, this
// draws many with the right count of clues, and keeps to the one that starts best.
std::optional<Cells> fit_digits(const Target& target, Random& random, Effort& effort);

}  // namespace nonagrid::generation
