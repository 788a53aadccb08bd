// The cure for long tails. A sparse grid can hide a small contradiction in a corner where the usual
// choice of cell never looks, and the search then meets it a million times over. The pruner
// blames whatever runs out of options at each dead end, guesses among the most blamed first, and
// restarts often. This is the dom/wdeg heuristic of Boussemart, Hemery, Lecoutre and Sais.
#pragma once

#include <optional>

#include "engine/classic/kernel.hpp"

namespace nonagrid::classic {

class Pruner {
 public:
  explicit Pruner(const Kernel& kernel) : kernel_(kernel) {}

  // Drops branches from the top of `search.pending` for as long as it can prove them unsolvable, in
  // about `guesses` guesses. The solutions and their order stay as they were.
  void prune(SearchState& search, std::uint64_t guesses);

 private:
  // Something that every solution has, and that can be had in nine ways: a digit for a cell (0 to
  // 80), or a place in a box for a digit (81 to 161).
  using Demand = int;
  static constexpr int kDemands = 162;

  struct Candidate {
    Cell cell;
    int digit;  // from 0
  };

  enum class Answer { unsolvable, solvable, unknown };

  Answer decide(const CandidateMasks& grid);
  Answer descend(CandidateMasks grid);
  void blame(const CandidateMasks& grid, const Propagation& propagation);
  Candidate choose(const CandidateMasks& grid, Cell fallback) const;

  static Demand place_for(int box, int digit) { return 81 + 9 * box + digit; }
  static Candidate option_of(Demand demand, int option);

  const Kernel& kernel_;
  std::array<float, kDemands> blame_{};
  std::vector<Demand> suspects_;  // the demands with any blame
  float next_blame_ = 1;
  std::optional<CandidateMasks> witness_;  // the latest solution seen, which may answer at once
  std::int64_t guesses_left_ = 0, dead_ends_left_ = 0;
};

}  // namespace nonagrid::classic
