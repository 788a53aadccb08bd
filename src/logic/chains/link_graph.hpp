// The static chains of a position, from every candidate at once.
//
// Rivals are weakly linked: if one is on, the other is off. Two that are alone in a unit are
// partners, and strongly linked too: if one is off, the other is on. A hop is a weak link and
// then a strong one, from one candidate that is on to another.
//
// Layer k holds, for each candidate, the set of those that it turns off within k hops. It is layer
// k - 1 with one OR of two bit sets for each hop, so there is no search; a chain is read back from
// the layers only when it is wanted.
#pragma once

#include "logic/chains/shortlist.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// The open candidates, numbered from 0 in order.
using Node = Index;

class LinkGraph {
 public:
  // Which units give strong links.
  enum class Links { houses, cells, all };

  struct Partner {
    Node node;
    Index unit;
  };

  struct Hop {
    Node from, via;
    Partner to;
  };

  // The board must outlive its use here.
  void load(const PencilBoard& board);
  // Starts again from layer 0.
  void connect(Links links);
  // Adds a layer, unless it would be the same as the last.
  bool extend();
  // Loads the board, with all its links and all the layers.
  void build(const PencilBoard& board);

  const PencilBoard& board() const { return *board_; }
  int size() const { return size_; }
  int depth() const { return depth_; }
  int candidate(int node) const { return candidates_[node]; }
  Node node(int candidate) const { return nodes_[candidate]; }

  std::span<const Partner> partners(int node) const {
    return {partners_[node].data(), partner_counts_[node]};
  }
  std::span<const Hop> hops(int node) const {
    return {hops_.data() + first_hops_[node], hops_.data() + first_hops_[node + 1]};
  }

  bool excludes(int from, int to, int layer) const {
    return row(layer, to / kBlockSize, from).contains(to % kBlockSize);
  }
  bool excludes(int from, int to) const { return excludes(from, to, depth_); }
  bool any_excludes_itself() const;
  bool exclude_the_same(int one, int other, int layer) const;

  // The fewest hops after which `from` has turned `to` off, or kFar.
  int distance(int from, int to) const;
  static constexpr int kFar = kMaxFacts;

  // Calls `visit` with each node that every candidate of the unit turns off.
  template <class Visit>
  void for_each_excluded_by_all(int unit, const Visit& visit) const {
    for (int block = 0; block < blocks_; block++) {
      NodeSet common = row(depth_, block, nodes_[board_->first_candidate(unit)]);
      for (const int other : board_->topology().members(unit, without_lowest((*board_)[unit]))) {
        common &= row(depth_, block, nodes_[other]);
      }
      for (const int index : common) visit(block * kBlockSize + index);
    }
  }

  // Appends the inferences of a shortest chain, from after `from` on up to `to` off.
  void append_chain(int from, int to, std::vector<Inference>& inferences) const;
  void append_hop(const Hop& hop, std::vector<Inference>& inferences) const;

 private:
  // A set of nodes is cut into blocks. A 9x9 with clues seldom needs more than one.
  static constexpr int kBlockSize = 256;
  using NodeSet = BitSet<kBlockSize>;

  const NodeSet& row(int layer, int block, int node) const {
    return rows_[(layer * blocks_ + block) * size_ + node];
  }
  void find_partners(Links links);

  const PencilBoard* board_ = nullptr;
  int size_ = 0, blocks_ = 0, depth_ = 0;
  bool complete_ = false;
  std::array<Index, kMaxCandidates> candidates_;
  std::array<Node, kMaxCandidates> nodes_;
  std::array<std::array<Partner, kMaxSeats>, kMaxCandidates> partners_;
  std::array<std::uint8_t, kMaxCandidates> partner_counts_;
  // For each unit, the slots of the candidates that have partners.
  SlotsByUnit linked_;
  std::array<int, kMaxCandidates + 1> first_hops_;
  std::vector<Hop> hops_;
  std::vector<NodeSet> rows_;
  // While a block is loaded, the nodes of each unit.
  std::vector<NodeSet> members_;
};

// Conclusions from the links that a position already has, as far as the graph has been extended.
// These are the candidates that turn themselves off if on, or on if off.
void conclude_from_chains(const LinkGraph& graph, Shortlist& shortlist);
// These follow from each of a unit's three or more candidates. There must be no plain chains.
void conclude_from_units(const LinkGraph& graph, Shortlist& shortlist);
// Replaces the argument with that for one of those conclusions.
void argue(const LinkGraph& graph, const Conclusion& conclusion, Argument& argument);

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
