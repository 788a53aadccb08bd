#pragma once

#include "logic/chains/argument.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// What a dynamic chain may use to follow an assumption.
enum class Toolkit : std::uint8_t {
  one_digit,       // hidden singles of the assumed digit: Nishio
  singles,         // all singles
  patterns,        // when those run out, intersections, pairs and X-Wings
  chains,          // those, then alternating chains
  forcing_chains,  // those, then cell and region forcing chains
  dynamic_chains,  // the patterns, then dynamic chains that use `singles`
  nested_chains,   // the patterns, then dynamic chains that use `chains`
};

// Candidates turned off in the course of a branch by a pattern or a nested chain.
struct Lemma {
  // The tool that found it: `patterns` gives the pattern, and any other the conclusion.
  Toolkit tool;
  LockedSet pattern;
  Conclusion conclusion;
  // The number of facts known when it was looked for.
  int known;
  // A range of `Branch::premises`.
  int first_premise = 0, end_of_premises = 0;
};

// The facts that follow from one assumption, in the order found. A fact's position is its place in
// that order.
class Branch {
 public:
  // A position for each candidate, and one more for a contradiction.
  static constexpr int kCapacity = kMaxCandidates + 1;
  using Positions = BitSet<kCapacity>;

  // The board must outlive its use here.
  void start(const PencilBoard& board, int assumption) {
    board_ = &board;
    size_ = 0;
    contradicted_ = false;
    facts_ = {};
    lemmas.clear();
    premises.clear();
    add(infer(assumption, Basis::assumed));
  }

  // Returns false, having noted the contradiction, if the opposite is known.
  bool add(Inference inference) {
    if (facts_.contains(inference.fact)) return true;
    assert(size_ < kCapacity && !contradicted_);
    inferences_[size_] = inference;
    complexities_[size_] = 0;
    if (facts_.contains(opposite(inference.fact))) {
      contradicted_ = true;
      return false;
    }
    facts_.insert(inference.fact);
    positions_[inference.fact] = size_++;
    return true;
  }

  const PencilBoard& board() const { return *board_; }
  int size() const { return size_; }
  const Inference& operator[](int position) const { return inferences_[position]; }
  const BitSet<kMaxFacts>& facts() const { return facts_; }
  int position(int fact) const { return positions_[fact]; }
  bool contradicted() const { return contradicted_; }

  // The complexity of reaching a position, or the contradiction.
  int complexity(int position) {
    if (complexities_[position] == 0) complexities_[position] = work_out_complexity(position);
    return complexities_[position];
  }
  // Sudoku Explainer counts a fact that both sides use twice, but a nested chain only once.
  int complexity_of_contradiction() const {
    Positions one, other, lemmas_counted;
    const int first = gather(size_, one, lemmas_counted);
    return first + gather(other_side(), other, lemmas_counted);
  }

  // The positions that one rests on, with itself.
  Positions support(int position) const {
    Positions positions, lemmas_counted;
    gather(position, positions, lemmas_counted);
    return positions;
  }
  Positions support_of_contradiction() const { return support(size_) | support(other_side()); }

  // The board that is reached after the first `count` facts.
  PencilBoard board_after(int count) const {
    PencilBoard board = *board_;
    for (int position = 0; position < count; position++) {
      if (!is_on(inferences_[position].fact)) board.remove(subject(inferences_[position].fact));
    }
    return board;
  }

  std::vector<Lemma> lemmas;
  // The candidates that lemmas need to be off.
  std::vector<Index> premises;

 private:
  int work_out_complexity(int position) {
    const Inference& inference = inferences_[position];
    if (inference.basis == Basis::excluded) return complexity(positions_[on(inference.source)]) + 1;
    if (inference.basis == Basis::last && size_of((*board_)[inference.source]) == 2) {
      for (const int rival : board_->candidates_in(inference.source)) {
        if (rival != subject(inference.fact)) return complexity(positions_[off(rival)]) + 1;
      }
    }
    Positions support, lemmas_counted;
    return gather(position, support, lemmas_counted);
  }

  // Adds a position's support, and returns its size plus the complexity of its uncounted lemmas.
  int gather(int position, Positions& support, Positions& lemmas_counted) const {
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

  // The contradicting fact lies just past the end. This is the position of its opposite.
  int other_side() const { return positions_[opposite(inferences_[size_].fact)]; }

  const PencilBoard* board_ = nullptr;
  int size_ = 0;
  bool contradicted_ = false;
  BitSet<kMaxFacts> facts_;
  // These are large, and are not cleared: they are read only where they have been written.
  std::array<Inference, kCapacity> inferences_;
  std::array<int, kCapacity> complexities_;
  std::array<Index, kMaxFacts> positions_;
};

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
