#include "logic/chains/chains.hpp"

#include "logic/chains/static_chains.hpp"

namespace nonagrid::logic {
namespace {

// From this rating up, one search serves for all the moves that cannot raise the rating further.
// Taking them one by one would mean hundreds of the slowest searches, to move a rating by 0.1 now
// and then.
constexpr int kTakeAllFrom = 93;

Move move_for(const Conclusion& conclusion, Technique technique, int base) {
  Move move(technique, base + length_surcharge(conclusion.complexity));
  if (is_on(conclusion.fact)) {
    move.placement = subject(conclusion.fact);
  } else {
    move.remove(subject(conclusion.fact));
  }
  return move;
}

Shortlist& fresh_shortlist(Search& search, Shortlist::Policy policy = {}) {
  search.tools.shortlist.reset(search.wants_all() ? Shortlist::kEverything : policy);
  return search.tools.shortlist;
}

bool offer_static(Search& search, const Move& move, const Conclusion& conclusion) {
  return search.offer(move, [&](Sketch& sketch) {
    Argument argument;
    argue(search.tools.graph, conclusion, argument);
    describe_argument(sketch, search.board, argument);
  });
}

// Extends the graph until it has a chain, and returns whether it has.
bool reach_first_chain(Search& search, LinkGraph::Links links) {
  LinkGraph& graph = search.tools.graph;
  graph.connect(links);
  while (graph.extend()) {
    if (!search.wants_all() && graph.any_excludes_itself()) return true;
  }
  return graph.any_excludes_itself();
}

void offer_chains(Search& search, Technique technique) {
  Shortlist& shortlist = fresh_shortlist(search);
  conclude_from_chains(search.tools.graph, shortlist);
  for (const Conclusion& conclusion : shortlist.sorted()) {
    Move move = move_for(conclusion, technique, base_difficulty(technique).tenths);
    move.rank = chain_rank(technique, conclusion.complexity, conclusion.order, false);
    if (offer_static(search, move, conclusion)) return;
  }
}

Technique dynamic_technique(Reach reach) {
  switch (reach) {
    case Reach::one_digit: return Technique::nishio;
    case Reach::singles: return Technique::dynamic_forcing_chains;
    case Reach::patterns: return Technique::dynamic_forcing_chains_plus;
    default: return Technique::nested_forcing_chains;
  }
}

}  // namespace

int chain_rank(Technique technique, int complexity, int start, bool is_cycle) {
  const bool is_mixed = base_difficulty(technique) >= base_difficulty(Technique::alternating_cycle);
  const int links = is_mixed ? 2 : technique == Technique::y_cycle ? 1 : 0;
  return ((complexity * 3 + links) * kCandidateCount + start) * 2 + !is_cycle;
}

void find_alternating_chain(Search& search) {
  search.tools.graph.load(search.board);
  if (reach_first_chain(search, LinkGraph::Links::houses)) {
    offer_chains(search, Technique::x_chain);
    find_cycles(search, Technique::x_cycle);
  }
  if (search.would_take(base_difficulty(Technique::alternating_cycle).tenths, 0)) {
    if (!reach_first_chain(search, LinkGraph::Links::all)) return;
    offer_chains(search, Technique::alternating_chain);
    find_cycles(search, Technique::alternating_cycle);
  }
  if (reach_first_chain(search, LinkGraph::Links::cells)) find_cycles(search, Technique::y_cycle);
}

void find_forcing_chains(Search& search) {
  LinkGraph& graph = search.tools.graph;
  graph.load(search.board);
  graph.connect(LinkGraph::Links::all);
  graph.complete();
  Shortlist& shortlist = fresh_shortlist(search);
  conclude_from_units(graph, shortlist);
  for (const Conclusion& conclusion : shortlist.sorted()) {
    const Technique technique = conclusion.form == Form::cell ? Technique::cell_forcing_chains
                                                              : Technique::region_forcing_chains;
    const Move move = move_for(conclusion, technique, base_difficulty(technique).tenths);
    if (offer_static(search, move, conclusion)) return;
  }
}

void find_dynamic_chains(Search& search, Reach reach) {
  const int base = dynamic_difficulty(reach);
  const bool has_passed = search.rating() >= kTakeAllFrom;
  Shortlist::Policy policy;
  if (!search.teaching()) {
    policy.always = has_passed ? most_complexity(search.rating() - base) : 0;
    policy.ties_from = most_complexity(kTakeAllFrom - 1 - base) + 1;
  }
  Shortlist& shortlist = fresh_shortlist(search, policy);
  DynamicChains& chains = search.tools.dynamic();
  chains.search(search.board, reach, shortlist);

  const std::vector<Conclusion>& conclusions = shortlist.sorted();
  for (const Conclusion& conclusion : conclusions) {
    Move move = move_for(conclusion, dynamic_technique(reach), base);
    if (!search.teaching() && (has_passed || move.difficulty >= kTakeAllFrom)) {
      for (const Conclusion& other : conclusions) {
        other.for_each_victim(search.board, [&](int victim) { move.remove(victim); });
      }
    }
    const bool stop = search.offer(move, [&](Sketch& sketch) {
      Argument argument;
      chains.argue(conclusion, true, argument);
      describe_argument(sketch, search.board, argument);
    });
    if (stop) return;
  }
}

}  // namespace nonagrid::logic
