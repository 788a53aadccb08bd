// Dynamic chains, which use what they have removed on the way. A search traces assumptions, and a
// trace of a nested chain searches in its turn.
#pragma once

#include <memory>
#include <utility>

#include "logic/chains/link_graph.hpp"
#include "logic/chains/trace.hpp"
#include "support/deadline.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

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

class DynamicChains;

// Follows one assumption as far as it goes.
class Tracer {
 public:
  explicit Tracer(Effort& effort) : effort_(effort) {}

  void follow(const PencilBoard& board, int assumption, Reach reach, Trace& trace);

  // Works a lemma out again, in full.
  Aside restate(const Trace& trace, const Lemma& lemma);

 private:
  bool follow_singles(int& next);
  bool turn_on(int position);

  bool add_lemmas();
  void add_pattern_lemmas();
  void add_chain_lemmas(Reach tool);
  void argue_with(Reach tool, const Conclusion& conclusion, bool with_asides, Argument& argument);
  void add_premises(int unit, SmallSet slots);
  void add_lemma(Lemma lemma);

  Effort& effort_;
  Reach reach_ = Reach::singles;
  Trace* trace_ = nullptr;
  // The trace's board, without the candidates that are off and have been followed up.
  PencilBoard board_;
  // The number of facts known when the search for lemmas began.
  int known_ = 0;

  LinkGraph graph_;
  std::unique_ptr<DynamicChains> nested_;
  Shortlist shortlist_;
  Argument argument_;
};

// Traces every assumption, and sees what is contradictory or common to all the cases of a unit.
class DynamicChains {
 public:
  enum class Place { outermost, nested };

  DynamicChains(Effort& effort, Place place) : effort_(effort), place_(place), tracer_(effort) {}

  // Stops early if the effort is exhausted. What it has offered by then still holds.
  void search(const PencilBoard& board, Reach reach, Shortlist& shortlist);

  // Returns to a position that was searched with the same reach, so that `argue` can be used.
  void load(const PencilBoard& board);

  // Replaces the argument with that for a conclusion of the last search.
  void argue(const Conclusion& conclusion, bool with_asides, Argument& argument);

 private:
  Trace& trace_on(int candidate);
  Trace& trace_alone(int assumption);
  void offer_contradiction(const Trace& trace, Shortlist& shortlist) const;
  void offer_from_candidate(int candidate, Shortlist& shortlist);
  void offer_from_units(int first, Shortlist& shortlist);
  void offer_common(std::span<Trace* const> cases, Conclusion kind, Shortlist& shortlist) const;
  void append(const Trace& trace, const Trace::Positions& positions, bool with_asides,
              Argument& argument);

  Effort& effort_;
  Place place_;
  Tracer tracer_;
  PencilBoard board_;
  Reach reach_ = Reach::singles;

  // The first `traces_used_` are of candidates being on, in this position.
  std::vector<std::unique_ptr<Trace>> traces_;
  std::size_t traces_used_ = 0;
  std::array<Trace*, kMaxCandidates> trace_of_{};
  Trace scratch_;
};

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
