// The techniques that follow chains. Each offers its simplest move to the search.
#pragma once

#include <memory>

#include "logic/chains/dynamic_chains.hpp"
#include "logic/search.hpp"

namespace nonagrid::logic {

// The memory that chain searches work in, kept from one step to the next.
class ChainTools {
 public:
  explicit ChainTools(Effort& limits) : effort(limits) {}

  DynamicChains& dynamic() {
    if (!dynamic_)
      dynamic_ = std::make_unique<DynamicChains>(effort, DynamicChains::Place::outermost);
    return *dynamic_;
  }

  Effort& effort;
  LinkGraph graph;
  Shortlist shortlist;

 private:
  std::unique_ptr<DynamicChains> dynamic_;
};

// X-Chains, X- and Y-Cycles, and alternating chains and cycles.
void find_alternating_chain(Search& search);
// Cell and region forcing chains.
void find_forcing_chains(Search& search);
void find_dynamic_chains(Search& search, Reach reach);

// Cycles in the tools' graph, which must have a chain: a cycle that removes anything makes one.
void find_cycles(Search& search, Technique technique);

// The rank of a chain or cycle, for `Move::rank`.
int chain_rank(Technique technique, int complexity, int start, bool is_cycle);

constexpr int dynamic_difficulty(Reach reach) {
  return reach == Reach::one_digit ? 75 : 80 + 5 * static_cast<int>(reach);
}

}  // namespace nonagrid::logic
