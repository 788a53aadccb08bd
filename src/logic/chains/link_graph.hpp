// The static chains of a position, from every candidate at once.
//
// Two candidates of one unit are weakly linked: if one is on, the other is off. If the unit has
// no others they are strongly linked too: if one is off, the other is on. A hop is a weak link and
// then a strong one, from one candidate that is on to another.
//
// Layer k holds, for each candidate, the set of those that it turns off within k hops. It is layer
// k - 1 with one OR of two bit sets for each hop, so there is no search; a chain is read back from
// the layers only when it is wanted.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "logic/chains/argument.hpp"

namespace nonagrid::logic {

// The open candidates, numbered from 0 in order.
using Node = std::uint16_t;

class LinkGraph {
 public:
  // Which units give strong links.
  enum class Links { houses, cells, all };

  struct Partner {
    Node node;
    std::uint16_t unit;
  };

  struct Hop {
    Node from;
    Node via;
    Partner to;
  };

  // The board must outlive its use here.
  void load(const Board& board);
  // Starts again from layer 0.
  void connect(Links links);
  // Adds a layer, unless it would be the same as the last.
  bool extend();
  void complete() {
    while (extend()) {
    }
  }

  const Board& board() const { return *board_; }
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
  static constexpr int kFar = 1000;

  // Calls `visit` with each node that every candidate of the unit turns off.
  template <class Visit>
  void for_each_excluded_by_all(int unit, const Visit& visit) const {
    for (int block = 0; block < blocks_; block++) {
      const auto of_slot = [&](int slot) {
        return row(depth_, block, nodes_[kMembers[unit][slot]]);
      };
      const Mask slots = (*board_)[unit];
      Row common = of_slot(lowest(slots));
      for (const int slot : Each(slots & (slots - 1))) common &= of_slot(slot);
      common.for_each([&](int index) { visit(block * kBlockSize + index); });
    }
  }

  // Appends the inferences of a shortest chain, from after `from` on up to `to` off.
  void append_chain(int from, int to, std::vector<Inference>& inferences) const;
  void append_hop(const Hop& hop, std::vector<Inference>& inferences) const;

 private:
  // A set of nodes is cut into blocks. Only pencil-mark puzzles often need more than one.
  static constexpr int kBlockSize = 256;
  using Row = BitSet<kBlockSize>;

  const Row& row(int layer, int block, int node) const {
    return rows_[(layer * blocks_ + block) * size_ + node];
  }
  void find_partners(Links links);

  const Board* board_ = nullptr;
  int size_ = 0;
  int blocks_ = 0;
  int depth_ = 0;
  bool complete_ = false;
  std::array<std::uint16_t, kCandidateCount> candidates_;
  std::array<Node, kCandidateCount> nodes_;
  std::array<std::array<Partner, 4>, kCandidateCount> partners_;
  std::array<std::uint8_t, kCandidateCount> partner_counts_;
  // For each unit, the slots of the candidates that have partners.
  std::array<Mask, kUnitCount> linked_;
  std::array<int, kCandidateCount + 1> first_hops_;
  std::vector<Hop> hops_;
  std::vector<Row> rows_;
};

}  // namespace nonagrid::logic
