// A cycle is a chain that comes back to its assumption. It runs both ways, so either its candidates
// that are on are all true, or those that are off are. A digit that sees itself in both goes.
#include <algorithm>

#include "logic/chains/chains.hpp"

namespace nonagrid::logic {
namespace {

class CycleSearch {
 public:
  CycleSearch(Search& search, Technique technique)
      : search_(search),
        graph_(search.tools.graph),
        technique_(technique),
        base_(base_difficulty(technique).tenths) {}

  void run() {
    shorten();
    while (graph_.depth() < most_hops_ - 1 && graph_.extend()) {
    }
    for (int start = 0; start < graph_.size() && most_hops_ >= 2; start++) {
      if (may_return(start)) walk_from(start);
    }
  }

 private:
  struct Visit {
    const LinkGraph::Hop* hop;
    int previous;
    int hops;
  };

  // Leaves out cycles too long to be taken.
  void shorten() {
    if (!search_.best()) return;
    most_hops_ = std::min(most_hops_, most_complexity(search_.best()->difficulty - base_) / 2);
    while (most_hops_ >= 2 &&
           !search_.would_take(base_ + length_surcharge(2 * most_hops_),
                               chain_rank(technique_, 2 * most_hops_, 0, true))) {
      most_hops_--;
    }
  }

  // The last link of a useful cycle is from a partner that, on, removes what the start does. And
  // some other first hop must lead to that partner soon enough.
  bool may_return(int start) const {
    const int layer = std::min(graph_.depth(), most_hops_ - 2);
    for (const LinkGraph::Partner& partner : graph_.partners(start)) {
      if (!graph_.exclude_the_same(start, partner.node, std::min(graph_.depth(), most_hops_ - 1)))
        continue;
      for (const LinkGraph::Hop& hop : graph_.hops(start)) {
        if (hop.via != partner.node && graph_.excludes(hop.to.node, partner.node, layer))
          return true;
      }
    }
    return false;
  }

  // Breadth first: the scale knows only the cycles that close a shortest path.
  void walk_from(int start) {
    BitSet<kCandidateCount> seen;
    seen.insert(start);
    int count = 0;
    visits_[count++] = {nullptr, kNone, 0};
    for (int i = 0; i < count && visits_[i].hops < most_hops_; i++) {
      const int hops = visits_[i].hops + 1;
      for (const LinkGraph::Hop& hop : graph_.hops(i == 0 ? start : visits_[i].hop->to.node)) {
        if (hop.to.node == start) offer_cycle({&hop, i, hops});
        if (seen.contains(hop.to.node) || !can_close(hop.to.node, start, most_hops_ - hops))
          continue;
        seen.insert(hop.to.node);
        visits_[count++] = {&hop, i, hops};
      }
    }
  }

  bool can_close(int from, int start, int hops_left) const {
    if (hops_left <= 0) return false;
    const int layer = std::min(graph_.depth(), hops_left - 1);
    for (const LinkGraph::Partner& partner : graph_.partners(start)) {
      if (graph_.excludes(from, partner.node, layer)) return true;
    }
    return false;
  }

  void offer_cycle(const Visit& last) {
    CellSet cells;
    std::array<CellSet, 9> seen_by_on{};
    std::array<CellSet, 9> seen_by_off{};
    for (const Visit* visit = &last; visit->hop != nullptr; visit = &visits_[visit->previous]) {
      if (visit != &last && visit->hop->via == last.hop->via) return;
      const int lit = graph_.candidate(visit->hop->to.node);
      const int dark = graph_.candidate(visit->hop->via);
      cells |= CellSet::of(cell_of(lit)) | CellSet::of(cell_of(dark));
      seen_by_on[digit_of(lit)] |= kPeers[cell_of(lit)];
      seen_by_off[digit_of(dark)] |= kPeers[cell_of(dark)];
    }
    Move move(technique_, base_ + length_surcharge(2 * last.hops));
    move.rank = chain_rank(technique_, 2 * last.hops, last.hop->to.node, true);
    for (int digit = 0; digit < 9; digit++) {
      move.removals[digit] = (seen_by_on[digit] & seen_by_off[digit] & with_[digit]) - cells;
    }
    if (search_.offer(move, [&](Sketch& sketch) { describe(sketch, last); })) shorten();
  }

  void describe(Sketch& sketch, const Visit& last) const {
    std::vector<const LinkGraph::Hop*> path;
    for (const Visit* visit = &last; visit->hop != nullptr; visit = &visits_[visit->previous]) {
      path.push_back(visit->hop);
    }
    Argument argument;
    argument.inferences = {infer(on(graph_.candidate(last.hop->to.node)), Basis::assumed)};
    std::reverse(path.begin(), path.end());
    for (const LinkGraph::Hop* hop : path) graph_.append_hop(*hop, argument.inferences);
    describe_cycle(sketch, search_.board, argument);
  }

  Search& search_;
  LinkGraph& graph_;
  Technique technique_;
  int base_;
  int most_hops_ = 81;
  std::array<CellSet, 9> with_ = search_.board.cells_by_digit();
  std::array<Visit, kCandidateCount> visits_;
};

}  // namespace

void find_cycles(Search& search, Technique technique) { CycleSearch(search, technique).run(); }

}  // namespace nonagrid::logic
