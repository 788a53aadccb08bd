#pragma once

#include <algorithm>
#include <tuple>

#include "logic/chains/argument.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// More than any complexity or difficulty, with room to add to it.
inline constexpr int kUnbounded = std::numeric_limits<int>::max() / 4;

// The greatest complexity that adds no more than `tenths` to a chain's difficulty: two more than
// 4, 6, 8, 12, 16, 24 and so on.
constexpr int most_complexity(int tenths) {
  constexpr int kMostTenths = 40;  // far more than any chain adds, and the shift cannot overflow
  if (tenths < 0) return 0;
  if (tenths > kMostTenths) return kUnbounded;
  return 2 + ((tenths % 2 == 0 ? 4 : 6) << tenths / 2);
}

constexpr int length_surcharge(int complexity) {
  int tenths = 0;
  while (complexity > most_complexity(tenths)) tenths++;
  return tenths;
}

// The simplest conclusion so far for each fact. Its limit tells a search what is no longer worth
// working out.
class Shortlist {
 public:
  struct Policy {
    // Conclusions up to this complexity are all kept.
    int always = 0;
    // If the simplest is at least this complex, all of the same difficulty are kept with it.
    int ties_from = kUnbounded;
  };
  static constexpr Policy kEverything = {kUnbounded, kUnbounded};

  void reset(Policy policy) {
    for (const Conclusion& conclusion : conclusions_) places_[conclusion.fact] = 0;
    conclusions_.clear();
    policy_ = policy;
    limit_ = kUnbounded;
  }

  int limit(int fact) const {
    return places_[fact] == 0 ? limit_
                              : std::min(limit_, conclusions_[places_[fact] - 1].complexity);
  }

  void offer(const Conclusion& conclusion) {
    const int complexity = conclusion.complexity;
    if (complexity > limit_) return;
    Index& place = places_[conclusion.fact];
    if (place == 0) {
      conclusions_.push_back(conclusion);
      place = conclusions_.size();
    } else if (simpler(conclusion, conclusions_[place - 1])) {
      conclusions_[place - 1] = conclusion;
    }
    const bool with_ties = complexity >= policy_.ties_from;
    const int needed = with_ties ? most_complexity(length_surcharge(complexity)) : complexity;
    limit_ = std::min(limit_, std::max(policy_.always, needed));
  }

  // Ends the search: those within the limit, the simplest first.
  const std::vector<Conclusion>& sorted() {
    for (const Conclusion& conclusion : conclusions_) places_[conclusion.fact] = 0;
    std::erase_if(conclusions_, [&](const Conclusion& c) { return c.complexity > limit_; });
    std::sort(conclusions_.begin(), conclusions_.end(), simpler);
    return conclusions_;
  }

 private:
  static bool simpler(const Conclusion& a, const Conclusion& b) {
    return std::tie(a.complexity, a.proof, a.order, a.fact) <
           std::tie(b.complexity, b.proof, b.order, b.fact);
  }

  Policy policy_ = kEverything;
  int limit_ = kUnbounded;
  std::vector<Conclusion> conclusions_;
  // Each fact's place in `conclusions_`, from 1; 0 for a fact that has no conclusion.
  std::array<Index, kMaxFacts> places_{};
};

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
