#pragma once

#include "generate/classic/frontier.hpp"
#include "generate/classic/target.hpp"
#include "generate/orbits.hpp"

namespace nonagrid::generation {

// Local search, for a target that random attempts would take too long to meet. It starts from the
// nearest of those, with its distance as the cost; for a pattern there is none.
Generated search_locally(const GenerateOptions& options, const Target& target, const Orbits& orbits,
                         const std::optional<Trial>& start, Random random);

}  // namespace nonagrid::generation
