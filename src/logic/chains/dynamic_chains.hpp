// Dynamic forcing chains: trace every assumption, and see what is contradictory or common to all
// the cases of a unit.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "logic/chains/tracer.hpp"

namespace nonagrid::logic {

class DynamicChains {
 public:
  enum class Place { outermost, nested };

  DynamicChains(Effort& effort, Place place) : effort_(effort), place_(place), tracer_(effort) {}

  // Stops early if the effort is exhausted. What it has offered by then still holds.
  void search(const Board& board, Reach reach, Shortlist& shortlist);

  // Returns to a position that was searched with the same reach, so that `argue` can be used.
  void load(const Board& board);

  // Replaces the argument with that for a conclusion of the last search.
  void argue(const Conclusion& conclusion, bool with_asides, Argument& argument);

 private:
  Trace& trace_on(int candidate);
  Trace& trace_off(int candidate);
  void offer_contradiction(const Trace& trace, Shortlist& shortlist) const;
  void offer_from_candidate(int candidate, Shortlist& shortlist);
  void offer_common(std::span<Trace* const> cases, Conclusion kind, Shortlist& shortlist) const;
  void append(const Trace& trace, const Trace::Positions& positions, bool with_asides,
              Argument& argument);

  Effort& effort_;
  Place place_;
  Tracer tracer_;
  Board board_;
  Reach reach_ = Reach::singles;

  // The first `traces_used_` are of candidates being on, in this position.
  std::vector<std::unique_ptr<Trace>> traces_;
  std::size_t traces_used_ = 0;
  std::array<Trace*, kCandidateCount> trace_of_{};
  Trace scratch_;
};

}  // namespace nonagrid::logic
