#include "logic/chains/chains.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {
namespace {

// From this rating up, one search serves for all the moves that cannot raise the rating further.
// Taking them one by one would mean hundreds of the slowest searches, to move a rating by 0.1 now
// and then.
constexpr int kTakeAllFrom = 93;

Move move_for(const Conclusion& conclusion, Technique technique, int surcharge = 0) {
  Move move(technique, surcharge + length_surcharge(conclusion.complexity));
  if (is_on(conclusion.fact)) {
    move.placement = subject(conclusion.fact);
  } else {
    move.remove(subject(conclusion.fact));
  }
  return move;
}

Shortlist& fresh_shortlist(MoveSearch& search, Shortlist::Policy policy = {}) {
  search.memory.shortlist.reset(search.wants_all() ? Shortlist::kEverything : policy);
  return search.memory.shortlist;
}

// Extends the graph until it has a chain, and returns whether it has.
bool extend_to_first_chain(MoveSearch& search, LinkGraph::Links links) {
  LinkGraph& graph = search.memory.graph;
  graph.connect(links);
  while (graph.extend()) {
    if (!search.wants_all() && graph.any_excludes_itself()) return true;
  }
  return graph.any_excludes_itself();
}

// Offers the graph's chains as the technique `chain` or, if none is given, its forcing chains.
void offer_static_chains(MoveSearch& search, std::optional<Technique> chain) {
  Shortlist& shortlist = fresh_shortlist(search);
  (chain ? conclude_from_chains : conclude_from_units)(search.memory.graph, shortlist);
  for (const Conclusion& conclusion : shortlist.sorted()) {
    const Technique forcing = conclusion.proof == Proof::cell ? Technique::cell_forcing_chains
                                                              : Technique::region_forcing_chains;
    Move move = move_for(conclusion, chain.value_or(forcing));
    if (chain) move.rank = chain_rank(*chain, conclusion.complexity, conclusion.order, false);
    const bool stop = search.offer(move, [&](StepWriter& writer) {
      Argument argument;
      argue(search.memory.graph, conclusion, argument);
      describe_argument(writer, search.board, argument);
    });
    if (stop) return;
  }
}

}  // namespace

int chain_rank(Technique technique, int complexity, int start, bool is_cycle) {
  const bool is_mixed = base_difficulty(technique) >= base_difficulty(Technique::alternating_cycle);
  const int links = is_mixed ? 2 : technique == Technique::y_cycle ? 1 : 0;
  return ((complexity * 3 + links) * kMaxCandidates + start) * 2 + !is_cycle;
}

void find_alternating_chain(MoveSearch& search) {
  search.memory.graph.load(search.board);
  if (extend_to_first_chain(search, LinkGraph::Links::houses)) {
    offer_static_chains(search, Technique::x_chain);
    find_cycles(search, Technique::x_cycle);
  }
  if (search.would_take(base_difficulty(Technique::alternating_cycle).tenths, 0)) {
    if (!extend_to_first_chain(search, LinkGraph::Links::all)) return;
    offer_static_chains(search, Technique::alternating_chain);
    find_cycles(search, Technique::alternating_cycle);
  }
  if (extend_to_first_chain(search, LinkGraph::Links::cells))
    find_cycles(search, Technique::y_cycle);
}

void find_forcing_chains(MoveSearch& search) {
  search.memory.graph.build(search.board);
  offer_static_chains(search, std::nullopt);
}

void find_dynamic_chains(MoveSearch& search, Toolkit toolkit, Technique technique, int surcharge) {
  const int base = base_difficulty(technique).tenths + surcharge;
  const bool takes_all = search.rating >= kTakeAllFrom;
  Shortlist::Policy policy;
  if (!search.teaching()) {
    policy.always = takes_all ? most_complexity(search.rating - base) : 0;
    policy.ties_from = most_complexity(kTakeAllFrom - 1 - base) + 1;
  }
  Shortlist& shortlist = fresh_shortlist(search, policy);
  std::unique_ptr<DynamicChains>& chains = search.memory.dynamic;
  if (!chains) {
    chains =
        std::make_unique<DynamicChains>(search.memory.meter, DynamicChains::Nesting::outermost);
  }
  chains->search(search.board, toolkit, shortlist);

  const std::vector<Conclusion>& conclusions = shortlist.sorted();
  for (const Conclusion& conclusion : conclusions) {
    Move move = move_for(conclusion, technique, surcharge);
    if (!search.teaching() && (takes_all || move.difficulty >= kTakeAllFrom)) {
      for (const Conclusion& other : conclusions) {
        other.for_each_victim(search.board, [&](int victim) { move.remove(victim); });
      }
    }
    const bool stop = search.offer(move, [&](StepWriter& writer) {
      Argument argument;
      chains->argue(conclusion, true, argument);
      describe_argument(writer, search.board, argument);
    });
    if (stop) return;
  }
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
