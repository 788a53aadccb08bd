#include "engine/general/search/chooser.hpp"

#include <numeric>

namespace nonagrid::general {

namespace {

// A dead end earns one unit of blame for the guess, one shared by the propagator that failed, and
// this many shared by the cells that the guess filled. Sums fail with fewer cells filled.
constexpr float kBlameOfFilled = 12;
constexpr float kBlameOfFilledWithSums = 3;
// Until there is blame to go by, a constraint of n cells gives each this much over n squared.
constexpr float kWeightOfSmallConstraints = 30;
// The unit grows at each dead end, so that blame halves in about 230 of them.
constexpr float kUnitGrowth = 1.003F;
// At this unit all is scaled down again, and no weight may round to 0.
constexpr float kLargestUnit = 1e9F;
constexpr float kLeastWeight = 1e-6F;

}  // namespace

CellChooser::CellChooser(const Network& network)
    : cells_(network.clues.size()),
      weights_(network.clues.size(), 1),
      share_of_filled_(network.has_sums ? kBlameOfFilledWithSums : kBlameOfFilled) {
  std::iota(cells_.begin(), cells_.end(), 0);
  // With sums, a cell's candidates fall together and their number matters less.
  for (int count = 2; count <= network.clues.side(); count++) {
    appeal_[count] =
        1 / static_cast<float>(network.has_sums ? count - 1 : (count - 1) * (count - 1));
  }
  for (const PropagatorPtr& propagator : network.propagators) {
    const std::vector<Cell>& cells = propagator->cells();
    if (std::ssize(cells) >= network.clues.side() || !network.has_sums) continue;
    const float share = kWeightOfSmallConstraints / static_cast<float>(cells.size() * cells.size());
    for (const Cell cell : cells) weights_[cell] += share;
  }
}

std::optional<Cell> CellChooser::choose(const Board& board, int& open_count) {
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

void CellChooser::blame(const Board& board, Cell cell, int mark) {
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

  unit_ *= kUnitGrowth;
  if (unit_ > kLargestUnit) {
    for (float& weight : weights_) weight = weight / unit_ + kLeastWeight;
    unit_ = 1;
  }
}

}  // namespace nonagrid::general
