#include "logic/chains/link_graph.hpp"

#include <algorithm>
#include <cstring>

namespace nonagrid::logic {
namespace {

// A candidate has at most 28 weak links, and each leads on to at most 4 partners.
constexpr int kMostHopsOfNode = 28 * 4;

}  // namespace

void LinkGraph::load(const Board& board) {
  board_ = &board;
  size_ = 0;
  for (int cell = 0; cell < 81; cell++) {
    for (const int digit : Each(board.digits_in(cell))) {
      nodes_[candidate_at(cell, digit)] = size_;
      candidates_[size_++] = candidate_at(cell, digit);
    }
  }
  blocks_ = (size_ + kBlockSize - 1) / kBlockSize;
  rows_.resize(std::max<std::size_t>(rows_.size(), blocks_ * size_));

  for (int block = 0; block < blocks_; block++) {
    const int first = block * kBlockSize;
    const int end = std::min(size_, first + kBlockSize);
    std::array<Row, kUnitCount> members;
    for (int node = first; node < end; node++) {
      for (const Seat seat : kSeats[candidates_[node]]) members[seat.unit].insert(node - first);
    }
    Row* const rows = &rows_[block * size_];
    for (int node = 0; node < size_; node++) {
      Row weak;
      for (const Seat seat : kSeats[candidates_[node]]) weak |= members[seat.unit];
      rows[node] = weak;
    }
    for (int node = first; node < end; node++) rows[node].erase(node - first);
  }
}

void LinkGraph::find_partners(Links links) {
  std::fill_n(partner_counts_.begin(), size_, 0);
  std::fill_n(partners_.begin(), size_, std::array<Partner, 4>{});
  linked_.fill(0);
  const auto add = [&](int candidate, int partner, std::uint16_t unit) {
    const Node node = nodes_[candidate];
    for (const Partner& known : partners(node)) {
      if (known.node == nodes_[partner]) return;
    }
    partners_[node][partner_counts_[node]++] = {nodes_[partner], unit};
    for (const Seat seat : kSeats[candidate]) linked_[seat.unit] |= seat.slot;
  };
  const auto add_units = [&](int first) {
    std::array<std::uint16_t, 81> pairs;
    int count = 0;
    for (int unit = first; unit < first + 81; unit++) {
      pairs[count] = unit;
      count += size_of((*board_)[unit]) == 2;
    }
    for (const std::uint16_t unit : std::span(pairs.data(), count)) {
      const Mask slots = (*board_)[unit];
      const int one = kMembers[unit][lowest(slots)];
      const int other = kMembers[unit][lowest(slots & (slots - 1))];
      add(one, other, unit);
      add(other, one, unit);
    }
  };
  if (links != Links::houses) add_units(kFirstCellUnit);
  if (links == Links::cells) return;
  for (const int first_house : {0, kFirstRow, kFirstColumn}) add_units(house_unit(first_house, 0));
}

void LinkGraph::connect(Links links) {
  find_partners(links);
  depth_ = 0;
  complete_ = false;
  int count = 0;
  for (int from = 0; from < size_; from++) {
    first_hops_[from] = count;
    if (static_cast<int>(hops_.size()) < count + kMostHopsOfNode) {
      hops_.resize(2 * count + 8 * kMostHopsOfNode);
    }
    Rivals vias(candidates_[from], linked_);
    if (links == Links::houses) vias.leave_out_own_cell();
    for (const int candidate : vias) {
      const Node via = nodes_[candidate];
      // No branch on the number of partners, which is hard to predict.
      for (int i = 0; i < 4; i++) {
        const Partner to = partners_[via][i];
        hops_[count] = {static_cast<Node>(from), via, to};
        count += static_cast<int>(i < partner_counts_[via]) & static_cast<int>(to.node != from);
      }
    }
  }
  first_hops_[size_] = count;
}

bool LinkGraph::extend() {
  if (complete_) return false;
  const std::size_t layer_size = static_cast<std::size_t>(blocks_) * size_;
  rows_.resize(std::max(rows_.size(), (depth_ + 2) * layer_size));
  const Row* const last = rows_.data() + depth_ * layer_size;
  Row* const next = rows_.data() + (depth_ + 1) * layer_size;
  std::copy_n(last, layer_size, next);
  for (std::size_t offset = 0; offset < layer_size; offset += size_) {
    for (const Hop& hop : std::span(hops_.data(), first_hops_[size_])) {
      const Row reached = last[offset + hop.to.node];
      next[offset + hop.from] |= reached;
    }
  }
  complete_ = layer_size == 0 || std::memcmp(last, next, layer_size * sizeof(Row)) == 0;
  depth_ += !complete_;
  return !complete_;
}

bool LinkGraph::any_excludes_itself() const {
  for (int node = 0; node < size_; node++) {
    if (excludes(node, node)) return true;
  }
  return false;
}

bool LinkGraph::exclude_the_same(int one, int other, int layer) const {
  for (int block = 0; block < blocks_; block++) {
    if (row(layer, block, one).meets(row(layer, block, other))) return true;
  }
  return false;
}

int LinkGraph::distance(int from, int to) const {
  if (!excludes(from, to)) return kFar;
  int layer = 0;
  while (!excludes(from, to, layer)) layer++;
  return layer;
}

void LinkGraph::append_hop(const Hop& hop, std::vector<Inference>& inferences) const {
  inferences.push_back(infer(off(candidates_[hop.via]), Basis::excluded, candidates_[hop.from]));
  inferences.push_back(infer(on(candidates_[hop.to.node]), Basis::last, hop.to.unit));
}

void LinkGraph::append_chain(int from, int to, std::vector<Inference>& inferences) const {
  for (int layer = distance(from, to) - 1; layer >= 0; layer--) {
    const Hop* hop = hops(from).data();
    while (!excludes(hop->to.node, to, layer)) hop++;
    append_hop(*hop, inferences);
    from = hop->to.node;
  }
  inferences.push_back(infer(off(candidates_[to]), Basis::excluded, candidates_[from]));
}

}  // namespace nonagrid::logic
