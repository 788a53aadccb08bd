// The techniques that follow chains. Each offers its simplest move to the search.
#pragma once

#include "logic/chains/dynamic_chains.hpp"
#include "logic/steps/move_search.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// The memory that chain searches work in, kept from one step to the next.
struct ChainMemory {
  explicit ChainMemory(const Budget& budget) : meter(budget) {}

  WorkMeter meter;
  LinkGraph graph;
  Shortlist shortlist;
  // Made when it is first needed, as it is large.
  std::unique_ptr<DynamicChains> dynamic;
};

// X-Chains, X- and Y-Cycles, and alternating chains and cycles.
void find_alternating_chain(MoveSearch& search);
// Cell and region forcing chains.
void find_forcing_chains(MoveSearch& search);
// Offers its moves as this technique, with the surcharge on top of that for length.
void find_dynamic_chains(MoveSearch& search, Toolkit toolkit, Technique technique, int surcharge);

// Offers the cycles of the graph in memory. Call it only if the graph has a chain: without one, no
// cycle removes anything.
void find_cycles(MoveSearch& search, Technique technique);

// The `Move::rank` of a static chain, in Sudoku Explainer's order: by complexity, then X before Y
// before alternating, then by the node at which it starts, and then cycles first.
int chain_rank(Technique technique, int complexity, int start, bool is_cycle);

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
