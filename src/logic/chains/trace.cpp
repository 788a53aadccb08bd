#include "logic/chains/trace.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

void Trace::start(const PencilBoard& board, int assumption) {
  board_ = &board;
  size_ = 0;
  contradicted_ = false;
  facts_ = {};
  lemmas.clear();
  premises.clear();
  add(infer(assumption, Basis::assumed));
}

// Adds a position's support, and returns its size plus the complexity of its uncounted lemmas.
int Trace::gather(int position, Positions& support, Positions& lemmas_counted) const {
  std::array<Index, kCapacity + 1> pending;
  int count = 0;
  const auto need = [&](int next) {
    pending[count] = next;
    count += !support.contains(next);
    support.insert(next);
  };
  need(position);
  int nested = 0;
  for (int i = 0; i < count; i++) {
    const auto [fact, basis, source] = inferences_[pending[i]];
    if (basis == Basis::excluded) {
      need(positions_[on(source)]);
    } else if (basis == Basis::last) {
      for (const int rival : board_->candidates_in(source)) {
        need(rival == subject(fact) ? pending[i] : positions_[off(rival)]);
      }
    } else if (basis == Basis::lemma) {
      const Lemma& lemma = lemmas[source];
      if (!lemmas_counted.contains(source)) nested += lemma.conclusion.complexity;
      lemmas_counted.insert(source);
      for (int p = lemma.first_premise; p < lemma.end_of_premises; p++) {
        need(positions_[off(premises[p])]);
      }
    }
  }
  return count + nested;
}

int Trace::weigh(int position) {
  const Inference& inference = inferences_[position];
  if (inference.basis == Basis::excluded) return weight(positions_[on(inference.source)]) + 1;
  if (inference.basis == Basis::last && size_of((*board_)[inference.source]) == 2) {
    for (const int rival : board_->candidates_in(inference.source)) {
      if (rival != subject(inference.fact)) return weight(positions_[off(rival)]) + 1;
    }
  }
  Positions support, lemmas_counted;
  return gather(position, support, lemmas_counted);
}

// Sudoku Explainer counts a fact that both sides use twice, but a nested chain only once.
int Trace::weight_of_contradiction() const {
  Positions one, other, lemmas_counted;
  const int first = gather(size_, one, lemmas_counted);
  return first + gather(other_side(), other, lemmas_counted);
}

Trace::Positions Trace::support(int position) const {
  Positions positions, lemmas_counted;
  gather(position, positions, lemmas_counted);
  return positions;
}

PencilBoard Trace::board_after(int count) const {
  PencilBoard board = *board_;
  for (int position = 0; position < count; position++) {
    if (!is_on(inferences_[position].fact)) board.remove(subject(inferences_[position].fact));
  }
  return board;
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
