#pragma once

#include <vector>

#include "symmetry/canonical/arrangement.hpp"

namespace nonagrid::symmetry {

// What is known when the search for a form starts.
enum class Opening : std::uint8_t {
  first_line,  // only which lines may come first
  columns,     // the order of the columns too
  repeats,     // as `first_line`, but some line holds a digit twice
};

// Adds arrangements of which one at least leads to the canonical form. Throws `Error` for a digit
// beyond 9.
Opening add_first_arrangements(const Cells& grid, std::vector<Arrangement>& arrangements);

}  // namespace nonagrid::symmetry
