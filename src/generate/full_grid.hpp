#pragma once

#include "nonagrid/grid.hpp"
#include "support/random.hpp"

namespace nonagrid::generation {

// A random solution under the plain rules, with a side of at most `kMaxGeneratedSide`. Any can come
// up, though not all equally often.
Grid random_full_grid(Shape shape, Random& random);

}  // namespace nonagrid::generation
