#pragma once

#include <cstdint>
#include <utility>

#include "support/deadline.hpp"

namespace nonagrid::logic {

// Watches the caller's budget during searches for chains, and counts their work in a way that is
// the same on every machine.
class Effort {
 public:
  explicit Effort(const Budget& budget) : deadline_(budget) {}

  // Counts work, in assumptions followed, and returns whether the search may go on.
  bool spend(int cost = 1) {
    count_ += cost;
    timed_out_ = timed_out_ || deadline_.poll();
    return !timed_out_;
  }
  bool timed_out() { return timed_out_ = timed_out_ || deadline_.passed(); }

  // The work since the last call.
  std::int64_t take_count() { return std::exchange(count_, 0); }

 private:
  Deadline deadline_;
  std::int64_t count_ = 0;
  bool timed_out_ = false;
};

}  // namespace nonagrid::logic
