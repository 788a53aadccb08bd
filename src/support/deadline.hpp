#pragma once

#include <chrono>

#include "nonagrid/budget.hpp"

namespace nonagrid {

// A budget that is being spent. With no time limit it never reads the clock.
class Deadline {
 public:
  explicit Deadline(const Budget& budget) : budget_(budget) {
    if (budget.time) start_ = Clock::now();
  }

  bool passed() const {
    return (budget_.cancel != nullptr && budget_.cancel->load(std::memory_order_relaxed)) ||
           (budget_.time && Clock::now() - start_ >= *budget_.time);
  }

  // For inner loops: looks at the clock only once in many calls.
  bool poll() { return ++polls_ % kPollsPerLook == 0 && passed(); }

  // The budget for a search nested in this one.
  Budget remaining() const {
    if (!budget_.time) return budget_;
    return {*budget_.time - (Clock::now() - start_), budget_.cancel};
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr unsigned kPollsPerLook = 256;

  Budget budget_;
  Clock::time_point start_;
  unsigned polls_ = 0;
};

}  // namespace nonagrid
