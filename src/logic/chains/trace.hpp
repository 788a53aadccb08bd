#pragma once

#include "logic/chains/argument.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// What may be used, after an assumption, when singles run out.
enum class Reach : std::uint8_t {
  one_digit,       // nothing, and only hidden singles before that: Nishio
  singles,         // nothing
  patterns,        // intersections, pairs and X-Wings
  chains,          // those, then alternating chains
  forcing_chains,  // those, then cell and region forcing chains
  dynamic_chains,  // the patterns, then a search with `singles`
  nested_chains,   // the patterns, then a search with `chains`
};

// Candidates turned off in the course of a trace by a pattern or a nested chain.
struct Lemma {
  // The tool that found it, and its finding.
  Reach tool;
  LockedSet pattern;
  Conclusion conclusion;
  // The number of facts known when it was looked for.
  int known;
  // A range of `Trace::premises`.
  int first_premise = 0, end_of_premises = 0;
};

// The facts that follow from one assumption, in the order found. A fact's position is its place in
// that order.
class Trace {
 public:
  // A position for each candidate, and one more for a contradiction.
  static constexpr int kCapacity = kMaxCandidates + 1;
  using Positions = BitSet<kCapacity>;

  // The board must outlive its use here.
  void start(const PencilBoard& board, int assumption);

  // Returns false, having noted the contradiction, if the opposite is known.
  bool add(Inference inference) {
    if (facts_.contains(inference.fact)) return true;
    assert(size_ < kCapacity && !contradicted_);
    inferences_[size_] = inference;
    weights_[size_] = 0;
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
  int weight(int position) {
    if (weights_[position] == 0) weights_[position] = weigh(position);
    return weights_[position];
  }
  int weight_of_contradiction() const;

  // The positions that one rests on, with itself.
  Positions support(int position) const;
  Positions support_of_contradiction() const { return support(size_) | support(other_side()); }

  // The board that is reached after the first `count` facts.
  PencilBoard board_after(int count) const;

  std::vector<Lemma> lemmas;
  // The candidates that lemmas need to be off.
  std::vector<Index> premises;

 private:
  int weigh(int position);
  int gather(int position, Positions& support, Positions& lemmas_counted) const;
  // The contradicting fact lies just past the end. This is the position of its opposite.
  int other_side() const { return positions_[opposite(inferences_[size_].fact)]; }

  const PencilBoard* board_ = nullptr;
  int size_ = 0;
  bool contradicted_ = false;
  BitSet<kMaxFacts> facts_;
  // These are large, and are not cleared: they are read only where they have been written.
  std::array<Inference, kCapacity> inferences_;
  std::array<int, kCapacity> weights_;
  std::array<Index, kMaxFacts> positions_;
};

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
