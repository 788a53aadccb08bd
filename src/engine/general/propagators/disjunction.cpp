// At least one of several options holds. Each option has a board of its own, on which it narrows a
// copy of the candidates; a digit stays if some option keeps it.
#include <list>

#include "engine/general/board.hpp"

namespace nonagrid::general {
namespace {

class DisjunctionPropagator : public Propagator {
 public:
  DisjunctionPropagator(std::vector<Cell> cells, std::vector<Network> options)
      : Propagator(std::move(cells), Cost::high), options_(std::move(options)) {
    for (const Network& option : options_) {
      if (!option.is_refuted() && !boards_.emplace_back(option).propagate(endless_)) {
        boards_.pop_back();
      }
    }
  }

  bool propagate(Board& board) override {
    supported_.assign(cells_.size(), 0);
    bool has_option = false;
    for (Board& option : boards_) {
      const int mark = option.mark();
      const auto copy = [&](Cell cell) { return option.keep(cell, board[cell]); };
      if (std::ranges::all_of(cells_, copy) && option.propagate(endless_)) {
        has_option = true;
        for (std::size_t i = 0; i < cells_.size(); i++) supported_[i] |= option[cells_[i]];
      }
      option.undo(mark);
    }
    return has_option && board.keep_each(cells_, supported_);
  }

  // Left out: the search checks each solution that clause learning proposes.
  void encode(Formula& /*formula*/) const override {}

 private:
  std::vector<Network> options_;
  std::list<Board> boards_;  // of the options that can hold at all
  std::vector<Mask> supported_;
  Deadline endless_{Budget{}};
};

}  // namespace

PropagatorPtr make_disjunction(std::vector<Cell> cells, std::vector<Network> options) {
  return std::make_unique<DisjunctionPropagator>(std::move(cells), std::move(options));
}

}  // namespace nonagrid::general
