#include "logic/chains/dynamic_chains.hpp"

namespace nonagrid::logic {

Trace& DynamicChains::trace_on(int candidate) {
  if (reach_ == Reach::one_digit) {
    tracer_.follow(board_, on(candidate), reach_, scratch_);
    return scratch_;
  }
  Trace*& trace = trace_of_[candidate];
  if (trace == nullptr) {
    // Not make_unique, which would clear kilobytes that are mostly never used.
    if (traces_used_ == traces_.size()) traces_.emplace_back(new Trace);
    trace = traces_[traces_used_++].get();
    tracer_.follow(board_, on(candidate), reach_, *trace);
  }
  return *trace;
}

Trace& DynamicChains::trace_off(int candidate) {
  tracer_.follow(board_, off(candidate), reach_, scratch_);
  return scratch_;
}

void DynamicChains::load(const Board& board) {
  board_ = board;
  traces_used_ = 0;
  trace_of_.fill(nullptr);
}

void DynamicChains::search(const Board& board, Reach reach, Shortlist& shortlist) {
  reach_ = reach;
  load(board);
  for (int cell = 0; cell < 81; cell++) {
    if (size_of(board.digits_in(cell)) < 2) continue;
    for (const int digit : Each(board.digits_in(cell))) {
      if (!effort_.spend()) return;
      offer_from_candidate(candidate_at(cell, digit), shortlist);
    }
  }
  if (reach == Reach::one_digit) return;

  for (int cell = 0; cell < 81; cell++) {
    if (size_of(board.digits_in(cell)) < 2) continue;
    for (const int digit : Each(board.digits_in(cell))) {
      const int first = candidate_at(cell, digit);
      for (int i = 0; i < 4; i++) {
        const Seat seat = kSeats[first][i];
        if (size_of(board[seat.unit]) < 2 || (board[seat.unit] & (seat.slot - 1)) != 0) continue;
        std::array<Trace*, 9> cases;
        std::size_t count = 0;
        for (const int slot : Each(board[seat.unit]))
          cases[count++] = &trace_on(kMembers[seat.unit][slot]);
        const Form form = i == 0 ? Form::cell : Form::region;
        offer_common({cases.data(), count}, {0, form, seat.unit, 0, 4 * first + i}, shortlist);
      }
    }
  }
}

void DynamicChains::offer_from_candidate(int candidate, Shortlist& shortlist) {
  Trace& if_on = trace_on(candidate);
  offer_contradiction(if_on, shortlist);

  // That a candidate is off says little that its rivals' being on does not. It can make an argument
  // a fact or two shorter, which matters only to the simpler chains.
  if (place_ == Place::nested || reach_ > Reach::patterns) return;
  bool has_partner = false;
  for (const Seat seat : kSeats[candidate]) has_partner |= size_of(board_[seat.unit]) == 2;
  if (!has_partner && reach_ < Reach::patterns) return;

  Trace& if_off = trace_off(candidate);
  offer_contradiction(if_off, shortlist);
  if (reach_ != Reach::one_digit && size_of(board_.digits_in(cell_of(candidate))) > 2) {
    const std::array cases = {&if_on, &if_off};
    offer_common(cases, {0, Form::either_way, candidate, 0, candidate}, shortlist);
  }
}

void DynamicChains::offer_contradiction(const Trace& trace, Shortlist& shortlist) const {
  if (!trace.contradicted()) return;
  const int assumption = trace[0].fact;
  shortlist.offer({opposite(assumption), Form::contradiction, 0, trace.weight_of_contradiction(),
                   opposite(assumption)});
}

// `kind` gives the form and the origin, and the order among origins.
void DynamicChains::offer_common(std::span<Trace* const> cases, Conclusion kind,
                                 Shortlist& shortlist) const {
  BitSet<kFactCount> common = cases[0]->facts();
  for (const Trace* trace : cases.subspan(1)) common &= trace->facts();
  common.for_each([&](int fact) {
    const int limit = shortlist.limit(fact);
    int complexity = 0;
    for (Trace* trace : cases) {
      complexity += trace->weight(trace->position(fact));
      if (complexity > limit) return;
    }
    const int order = (2 * kind.order + !is_on(fact)) * Trace::kCapacity + cases[0]->position(fact);
    shortlist.offer({fact, kind.form, kind.origin, complexity, order});
  });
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
    const Trace& trace = is_on(conclusion.fact) ? trace_off(candidate) : trace_on(candidate);
    append(trace, trace.support_of_contradiction(), with_asides, argument);
  } else if (conclusion.form == Form::either_way) {
    append_case(trace_on(conclusion.origin));
    append_case(trace_off(conclusion.origin));
  } else {
    for (const int slot : Each(board_[conclusion.origin])) {
      append_case(trace_on(kMembers[conclusion.origin][slot]));
    }
  }
}

void DynamicChains::append(const Trace& trace, const Trace::Positions& positions, bool with_asides,
                           Argument& argument) {
  int last_lemma = kNone;
  positions.for_each([&](int position) {
    Inference inference = trace[position];
    if (with_asides && inference.basis == Basis::lemma) {
      if (inference.source != last_lemma) {
        argument.asides.push_back(tracer_.restate(trace, trace.lemmas[inference.source]));
      }
      last_lemma = inference.source;
      inference.source = argument.asides.size() - 1;
    }
    argument.inferences.push_back(inference);
  });
}

}  // namespace nonagrid::logic
