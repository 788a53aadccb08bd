// A relation between two cells, such as a whisper's or a clone's.
#include "engine/general/board.hpp"
#include "engine/general/formula.hpp"

namespace nonagrid::general {
namespace {

class PairPropagator : public Propagator {
 public:
  PairPropagator(Cell a, Cell b, std::shared_ptr<const Relation> relation)
      : Propagator({a, b}, Cost::low), relation_(std::move(relation)) {}

  bool propagate(Board& board) override {
    return board.keep(cells_[0], relation_->partners(board[cells_[1]])) &&
           board.keep(cells_[1], relation_->partners(board[cells_[0]]));
  }

  void encode(Formula& formula) const override {
    const auto partners = [&](int digit) { return relation_->partners(mask_of(digit)); };
    formula.add_supports(cells_[0], cells_[1], partners);
    formula.add_supports(cells_[1], cells_[0], partners);
  }

 private:
  std::shared_ptr<const Relation> relation_;
};

}  // namespace

Relation::Relation(int side, const std::function<bool(int, int)>& allows)
    : chunks_((side + kChunkBits - 1) / kChunkBits) {
  for (int digit = 1; digit <= side; digit++) {
    Mask partners = 0;
    for (int other = 1; other <= side; other++) {
      partners |= allows(digit, other) ? mask_of(other) : 0;
    }
    auto& chunk = chunks_[(digit - 1) / kChunkBits];
    const int bit = 1 << (digit - 1) % kChunkBits;
    for (int lower = 0; lower < bit; lower++) chunk[bit + lower] = chunk[lower] | partners;
  }
}

Mask Relation::partners(Mask digits) const {
  Mask partners = 0;
  for (const auto& chunk : chunks_) {
    partners |= chunk[digits % chunk.size()];
    digits >>= kChunkBits;
  }
  return partners;
}

PropagatorPtr make_pair(Cell a, Cell b, std::shared_ptr<const Relation> relation) {
  return std::make_unique<PairPropagator>(a, b, std::move(relation));
}

}  // namespace nonagrid::general
