#pragma once

#include "nonagrid/draw.hpp"
#include "render/rules_picture.hpp"

namespace nonagrid::render {

// Throws `Error` unless all that is given fits the puzzle's grid.
void require_drawable(const Position& position, const DrawOptions& options);

// Draws all but the caption, within the extent of the rules' picture.
void draw_grid(Canvas& canvas, const Position& position, const RulesPicture& rules,
               const DrawOptions& options);

}  // namespace nonagrid::render
