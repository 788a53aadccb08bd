#pragma once

#include "generate/leads.hpp"
#include "generate/orbits.hpp"
#include "generate/target.hpp"

namespace nonagrid::generation {

// Local search, for a classic puzzle that luck would take too long to bring. It starts from the
// nearest that luck did bring, with its distance as the cost; for a pattern there is none.
Generated search_for(const GenerateOptions& options, const Target& target, const Orbits& orbits,
                     const std::optional<Leads::Lead>& start, Random random);

}  // namespace nonagrid::generation
