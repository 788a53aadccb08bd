#include "engine/general/chooser.hpp"

#include <numeric>

namespace nonagrid::general {

// With sums, a cell's candidates fall together and their number matters less.
Chooser::Chooser(const Model& model)
    : cells_(model.clues.size()),
      weights_(model.clues.size(), 1),
      share_of_filled_(model.has_sums ? 3 : 12) {
  std::iota(cells_.begin(), cells_.end(), 0);
  for (int count = 2; count <= model.clues.side(); count++) {
    appeal_[count] = 1 / static_cast<float>(model.has_sums ? count - 1 : (count - 1) * (count - 1));
  }
  // Until there is blame to go by, small constraints are the likeliest to fail.
  for (const PropagatorPtr& propagator : model.propagators) {
    const std::vector<Cell>& cells = propagator->cells();
    if (std::ssize(cells) >= model.clues.side() || !model.has_sums) continue;
    const float share = 30 / static_cast<float>(cells.size() * cells.size());
    for (const Cell cell : cells) weights_[cell] += share;
  }
}

std::optional<Cell> Chooser::choose(const Board& board, int& open_count) {
  // Open cells move to the front, without a branch.
  int count = 0;
  for (int i = 0, end = open_count; i < end; i++) {
    const Cell cell = cells_[i];
    cells_[i] = cells_[count];
    cells_[count] = cell;
    count += has_several(board[cell]) ? 1 : 0;
  }
  open_count = count;
  if (count == 0) return std::nullopt;

  std::uint64_t best = 0;
  for (int i = 0; i < count; i++) {
    const Cell cell = cells_[i];
    best = std::max(best, rank(weights_[cell] * appeal_[count_bits(board[cell])], cell));
  }
  return cell_of_rank(best);
}

void Chooser::blame(const Board& board, Cell cell, int mark) {
  weights_[cell] += unit_;
  const std::span<const Cell> culprits = board.culprits();
  const float share_of_culprit = unit_ / static_cast<float>(culprits.size());
  for (const Cell culprit : culprits) weights_[culprit] += share_of_culprit;
  const std::span<const Board::Change> changes = board.changes_since(mark);
  const std::array<float, 2> shares = {
      unit_ * share_of_filled_ / static_cast<float>(changes.size()), 0};
  for (const Board::Change& change : changes) {
    weights_[change.cell] += shares[has_several(board[change.cell])];
  }

  unit_ *= 1.003F;
  if (unit_ > 1e9F) {
    for (float& weight : weights_) weight = weight / unit_ + 1e-6F;
    unit_ = 1;
  }
}

}  // namespace nonagrid::general
