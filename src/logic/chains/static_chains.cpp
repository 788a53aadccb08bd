// Reads conclusions, and the chains behind them, out of the link graph.
#include "logic/chains/link_graph.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

// One of a node's partners, and how many hops it takes to get somewhere by way of it.
struct Approach {
  int distance = LinkGraph::kFar;
  LinkGraph::Partner partner = {};
};

Approach nearest_partner(const LinkGraph& graph, int node, const auto& distance_by) {
  Approach best;
  for (const LinkGraph::Partner& partner : graph.partners(node)) {
    const int distance = distance_by(partner.node);
    if (distance < best.distance) best = {distance, partner};
  }
  return best;
}

// The quickest way for `from` to turn `to` on: by turning this partner of `to` off.
Approach approach(const LinkGraph& graph, int from, int to) {
  return nearest_partner(graph, to, [&](int partner) { return graph.distance(from, partner); });
}

// If a node is off, its partners are on. This is the one that turns it on again soonest.
Approach way_back(const LinkGraph& graph, int node) {
  return nearest_partner(graph, node,
                         [&](int from) { return approach(graph, from, node).distance; });
}

// The number of facts from `from` on to this one, both included.
int branch_length(const LinkGraph& graph, int from, int fact) {
  const int to = graph.node(subject(fact));
  if (!is_on(fact)) return 2 * graph.distance(from, to) + 2;
  return from == to ? 1 : 2 * approach(graph, from, to).distance + 3;
}

void append_branch(const LinkGraph& graph, int from, int fact, std::vector<Inference>& inferences) {
  const int to = graph.node(subject(fact));
  if (!is_on(fact)) return graph.append_chain(from, to, inferences);
  if (from == to) return;
  const LinkGraph::Partner partner = approach(graph, from, to).partner;
  graph.append_chain(from, partner.node, inferences);
  inferences.push_back(infer(fact, Basis::last, partner.unit));
}

// `turn` counts the units in the order in which they are tried.
void offer_from_unit(const LinkGraph& graph, int unit, int turn, int fact, Shortlist& shortlist) {
  const int limit = std::min(shortlist.limit(fact), LinkGraph::kFar);
  int first_length = 0;
  int complexity = 0;
  for (const int candidate : graph.board().candidates_in(unit)) {
    complexity += branch_length(graph, graph.node(candidate), fact);
    if (complexity > limit) return;
    if (first_length == 0) first_length = complexity;
  }
  const auto order = (2 * turn + !is_on(fact)) * std::int64_t{LinkGraph::kFar} + first_length;
  shortlist.offer(
      {fact, is_cell_unit(unit) ? Proof::cell : Proof::region, unit, complexity, order});
}

}  // namespace

void conclude_from_chains(const LinkGraph& graph, Shortlist& shortlist) {
  // A candidate that turns itself on has a partner that turns itself off.
  BitSet<kMaxCandidates> suspects;
  for (int node = 0; node < graph.size(); node++) {
    if (!graph.excludes(node, node)) continue;
    const int fact = off(graph.candidate(node));
    shortlist.offer({fact, Proof::chain, 0, branch_length(graph, node, fact), node});
    for (const LinkGraph::Partner& partner : graph.partners(node)) suspects.insert(partner.node);
  }
  for (const int node : suspects) {
    // Two facts for each hop, and off, on, off and on around them.
    const int complexity = 2 * way_back(graph, node).distance + 4;
    shortlist.offer({on(graph.candidate(node)), Proof::chain, 0, complexity, node});
  }
}

void conclude_from_units(const LinkGraph& graph, Shortlist& shortlist) {
  const PencilBoard& board = graph.board();
  int turn = 0;
  for (int node = 0; node < graph.size(); node++) {
    // Sudoku Explainer takes each unit at its first candidate, unless that cell has only two.
    const int first = graph.candidate(node);
    if (size_of(board.digits_in(cell_of(first))) < 3) continue;
    for (const Seat seat : board.topology().seats(first)) {
      if (size_of(board[seat.unit]) < 3 || (board[seat.unit] & (seat.slot_bit - 1)) != 0) continue;
      turn++;
      graph.for_each_excluded_by_all(seat.unit, [&](int excluded) {
        const int victim = graph.candidate(excluded);
        offer_from_unit(graph, seat.unit, turn, off(victim), shortlist);
        // A candidate that is on in every branch turns off the first other digit of its cell. So
        // try those for which the victim is that digit.
        const SmallSet digits = board.digits_in(cell_of(victim));
        const SmallSet earlier = digits & (bit(digit_of(victim)) - 1);
        if (size_of(earlier) > 1) return;
        for (const int digit : Each(earlier != 0 ? earlier : without_lowest(digits))) {
          offer_from_unit(graph, seat.unit, turn, on(candidate_at(cell_of(victim), digit)),
                          shortlist);
        }
      });
    }
  }
}

void argue(const LinkGraph& graph, const Conclusion& conclusion, Argument& argument) {
  argument.conclusion = conclusion;
  std::vector<Inference>& inferences = argument.inferences;
  inferences.clear();
  if (conclusion.proof != Proof::chain) {
    for (const int candidate : graph.board().candidates_in(conclusion.origin)) {
      inferences.push_back(infer(on(candidate), Basis::assumed));
      append_branch(graph, graph.node(candidate), conclusion.fact, inferences);
    }
    return;
  }
  inferences.push_back(infer(opposite(conclusion.fact), Basis::assumed));
  int from = graph.node(subject(conclusion.fact));
  if (is_on(conclusion.fact)) {
    const LinkGraph::Partner partner = way_back(graph, from).partner;
    inferences.push_back(infer(on(graph.candidate(partner.node)), Basis::last, partner.unit));
    from = partner.node;
  }
  append_branch(graph, from, conclusion.fact, inferences);
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
