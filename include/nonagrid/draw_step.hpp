// A step as a picture: what to give `draw_svg` or `draw_text`.
#pragma once

#include <span>

#include "nonagrid/draw.hpp"
#include "nonagrid/step.hpp"

namespace nonagrid {

/// The position in which a step of this puzzle is taken, with all its pencil marks.
Position position_before(const Step& step, const Puzzle& puzzle);

/// The step's houses, pattern and links, and what it places or removes.
DrawOptions drawing_of(const Step& step);

/// Only the houses, as for a hint that says where to look.
DrawOptions drawing_of(std::span<const House> houses);

}  // namespace nonagrid
