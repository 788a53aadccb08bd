// Three cells that see each other add up to at least 6, not 3. So an equation is split into parts,
// each with one factor and distinct digits, and the fewer the better.
#pragma once

#include "engine/general/peers.hpp"
#include "engine/general/propagators/propagator.hpp"

namespace nonagrid::general {

struct Part {
  int factor;
  std::vector<Cell> cells;
};

// Whether each factor is 1 or -1.
bool has_unit_factors(const Equation& equation);

// Whether the equation is one part, with the factor 1.
bool is_cage(const Equation& equation, const Peers& peers);

std::vector<Part> split_into_parts(std::span<const Term> terms, const Peers& peers);

}  // namespace nonagrid::general
