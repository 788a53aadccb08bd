// A depth-first search in every lane. Each lane has its own stack of grids, and a round is:
//
//     transpose the top grids in -> sweep until most lanes are at rest -> transpose them out ->
//     guess (push) in the stuck lanes, and backtrack (pop) in the dead and solved ones
//
// A lane whose stack is empty takes the next puzzle or, when there is none, a branch of another
// lane. That is how one large tree comes to fill all the lanes.
#pragma once

#include <cassert>

#include "engine/classic/lanes/lane_grids.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

template <class Action>
NONAGRID_INLINE void for_each_lane(LaneSet lanes, Action action) {
  for (; lanes != 0; lanes &= lanes - 1) action(std::countr_zero(lanes));
}

// Where a lane reports what it finds. Lanes that work on one puzzle share a goal.
struct Goal {
  Tally* tally;
  Cells* solution;  // may be null
};

// `Job` hands out the work. Its `next` gives a fresh root, if there is one. Its `set_aside` takes
// each grid that is left when a goal reaches a limit. `kHasOneGoal` tells whether all roots share
// one.
template <class Job>
class LaneSearch {
 public:
  LaneSearch(const Job& job, std::uint64_t limit, std::uint64_t guesses)
      : job_(job), limit_(limit), guesses_(guesses) {}

  void run() {
    for (refill(); idle_ != kAllLanes; refill()) {
      lanes_.read(top_);
      const auto [dead, solved, moving] = sweep_until_few_move();
      lanes_.write(top_);

      LaneSet done = dead | solved;
      if (const LaneSet stuck = kAllLanes & ~(done | moving); stuck != 0) done |= guess_in(stuck);
      for_each_lane(solved, [&](int lane) { record_solution(lane); });
      for_each_lane(done & ~idle_, [&](int lane) { pop(lane); });
      for_each_lane(std::exchange(ended_, 0), [&](int lane) { end_goal(lane); });
    }
  }

 private:
  // A lane's grids lie kLanes apart, so the depths in use are close together in memory. The row
  // below depth 0 is where an emptied stack points.
  static constexpr int kDepths = kMostGuessesDeep + 2;

  // Sweeping stops when only one busy lane in this many still changes. Waiting for the slowest
  // would idle the others, and stopping sooner would spend more on transposing.
  static constexpr int kLanesPerStraggler = 3;

  static constexpr auto kSlotOfCode = [] {
    std::array<std::uint8_t, 9 * kCodesPerBox> slots{};
    for (int code = 0; code < 9 * kCodesPerBox; code++) slots[code] = slot_of(cell_of_code(code));
    return slots;
  }();

  std::uint16_t& doublings_of(const StoredGrid* grid) { return doublings_[grid - stacks_.data()]; }

  StoredGrid& start(int lane) {
    idle_ &= ~(1U << lane);
    top_[lane] = bottom_[lane] = &stacks_[kLanes + lane];
    return *top_[lane];
  }

  void refill() {
    for_each_lane(idle_, [&](int lane) {
      StoredGrid& root = stacks_[kLanes + lane];
      if (job_.next(root, doublings_of(&root), goals_[lane])) start(lane);
    });
    if (idle_ != 0) share();
  }

  // With no roots left, idle lanes take the oldest grids, and so the largest, from busy ones.
  void share() {
    is_shared_ = true;
    LaneSet donors = 0;
    for_each_lane(kAllLanes & ~idle_,
                  [&](int lane) { donors |= LaneSet{top_[lane] != bottom_[lane]} << lane; });
    for (; donors != 0 && idle_ != 0; donors &= donors - 1) {
      const int donor = std::countr_zero(donors), lane = std::countr_zero(idle_);
      copy(start(lane), *bottom_[donor]);
      doublings_of(top_[lane]) = doublings_of(bottom_[donor]);
      goals_[lane] = goals_[donor];
      bottom_[donor] += kLanes;
    }
    for_each_lane(idle_, [&](int lane) { top_[lane] = &blank_; });
  }

  LaneGrids::Standings sweep_until_few_move() {
    const int few = (kLanes - std::popcount(idle_)) / kLanesPerStraggler;
    LaneGrids::Standings standings = lanes_.sweep();
    while (std::popcount(standings.moving) > few) standings = lanes_.sweep();
    return standings;
  }

  // Guesses in the stuck lanes, and returns the lanes that turn out to need no more search.
  LaneSet guess_in(LaneSet stuck) {
    const LaneGrids::Choices choices = lanes_.choose();
    const LaneSet alive = stuck & ~choices.dead;
    const LaneSet two_solutions = limit_ > 1 ? alive & choices.two_solutions : 0;
    for_each_lane(two_solutions, [&](int lane) { count(lane, 2); });
    for_each_lane(alive & ~two_solutions, [&](int lane) { guess(lane, choices); });
    return choices.dead | two_solutions;
  }

  void guess(int lane, const LaneGrids::Choices& choices) {
    StoredGrid* const grid = top_[lane];
    const int slot = kSlotOfCode[choices.scores[lane] % kPoint];
    // With only pairs, the branch without the digit mirrors the other, and stands for both.
    const int doubled = choices.only_pairs >> lane & 1;
    assert(grid + kLanes < stacks_.data() + stacks_.size());
    split(*grid, slot, grid[kLanes]);
    top_[lane] += (1 - doubled) * kLanes;
    doublings_of(top_[lane]) = doublings_of(grid) + doubled;
    ended_ |= LaneSet{++goals_[lane].tally->guesses >= guesses_} << lane;
  }

  void record_solution(int lane) {
    if (goals_[lane].solution != nullptr) write_digits(*top_[lane], *goals_[lane].solution);
    count(lane, 1);
  }

  void count(int lane, std::uint64_t solutions) {
    Tally& tally = *goals_[lane].tally;
    tally.solutions += solutions << doublings_of(top_[lane]);
    ended_ |= LaneSet{tally.solutions >= limit_} << lane;
  }

  void pop(int lane) {
    idle_ |= LaneSet{top_[lane] == bottom_[lane]} << lane;
    top_[lane] -= kLanes;
  }

  // Stops every lane that works for the same goal as this one.
  void end_goal(int lane) {
    const Tally* tally = goals_[lane].tally;
    for_each_lane((is_shared_ ? kAllLanes : 1U << lane) & ~idle_, [&](int other) {
      if (goals_[other].tally != tally) return;
      idle_ |= 1U << other;
      for (const StoredGrid* grid = bottom_[other]; grid <= top_[other]; grid += kLanes) {
        job_.set_aside(*grid, doublings_of(grid));
      }
    });
  }

  LaneGrids lanes_;
  StoredGrid blank_{};  // what idle lanes sweep: it is dead at once
  Job job_;
  std::uint64_t limit_, guesses_;
  LaneGrids::StoredGrids top_, bottom_;
  std::array<Goal, kLanes> goals_;
  LaneSet idle_ = kAllLanes;
  LaneSet ended_ = 0;                  // those whose goal has reached a limit in this round
  bool is_shared_ = Job::kHasOneGoal;  // whether two lanes may have one goal
  std::array<std::uint16_t, kDepths * kLanes> doublings_;
  std::array<StoredGrid, kDepths * kLanes> stacks_;
};

}  // namespace nonagrid::classic::NONAGRID_ISA
