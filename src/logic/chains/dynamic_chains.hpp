// Dynamic chains, which use what they have removed on the way. A search follows each assumption
// into a branch. In a nested chain, following an assumption takes a search of its own.
#pragma once

#include <memory>
#include <utility>

#include "logic/chains/branch.hpp"
#include "logic/chains/link_graph.hpp"
#include "support/deadline.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// Watches the caller's budget during searches for chains, and counts their work in a way that is
// the same on every machine.
class WorkMeter {
 public:
  explicit WorkMeter(const Budget& budget) : deadline_(budget) {}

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

class DynamicChains;

// Follows one assumption as far as it goes.
class Follower {
 public:
  explicit Follower(WorkMeter& meter) : meter_(meter) {}

  void follow(const PencilBoard& board, int assumption, Toolkit toolkit, Branch& branch);

  // Works a lemma out again, in full.
  Aside restate(const Branch& branch, const Lemma& lemma);

 private:
  bool follow_singles(int& next);
  bool turn_on(int position);

  bool add_lemmas();
  void add_pattern_lemmas();
  void add_chain_lemmas(Toolkit tool);
  void argue_with(Toolkit tool, const Conclusion& conclusion, bool with_asides, Argument& argument);
  void add_premises(int unit, SmallSet slots);
  void add_lemma(Lemma lemma);

  WorkMeter& meter_;
  Toolkit toolkit_ = Toolkit::singles;
  Branch* branch_ = nullptr;
  // The branch's board, without the candidates that are off and have been followed up.
  PencilBoard board_;
  // The number of facts known when the search for lemmas began.
  int known_ = 0;

  LinkGraph graph_;
  std::unique_ptr<DynamicChains> nested_;
  Shortlist shortlist_;
  Argument argument_;
};

// Follows every assumption, and sees what is contradictory or common to all the cases of a unit.
class DynamicChains {
 public:
  enum class Nesting { outermost, nested };

  DynamicChains(WorkMeter& meter, Nesting nesting)
      : meter_(meter), nesting_(nesting), follower_(meter) {}

  // Stops early if the budget runs out. What it has offered by then still holds.
  void search(const PencilBoard& board, Toolkit toolkit, Shortlist& shortlist);

  // Returns to a position that was searched with the same toolkit, so that `argue` can be used.
  void load(const PencilBoard& board);

  // Replaces the argument with that for a conclusion of the last search.
  void argue(const Conclusion& conclusion, bool with_asides, Argument& argument);

 private:
  Branch& branch_on(int candidate);
  Branch& branch_alone(int assumption);
  void offer_contradiction(const Branch& branch, Shortlist& shortlist) const;
  void offer_from_candidate(int candidate, Shortlist& shortlist);
  void offer_from_units(int first, Shortlist& shortlist);
  void offer_common(std::span<Branch* const> cases, Conclusion model, Shortlist& shortlist) const;
  void append(const Branch& branch, const Branch::Positions& positions, bool with_asides,
              Argument& argument);

  WorkMeter& meter_;
  Nesting nesting_;
  Follower follower_;
  PencilBoard board_;
  Toolkit toolkit_ = Toolkit::singles;

  // The first `branches_used_` are of candidates being on, in this position.
  std::vector<std::unique_ptr<Branch>> branches_;
  std::size_t branches_used_ = 0;
  std::array<Branch*, kMaxCandidates> branch_of_{};
  Branch scratch_;
};

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
