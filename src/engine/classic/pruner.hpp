// The cure for long tails. A sparse grid can hide a small contradiction in a corner where the usual
// choice of cell never looks, and the search then meets it a million times over. The pruner
// blames whatever runs out of options at each dead end, guesses among the most blamed first, and
// restarts often. This is the dom/wdeg heuristic of Boussemart, Hemery, Lecoutre and Sais.
#pragma once

#include <algorithm>
#include <cassert>
#include <optional>

#include "engine/classic/kernel.hpp"

namespace nonagrid::classic {

class Pruner {
 public:
  explicit Pruner(const Kernel& kernel) : kernel_(kernel) {}

  // Drops branches from the top of `search.pending` for as long as it can prove them unsolvable, in
  // about `guesses` guesses. The solutions and their order stay as they were.
  void prune(SearchState& search, std::uint64_t guesses) {
    guesses_left_ = static_cast<std::int64_t>(guesses);
    while (!search.pending.empty() && decide(search.pending.back().grid) == Answer::unsolvable) {
      search.pending.pop_back();
    }
    search.tally.guesses += guesses - guesses_left_;
  }

 private:
  // Each restart allows half as many again, so that a long proof still ends.
  static constexpr int kDeadEndsBeforeFirstRestart = 8;
  // Each dead end counts for this much more than the last. At the ceiling all blame is scaled down,
  // so that it stays within a float's range.
  static constexpr float kBlameGrowth = 1.1F, kBlameCeiling = 1e20F;

  // Something that every solution has, and that can be had in nine ways: a digit for a cell (0 to
  // 80), or a place in a box for a digit (81 to 161).
  using Demand = int;
  static constexpr int kDemands = 162;

  struct Candidate {
    Cell cell;
    int digit;  // from 0
  };

  enum class Answer { unsolvable, solvable, unknown };

  static bool allows(const CandidateMasks& grid, const CandidateMasks& solution) {
    return std::equal(grid.begin(), grid.end(), solution.begin(),
                      [](int candidates, int digit) { return (candidates & digit) != 0; });
  }

  static Demand place_for(int box, int digit) { return 81 + 9 * box + digit; }

  Answer decide(const CandidateMasks& grid) {
    if (witness_ && allows(grid, *witness_)) return Answer::solvable;
    Answer answer = Answer::unknown;
    for (int dead_ends = kDeadEndsBeforeFirstRestart;
         answer == Answer::unknown && guesses_left_ > 0; dead_ends += dead_ends / 2) {
      dead_ends_left_ = dead_ends;
      answer = descend(grid);
    }
    return answer;
  }

  Answer descend(CandidateMasks grid) {
    while (guesses_left_ > 0 && dead_ends_left_ > 0) {
      const Propagation propagation = kernel_.propagate_fully(grid);
      if (propagation.standing == Standing::solved) {
        witness_ = grid;
        return Answer::solvable;
      }
      if (propagation.standing == Standing::dead) {
        blame(grid, propagation);
        dead_ends_left_--;
        return Answer::unsolvable;
      }
      const auto [cell, digit] = choose(grid, propagation.choice);
      guesses_left_--;
      CandidateMasks with = grid;
      with[cell] = 1 << digit;
      if (const Answer answer = descend(with); answer != Answer::unsolvable) return answer;
      grid[cell] ^= 1 << digit;
    }
    return Answer::unknown;
  }

  void blame(const CandidateMasks& grid, const Propagation& propagation) {
    std::array<Demand, kDemands> unmet;
    int count = 0;
    for (Cell cell = 0; cell < 81; cell++) {
      if (grid[cell] == 0) unmet[count++] = cell;
    }
    for (int box = 0; box < 9; box++) {
      for (const Digit digit : DigitSet::from_bits(propagation.unplaceable[box])) {
        unmet[count++] = place_for(box, digit - 1);
      }
    }
    for (const Demand demand : std::span(unmet.data(), count)) {
      if (blame_[demand] == 0) suspects_.push_back(demand);
      blame_[demand] += next_blame_ / static_cast<float>(count);
    }
    next_blame_ *= kBlameGrowth;
    if (next_blame_ > kBlameCeiling) {
      for (const Demand demand : suspects_) blame_[demand] = (blame_[demand] + 1) / kBlameCeiling;
      next_blame_ /= kBlameCeiling;
    }
  }

  // The nine ways to meet a demand.
  static Candidate option_of(Demand demand, int option) {
    if (demand < 81) return {demand, option};
    return {cell_in((demand - 81) / 9, option), (demand - 81) % 9};
  }

  // Takes the unsettled demand with the highest ratio of blame to spare options, and then its most
  // blamed option.
  Candidate choose(const CandidateMasks& grid, Cell fallback) const {
    const auto is_open = [&](Candidate option) {
      return (grid[option.cell] >> option.digit & 1) != 0;
    };
    Demand chosen = fallback;
    float most = 0;
    for (const Demand demand : suspects_) {
      if (blame_[demand] <= most) continue;
      int spare = -1;
      for (int i = 0; i < 9; i++) spare += is_open(option_of(demand, i)) ? 1 : 0;
      if (spare > 0 && blame_[demand] > most * static_cast<float>(spare)) {
        most = blame_[demand] / static_cast<float>(spare);
        chosen = demand;
      }
    }
    Candidate best{};
    most = -1;
    for (int i = 0; i < 9; i++) {
      const Candidate option = option_of(chosen, i);
      const int box = kClassicShape.box_of(option.cell);
      const float total = blame_[option.cell] + blame_[place_for(box, option.digit)];
      if (is_open(option) && total > most) {
        most = total;
        best = option;
      }
    }
    assert(is_open(best));
    return best;
  }

  const Kernel& kernel_;
  std::array<float, kDemands> blame_{};
  std::vector<Demand> suspects_;  // the demands with any blame
  float next_blame_ = 1;
  std::optional<CandidateMasks> witness_;  // the latest solution seen, which may answer at once
  std::int64_t guesses_left_ = 0, dead_ends_left_ = 0;
};

}  // namespace nonagrid::classic
