#include "logic/chains/link_graph.hpp"

#include <cstring>

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// Numbers the nodes, and fills layer 0 with their rivals.
void LinkGraph::load(const PencilBoard& board) {
  const Topology& topology = board.topology();
  board_ = &board;
  size_ = 0;
  for (int cell = 0; cell < topology.cell_count(); cell++) {
    for (const int candidate : board.candidates_in(cell_unit(cell))) {
      nodes_[candidate] = size_;
      candidates_[size_++] = candidate;
    }
  }
  blocks_ = (size_ + kBlockSize - 1) / kBlockSize;
  rows_.resize(std::max<std::size_t>(rows_.size(), blocks_ * size_));

  for (int block = 0; block < blocks_; block++) {
    const int first = block * kBlockSize;
    const int end = std::min(size_, first + kBlockSize);
    members_.resize(topology.unit_count());
    NodeSet* const members = members_.data();
    std::memset(static_cast<void*>(members), 0, members_.size() * sizeof(NodeSet));
    for (int i = 0; i < end - first; i++) {
      for (const Seat seat : topology.seats(candidates_[first + i])) members[seat.unit].insert(i);
    }
    NodeSet* const rows = &rows_[block * size_];
    for (int node = 0; node < size_; node++) {
      NodeSet weak;
      for (const Seat seat : topology.seats(candidates_[node])) weak |= members[seat.unit];
      const int digit = digit_of(candidates_[node]);
      for (const int peer : topology.other_peers(cell_of(candidates_[node]))) {
        if ((board.digits_in(peer) & bit(digit)) == 0) continue;
        const int rival = nodes_[candidate_at(peer, digit)];
        if (rival >= first && rival < end) weak.insert(rival - first);
      }
      rows[node] = weak;
    }
    for (int node = first; node < end; node++) rows[node].erase(node - first);
  }
}

void LinkGraph::find_partners(Links links) {
  const Topology& topology = board_->topology();
  std::fill_n(partner_counts_.begin(), size_, 0);
  std::fill_n(partners_.begin(), size_, std::array<Partner, kMaxSeats>{});
  std::fill_n(linked_.begin(), topology.unit_count(), 0);
  const auto add = [&](int candidate, int partner, Index unit) {
    const Node node = nodes_[candidate];
    for (const Partner& known : partners(node)) {
      if (known.node == nodes_[partner]) return;
    }
    partners_[node][partner_counts_[node]++] = {nodes_[partner], unit};
    for (const Seat seat : topology.seats(candidate)) linked_[seat.unit] |= seat.slot_bit;
  };
  // The units with two candidates are listed first, without an `if` that would be mispredicted.
  std::array<Index, kMaxUnits + 1> pairs;
  int count = 0;
  const auto list_pairs = [&](int first, int end) {
    for (int unit = first; unit < end; unit++) {
      pairs[count] = unit;
      count += size_of((*board_)[unit]) == 2;
    }
  };
  if (links != Links::houses) list_pairs(cell_unit(0), cell_unit(topology.cell_count()));
  for (const HouseType type : kTypesAroundCell) {
    if (links == Links::cells) break;
    list_pairs(house_unit(topology.first(type), 0), house_unit(topology.end(type), 0));
  }
  for (const Index unit : std::span(pairs.data(), count)) {
    const int one = board_->first_candidate(unit);
    const int other = topology.member(unit, second_lowest((*board_)[unit]));
    add(one, other, unit);
    add(other, one, unit);
  }
}

void LinkGraph::connect(Links links) {
  const Topology& topology = board_->topology();
  // Each rival leads on to at most one partner for each of its seats.
  const int most_hops = (topology.digit_count() + topology.cell_count()) * kMaxSeats;
  find_partners(links);
  depth_ = 0;
  complete_ = false;
  int count = 0;
  for (int from = 0; from < size_; from++) {
    first_hops_[from] = count;
    if (std::ssize(hops_) < count + most_hops) hops_.resize(2 * (count + most_hops));
    for (const int candidate :
         rivals_of(topology, candidates_[from], linked_, links != Links::houses)) {
      const Node via = nodes_[candidate];
      // Writes a hop for every seat and keeps only the real ones, as the processor could not
      // predict a loop over the partners.
      for (int i = 0; i < kMaxSeats; i++) {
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
  const NodeSet* const last = rows_.data() + depth_ * layer_size;
  NodeSet* const next = rows_.data() + (depth_ + 1) * layer_size;
  std::copy_n(last, layer_size, next);
  for (std::size_t offset = 0; offset < layer_size; offset += size_) {
    for (const Hop& hop : std::span(hops_.data(), first_hops_[size_])) {
      const NodeSet reached = last[offset + hop.to.node];
      next[offset + hop.from] |= reached;
    }
  }
  complete_ = layer_size == 0 || std::memcmp(last, next, layer_size * sizeof(NodeSet)) == 0;
  depth_ += !complete_;
  return !complete_;
}

void LinkGraph::build(const PencilBoard& board) {
  load(board);
  connect(Links::all);
  while (extend()) continue;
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
  assert(excludes(from, to));
  for (int layer = distance(from, to) - 1; layer >= 0; layer--) {
    const Hop* hop = hops(from).data();
    while (!excludes(hop->to.node, to, layer)) hop++;
    append_hop(*hop, inferences);
    from = hop->to.node;
  }
  inferences.push_back(infer(off(candidates_[to]), Basis::excluded, candidates_[from]));
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
