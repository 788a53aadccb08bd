// Conclusions from the links that a position already has, as far as the graph has been extended.
#pragma once

#include "logic/chains/link_graph.hpp"
#include "logic/chains/shortlist.hpp"

namespace nonagrid::logic {

// Candidates that turn themselves off if on, or on if off.
void conclude_from_chains(const LinkGraph& graph, Shortlist& shortlist);

// What follows from each of a unit's three or more candidates. There must be no plain chains.
void conclude_from_units(const LinkGraph& graph, Shortlist& shortlist);

// Replaces the argument with that for one of those conclusions.
void argue(const LinkGraph& graph, const Conclusion& conclusion, Argument& argument);

}  // namespace nonagrid::logic
