#pragma once

#include "core/random.hpp"
#include "nonagrid/grid.hpp"

namespace nonagrid::generation {

// A random solution under the plain rules, with a side of at most `kMaxGeneratedSide`. Any can come
// up, though not all equally often.
Grid random_full_grid(Shape shape, Random& random);

}  // namespace nonagrid::generation
