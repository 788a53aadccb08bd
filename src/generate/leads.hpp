#pragma once

#include <cstdint>
#include <map>

#include "nonagrid/equivalence.hpp"

namespace nonagrid::generation {

// The frontier of a best-first search. A lead counts as a little further from the goal each time it
// is followed, so the search works its way out of a dead end.
class Leads {
 public:
  struct Lead {
    Cells clues;
    // What the search is trying to lower.
    int cost;
  };

  bool empty() const { return queue_.empty(); }

  // It goes ahead of any with a greater `rank`, and of older ones with the same.
  void add(const Lead& lead, int rank) {
    queue_.emplace(std::pair(rank, -++added_), lead);
    if (queue_.size() > kMostKept) queue_.erase(std::prev(queue_.end()));
  }

  Lead follow() {
    auto first = queue_.extract(queue_.begin());
    const Lead lead = first.mapped();
    first.key().first++;
    queue_.insert(std::move(first));
    return lead;
  }

  bool has_seen(const Cells& clues) const { return seen_.contains(clues); }

  // Returns false if the clues have been seen lately.
  bool see(const Cells& clues) {
    if (seen_.size() == kMostSeen) seen_ = GridSet();
    return seen_.insert(clues);
  }

 private:
  static constexpr std::size_t kMostKept = 4096;
  static constexpr std::size_t kMostSeen = 200'000;

  std::map<std::pair<int, std::int64_t>, Lead> queue_;
  std::int64_t added_ = 0;
  GridSet seen_;
};

}  // namespace nonagrid::generation
