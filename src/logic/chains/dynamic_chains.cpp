#include "logic/chains/dynamic_chains.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

Trace& DynamicChains::trace_on(int candidate) {
  if (reach_ == Reach::one_digit) return trace_alone(on(candidate));
  Trace*& trace = trace_of_[candidate];
  if (trace == nullptr) {
    // Not make_unique, which would clear kilobytes that are mostly never used.
    if (traces_used_ == traces_.size()) traces_.emplace_back(new Trace);
    trace = traces_[traces_used_++].get();
    tracer_.follow(board_, on(candidate), reach_, *trace);
  }
  return *trace;
}

// The trace is not kept: it lasts until the next call.
Trace& DynamicChains::trace_alone(int assumption) {
  tracer_.follow(board_, assumption, reach_, scratch_);
  return scratch_;
}

void DynamicChains::load(const PencilBoard& board) {
  board_ = board;
  traces_used_ = 0;
  std::fill_n(trace_of_.begin(), candidate_at(board.topology().cell_count(), 0), nullptr);
}

void DynamicChains::search(const PencilBoard& board, Reach reach, Shortlist& shortlist) {
  reach_ = reach;
  load(board);
  const CellSet undecided = board.cells_of_size(2);
  for (const int cell : undecided) {
    for (const int candidate : board.candidates_in(cell_unit(cell))) {
      if (!effort_.spend()) return;
      offer_from_candidate(candidate, shortlist);
    }
  }
  if (reach == Reach::one_digit) return;
  for (const int cell : undecided) {
    for (const int first : board.candidates_in(cell_unit(cell))) offer_from_units(first, shortlist);
  }
}

// From the units in which this candidate comes first, so that each is taken once.
void DynamicChains::offer_from_units(int first, Shortlist& shortlist) {
  int order = kMaxSeats * first;
  for (const auto [unit, slot_bit] : board_.topology().seats(first)) {
    order++;
    if (size_of(board_[unit]) < 2 || (board_[unit] & (slot_bit - 1)) != 0) continue;
    std::array<Trace*, kMaxDigits> cases;
    std::size_t count = 0;
    for (const int candidate : board_.candidates_in(unit)) cases[count++] = &trace_on(candidate);
    const Form form = is_cell_unit(unit) ? Form::cell : Form::region;
    offer_common({cases.data(), count}, {0, form, unit, 0, order}, shortlist);
  }
}

void DynamicChains::offer_from_candidate(int candidate, Shortlist& shortlist) {
  Trace& if_on = trace_on(candidate);
  offer_contradiction(if_on, shortlist);

  // To assume that it is off finds little that is not found by assuming that each rival is on. It
  // can make an argument a fact or two shorter, which changes the rating only of simple chains.
  if (place_ == Place::nested || reach_ > Reach::patterns) return;
  const auto gives_partner = [&](Seat seat) { return size_of(board_[seat.unit]) == 2; };
  const auto& seats = board_.topology().seats(candidate);
  if (reach_ < Reach::patterns && std::ranges::none_of(seats, gives_partner)) return;

  Trace& if_off = trace_alone(off(candidate));
  offer_contradiction(if_off, shortlist);
  if (reach_ != Reach::one_digit && size_of(board_.digits_in(cell_of(candidate))) > 2) {
    const std::array cases = {&if_on, &if_off};
    offer_common(cases, {0, Form::either_way, candidate, 0, candidate}, shortlist);
  }
}

void DynamicChains::offer_contradiction(const Trace& trace, Shortlist& shortlist) const {
  if (!trace.contradicted()) return;
  const int proved = opposite(trace[0].fact);
  shortlist.offer({proved, Form::contradiction, 0, trace.weight_of_contradiction(), proved});
}

// `kind` gives the form and the origin, and the order among origins.
void DynamicChains::offer_common(std::span<Trace* const> cases, Conclusion kind,
                                 Shortlist& shortlist) const {
  BitSet<kMaxFacts> common = cases[0]->facts();
  for (const Trace* trace : cases.subspan(1)) common &= trace->facts();
  for (const int fact : common) {
    const int limit = shortlist.limit(fact);
    int complexity = 0;
    for (Trace* trace : cases) {
      complexity += trace->weight(trace->position(fact));
      if (complexity > limit) break;
    }
    if (complexity > limit) continue;
    const auto group = (2 * kind.order + !is_on(fact)) * Trace::kCapacity;
    shortlist.offer({fact, kind.form, kind.origin, complexity, group + cases[0]->position(fact)});
  }
}

void DynamicChains::argue(const Conclusion& conclusion, bool with_asides, Argument& argument) {
  argument.conclusion = conclusion;
  argument.inferences.clear();
  argument.asides.clear();
  const auto append_case = [&](const Trace& trace) {
    append(trace, trace.support(trace.position(conclusion.fact)), with_asides, argument);
  };
  if (conclusion.form == Form::contradiction) {
    const int candidate = subject(conclusion.fact);
    const Trace& trace = is_on(conclusion.fact) ? trace_alone(off(candidate)) : trace_on(candidate);
    append(trace, trace.support_of_contradiction(), with_asides, argument);
  } else if (conclusion.form == Form::either_way) {
    append_case(trace_on(conclusion.origin));
    append_case(trace_alone(off(conclusion.origin)));
  } else {
    for (const int each : board_.candidates_in(conclusion.origin)) append_case(trace_on(each));
  }
}

void DynamicChains::append(const Trace& trace, const Trace::Positions& positions, bool with_asides,
                           Argument& argument) {
  int last_lemma = kNone;
  for (const int position : positions) {
    Inference inference = trace[position];
    if (with_asides && inference.basis == Basis::lemma) {
      if (inference.source != last_lemma) {
        argument.asides.push_back(tracer_.restate(trace, trace.lemmas[inference.source]));
      }
      last_lemma = inference.source;
      inference.source = argument.asides.size() - 1;
    }
    argument.inferences.push_back(inference);
  }
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
