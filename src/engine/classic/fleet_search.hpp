// Depth-first search in every lane of a fleet. Each lane has its own stack of nodes. A round moves
// the top nodes into the fleet, sweeps until most lanes are at rest, and moves them out again,
// where a guess or a backtrack costs a few instructions.
#pragma once

#include "engine/classic/fleet.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

template <class Action>
NONAGRID_INLINE void for_each_lane(LaneSet lanes, Action action) {
  for (; lanes != 0; lanes &= lanes - 1) action(std::countr_zero(lanes));
}

// What a lane is working for. Several lanes may share one.
struct Goal {
  Tally* tally;
  Cells* solution;  // may be null
};

// `Job` hands out the work:
//   bool next(Node&, std::uint16_t& doublings, Goal&)   a fresh root, if there is one
//   void put_off(const Node&, std::uint16_t doublings)  a node left when its goal reached a limit
//   bool kHasOneGoal                                    whether all the roots share one
template <class Job>
class FleetSearch {
 public:
  FleetSearch(const Job& job, std::uint64_t limit, std::uint64_t guesses)
      : job_(job), limit_(limit), guesses_(guesses) {}

  void run() {
    for (refill(); idle_ != kAllLanes; refill()) {
      fleet_.read(top_);
      const auto [dead, solved, moving] = sweep_until_few_move();
      fleet_.write(top_);

      LaneSet done = dead | solved;
      if (const LaneSet stuck = kAllLanes & ~(done | moving); stuck != 0) done |= unstick(stuck);
      for_each_lane(solved, [&](int lane) { record_solution(lane); });
      for_each_lane(done & ~idle_, [&](int lane) { pop(lane); });
      for_each_lane(std::exchange(ended_, 0), [&](int lane) { end_goal(lane); });
    }
  }

 private:
  // A lane's nodes lie kLanes apart, so the depths in use are close together in memory. The row
  // below depth 0 is where an emptied stack points.
  static constexpr int kDepths = 83;

  static constexpr auto kSlotOfName = [] {
    std::array<std::uint8_t, 9 * 16> slots{};
    for (int name = 0; name < 9 * 16; name++) slots[name] = slot_of(cell_named(name));
    return slots;
  }();

  std::uint16_t& doublings_of(const Node* node) { return doublings_[node - nodes_.data()]; }

  Node& start(int lane) {
    idle_ &= ~(1U << lane);
    top_[lane] = bottom_[lane] = &nodes_[kLanes + lane];
    return *top_[lane];
  }

  void refill() {
    for_each_lane(idle_, [&](int lane) {
      Node& root = nodes_[kLanes + lane];
      if (job_.next(root, doublings_of(&root), goals_[lane])) start(lane);
    });
    if (idle_ != 0) share();
  }

  // With no roots left, idle lanes take the oldest nodes, and so the largest, from busy ones.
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

  Fleet::Standings sweep_until_few_move() {
    const int few = (kLanes - std::popcount(idle_)) / 3;
    Fleet::Standings standings = fleet_.sweep();
    while (std::popcount(standings.moving) > few) standings = fleet_.sweep();
    return standings;
  }

  // Guesses in the stuck lanes, and returns the lanes that turn out to need no more search.
  LaneSet unstick(LaneSet stuck) {
    const Fleet::Choices choices = fleet_.choose();
    const LaneSet alive = stuck & ~choices.dead;
    const LaneSet twofold = limit_ > 1 ? alive & choices.twofold : 0;
    for_each_lane(twofold, [&](int lane) { count(lane, 2); });
    for_each_lane(alive & ~twofold, [&](int lane) { guess(lane, choices); });
    return choices.dead | twofold;
  }

  void guess(int lane, const Fleet::Choices& choices) {
    Node* const node = top_[lane];
    const int slot = kSlotOfName[choices.scores[lane] % kPoint];
    const int halved = choices.only_pairs >> lane & 1;
    split(*node, slot, node[kLanes]);
    top_[lane] += (1 - halved) * kLanes;
    doublings_of(top_[lane]) = doublings_of(node) + halved;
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
      for (const Node* node = bottom_[other]; node <= top_[other]; node += kLanes) {
        job_.put_off(*node, doublings_of(node));
      }
    });
  }

  Fleet fleet_;
  Node blank_{};  // what idle lanes sweep: it is dead at once
  Job job_;
  std::uint64_t limit_, guesses_;
  Fleet::Nodes top_, bottom_;
  std::array<Goal, kLanes> goals_;
  LaneSet idle_ = kAllLanes;
  LaneSet ended_ = 0;                  // those whose goal has reached a limit in this round
  bool is_shared_ = Job::kHasOneGoal;  // whether two lanes may have one goal
  std::array<std::uint16_t, kDepths * kLanes> doublings_;
  std::array<Node, kDepths * kLanes> nodes_;
};

}  // namespace nonagrid::classic::NONAGRID_ISA
