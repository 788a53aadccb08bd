// A cycle is a chain that comes back to its assumption. It runs both ways, so either its candidates
// that are on are all true, or those that are off are. A digit that sees itself in both goes.
#include "logic/chains/chains.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

class CycleSearch {
 public:
  CycleSearch(MoveSearch& search, Technique technique) : search_(search), technique_(technique) {}

  void run() {
    shorten();
    while (graph_.depth() < most_hops_ - 1 && graph_.extend()) continue;
    for (int start = 0; start < graph_.size() && most_hops_ >= 2; start++) {
      if (may_return(start)) walk_from(start);
    }
  }

 private:
  // A node that the walk has reached: by which hop, from which visit, and after how many hops.
  struct Visit {
    const LinkGraph::Hop* hop;
    int previous, hops;
  };

  // Leaves out cycles too long to be taken.
  void shorten() {
    if (!search_.best) return;
    most_hops_ = std::min(most_hops_, most_complexity(search_.best->difficulty - base_) / 2);
    while (most_hops_ >= 2 &&
           !search_.would_take(base_ + length_surcharge(2 * most_hops_),
                               chain_rank(technique_, 2 * most_hops_, 0, true))) {
      most_hops_--;
    }
  }

  // A cycle ends with a strong link from a partner of the start. It removes something only if both
  // turn off the same candidate, and it is short enough only if a first hop leads there in time.
  bool may_return(int start) const {
    for (const auto [last, unit] : graph_.partners(start)) {
      if (!graph_.exclude_the_same(start, last, layer(most_hops_))) continue;
      for (const LinkGraph::Hop& hop : graph_.hops(start)) {
        if (hop.via != last && graph_.excludes(hop.to.node, last, layer(most_hops_ - 1)))
          return true;
      }
    }
    return false;
  }

  // Breadth first: Sudoku Explainer knows only the cycles that close a shortest path.
  void walk_from(int start) {
    auto seen = BitSet<kMaxCandidates>::of(start);
    visits_ = {{nullptr, kNone, 0}};
    for (int i = 0; i < std::ssize(visits_) && visits_[i].hops < most_hops_; i++) {
      const int hops = visits_[i].hops + 1;
      for (const LinkGraph::Hop& hop : graph_.hops(i == 0 ? start : visits_[i].hop->to.node)) {
        const int next = hop.to.node;
        if (next == start) offer_cycle({&hop, i, hops});
        if (seen.contains(next) || !can_close(next, start, most_hops_ - hops)) continue;
        seen.insert(next);
        visits_.push_back({&hop, i, hops});
      }
    }
  }

  bool can_close(int from, int start, int hops_left) const {
    return hops_left > 0 && std::ranges::any_of(graph_.partners(start), [&](auto partner) {
             return graph_.excludes(from, partner.node, layer(hops_left));
           });
  }

  // The layer that holds what is turned off on the way through this many hops.
  int layer(int hops) const { return std::min(graph_.depth(), hops - 1); }

  void offer_cycle(const Visit& last) {
    CellSet cells;
    CellsByDigit seen_by_on{}, seen_by_off{};
    for (const Visit* visit = &last; visit->hop != nullptr; visit = &visits_[visit->previous]) {
      if (visit != &last && visit->hop->via == last.hop->via) return;
      const int set = graph_.candidate(visit->hop->to.node);
      const int cleared = graph_.candidate(visit->hop->via);
      cells |= CellSet::of(cell_of(set), cell_of(cleared));
      seen_by_on[digit_of(set)] |= search_.topology.peers(cell_of(set));
      seen_by_off[digit_of(cleared)] |= search_.topology.peers(cell_of(cleared));
    }
    Move move(technique_, length_surcharge(2 * last.hops));
    move.rank = chain_rank(technique_, 2 * last.hops, last.hop->to.node, true);
    for (int digit = 0; digit < kMaxDigits; digit++) {
      move.removals[digit] = (seen_by_on[digit] & seen_by_off[digit] & with_[digit]) - cells;
    }
    const auto describe = [&](StepWriter& writer) {
      const Inference assumption = infer(on(graph_.candidate(last.hop->to.node)), Basis::assumed);
      Argument argument{{.proof = Proof::cycle}, {assumption}, {}};
      append_path(last, argument.inferences);
      describe_argument(writer, search_.board, argument);
    };
    if (search_.offer(move, describe)) shorten();
  }

  void append_path(const Visit& visit, std::vector<Inference>& inferences) const {
    if (visit.hop == nullptr) return;
    append_path(visits_[visit.previous], inferences);
    graph_.append_hop(*visit.hop, inferences);
  }

  MoveSearch& search_;
  LinkGraph& graph_ = search_.memory.graph;
  Technique technique_;
  int base_ = base_difficulty(technique_).tenths;
  int most_hops_ = search_.topology.cell_count();
  CellsByDigit with_ = search_.board.cells_by_digit();
  std::vector<Visit> visits_;
};

}  // namespace

void find_cycles(MoveSearch& search, Technique technique) { CycleSearch(search, technique).run(); }

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
