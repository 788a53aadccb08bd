// A relation between two cells, such as a whisper's or a clone's.
#include "engine/general/board.hpp"
#include "engine/general/sat/formula.hpp"

namespace nonagrid::general {
namespace {

class PairPropagator : public Propagator {
 public:
  PairPropagator(Cell a, Cell b, std::shared_ptr<const Partners> partners)
      : Propagator({a, b}, Cost::low), partners_(std::move(partners)) {}

  bool propagate(Board& board) override {
    return board.keep(cells_[0], partners_->of(1, board[cells_[1]])) &&
           board.keep(cells_[1], partners_->of(0, board[cells_[0]]));
  }

  void encode(Formula& formula) const override {
    for (const int from : {0, 1}) {
      formula.add_supports(cells_[from], cells_[1 - from],
                           [&](int digit) { return partners_->of(from, mask_of(digit)); });
    }
  }

 private:
  std::shared_ptr<const Partners> partners_;
};

}  // namespace

Partners::Partners(const Relation& relation, bool without_equal_digits) {
  const int side = static_cast<int>(relation.size());
  for (const int cell : {0, 1}) {
    chunks_[cell].resize((side + kChunkBits - 1) / kChunkBits);
    for (int digit = 1; digit <= side; digit++) {
      Mask partners = cell == 0 ? relation[digit - 1].bits() : 0;
      for (int other = 1; cell == 1 && other <= side; other++) {
        partners |= relation[other - 1].contains(digit) ? mask_of(other) : 0;
      }
      if (without_equal_digits) partners &= ~mask_of(digit);
      auto& chunk = chunks_[cell][(digit - 1) / kChunkBits];
      const int bit = 1 << (digit - 1) % kChunkBits;
      for (int lower = 0; lower < bit; lower++) chunk[bit + lower] = chunk[lower] | partners;
    }
  }
}

Mask Partners::of(int cell, Mask digits) const {
  Mask partners = 0;
  for (const auto& chunk : chunks_[cell]) {
    partners |= chunk[digits % chunk.size()];
    digits >>= kChunkBits;
  }
  return partners;
}

PropagatorPtr make_pair(Cell a, Cell b, std::shared_ptr<const Partners> partners) {
  return std::make_unique<PairPropagator>(a, b, std::move(partners));
}

}  // namespace nonagrid::general
