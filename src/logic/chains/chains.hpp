// The techniques that follow chains. Each offers its simplest move to the search.
#pragma once

#include "logic/chains/dynamic_chains.hpp"
#include "logic/steps/move_search.hpp"

namespace nonagrid::logic::NONAGRID_TOPOLOGY {

// The memory that chain searches work in, kept from one step to the next.
struct ChainTools {
  explicit ChainTools(const Budget& budget) : effort(budget) {}

  Effort effort;
  LinkGraph graph;
  Shortlist shortlist;
  // Made when it is first needed, as it is large.
  std::unique_ptr<DynamicChains> dynamic;
};

// X-Chains, X- and Y-Cycles, and alternating chains and cycles.
void find_alternating_chain(MoveSearch& search);
// Cell and region forcing chains.
void find_forcing_chains(MoveSearch& search);
void find_dynamic_chains(MoveSearch& search, Reach reach);

// Cycles in the tools' graph, which must have a chain: a cycle that removes anything makes one.
void find_cycles(MoveSearch& search, Technique technique);

// A `Move::rank`: by complexity, then X before Y before mixed, then by start, then cycles first.
int chain_rank(Technique technique, int complexity, int start, bool is_cycle);

constexpr Technique dynamic_technique(Reach reach) {
  if (reach == Reach::one_digit) return Technique::nishio;
  if (reach == Reach::singles) return Technique::dynamic_forcing_chains;
  return reach == Reach::patterns ? Technique::dynamic_forcing_chains_plus
                                  : Technique::nested_forcing_chains;
}

// Each deeper kind of nested chain counts 0.5 more.
constexpr int nesting_surcharge(Reach reach) {
  return 5 * std::max(0, static_cast<int>(reach) - static_cast<int>(Reach::chains));
}

}  // namespace nonagrid::logic::NONAGRID_TOPOLOGY
