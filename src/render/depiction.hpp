// Which constraints can be read from their drawing alone.
#pragma once

#include <cstdint>
#include <vector>

#include "nonagrid/puzzle.hpp"

namespace nonagrid::render {

enum class Depiction : std::uint8_t {
  drawn,
  // The caption names its cells too, since the drawing could be taken for another.
  drawn_and_stated,
  // Only the caption has it: a drawing would mislead, as for a line that jumps, or hide another.
  stated,
};

// One for each of the puzzle's constraints.
std::vector<Depiction> depictions(const Puzzle& puzzle);

}  // namespace nonagrid::render
