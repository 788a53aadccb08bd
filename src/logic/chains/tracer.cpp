#include "logic/chains/dynamic_chains.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

void Tracer::follow(const PencilBoard& board, int assumption, Reach reach, Trace& trace) {
  reach_ = reach;
  trace_ = &trace;
  board_ = board;
  trace.start(board, assumption);
  if (is_on(assumption)) turn_on(0);
  int next = 0;
  while (follow_singles(next) && reach >= Reach::patterns && add_lemmas()) continue;
}

// Turns off the rivals of a candidate that is on. Returns false at a contradiction.
bool Tracer::turn_on(int position) {
  Trace& trace = *trace_;
  const int candidate = subject(trace[position].fact);
  const bool with_own_cell = reach_ != Reach::one_digit;
  for (const int rival : rivals_of(board_.topology(), candidate, board_.open(), with_own_cell)) {
    if (!trace.add(infer(off(rival), Basis::excluded, candidate))) return false;
  }
  return true;
}

// Removes the candidates that are off, from position `next`, and turns on any that they leave alone
// in a unit. The order is Sudoku Explainer's, as it decides which reason a fact gets. Returns false
// at a contradiction.
bool Tracer::follow_singles(int& next) {
  Trace& trace = *trace_;
  const Topology& topology = board_.topology();
  // The first seat is the cell, where a single would be a naked one.
  const unsigned usable = reach_ == Reach::one_digit ? ~1U : ~0U;
  for (; next < trace.size(); next++) {
    if (is_on(trace[next].fact)) continue;
    const int candidate = subject(trace[next].fact);
    const auto& seats = topology.seats(candidate);
    board_.remove(candidate);
    unsigned singles = 0;
    for (int i = 0; const Seat seat : seats) singles |= (size_of(board_[seat.unit]) == 1) << i++;
    singles &= usable;
    if (singles == 0) continue;

    const int first_on = trace.size();
    for (const int i : Each(singles)) {
      const int unit = seats[i].unit;
      if (!trace.add(infer(on(board_.first_candidate(unit)), Basis::last, unit))) return false;
    }
    for (int position = first_on, end = trace.size(); position < end; position++) {
      if (!turn_on(position)) return false;
    }
  }
  return true;
}

// Adds all that the first tool to find anything finds, and returns whether one did.
bool Tracer::add_lemmas() {
  // A search for static chains takes about as long as following this many assumptions.
  constexpr int kCostOfChains = 16;
  known_ = trace_->size();
  const auto found = [&] { return trace_->size() > known_; };
  add_pattern_lemmas();
  if (found() || reach_ == Reach::patterns || !effort_.spend(kCostOfChains)) return found();
  if (reach_ == Reach::forcing_chains) add_chain_lemmas(Reach::chains);
  if (!found()) add_chain_lemmas(reach_);
  return found();
}

void Tracer::add_pattern_lemmas() {
  const LockedSetVisitor add = [this](const LockedSet& set) {
    add_lemma({Reach::patterns, set, {}, known_});
    return false;
  };
  visit_intersections(board_, add);
  if (trace_->size() == known_) visit_hidden_sets(board_, 2, true, add);
  if (trace_->size() == known_) visit_naked_sets(board_, 2, true, add);
  if (trace_->size() == known_ && board_.topology().meets(Needs::lines)) visit_fish(board_, 2, add);
}

void Tracer::add_chain_lemmas(Reach tool) {
  shortlist_.reset(Shortlist::kEverything);
  if (tool == Reach::chains) {
    graph_.build(board_);
    conclude_from_chains(graph_, shortlist_);
  } else if (tool == Reach::forcing_chains) {
    conclude_from_units(graph_, shortlist_);  // plain chains came first, and built the graph
  } else {
    if (!nested_) nested_ = std::make_unique<DynamicChains>(effort_, DynamicChains::Place::nested);
    const Reach inside = tool == Reach::dynamic_chains ? Reach::singles : Reach::chains;
    nested_->search(board_, inside, shortlist_);
  }
  for (const Conclusion& found : shortlist_.sorted()) add_lemma({tool, {}, found, known_});
}

void Tracer::argue_with(Reach tool, const Conclusion& conclusion, bool with_asides,
                        Argument& argument) {
  if (tool >= Reach::dynamic_chains) return nested_->argue(conclusion, with_asides, argument);
  argue(graph_, conclusion, argument);
}

void Tracer::add_premises(int unit, SmallSet slots) {
  for (const int gone : board_.topology().members(unit, trace_->board()[unit] & slots)) {
    trace_->premises.push_back(gone);
  }
}

// A lemma's premises are the candidates that have left the units it relies on.
void Tracer::add_lemma(Lemma lemma) {
  Trace& trace = *trace_;
  const int size_before = trace.size();
  const auto turn_off = [&](int victim) {
    trace.add(infer(off(victim), Basis::lemma, static_cast<int>(trace.lemmas.size())));
  };
  const bool is_pattern = lemma.tool == Reach::patterns;
  if (is_pattern) {
    lemma.pattern.for_each_victim(board_, turn_off);
  } else {
    lemma.conclusion.for_each_victim(board_, turn_off);
  }
  if (trace.size() == size_before) return;

  lemma.first_premise = static_cast<int>(trace.premises.size());
  if (is_pattern) {
    const LockedSet& set = lemma.pattern;
    for (int i = 0; i < set.size; i++) add_premises(set.base[i], ~set.base_slots);
  } else {
    const Conclusion& conclusion = lemma.conclusion;
    if (conclusion.form == Form::cell || conclusion.form == Form::region) {
      add_premises(conclusion.origin, ~board_[conclusion.origin]);
    }
    argue_with(lemma.tool, conclusion, false, argument_);
    for (const Inference& inference : argument_.inferences) {
      if (inference.basis == Basis::last) add_premises(inference.source, ~board_[inference.source]);
    }
  }
  lemma.end_of_premises = static_cast<int>(trace.premises.size());
  trace.lemmas.push_back(lemma);
}

Aside Tracer::restate(const Trace& trace, const Lemma& lemma) {
  if (lemma.tool == Reach::patterns) return {trace.board_after(lemma.known), lemma.pattern, {}};
  Aside aside{trace.board_after(lemma.known), {}, {}};
  if (lemma.tool < Reach::dynamic_chains) {
    graph_.build(aside.board);
  } else {
    nested_->load(aside.board);
  }
  argue_with(lemma.tool, lemma.conclusion, true, aside.argument);
  return aside;
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
