#pragma once

#include "nonagrid/draw.hpp"
#include "render/canvas.hpp"

namespace nonagrid::render {

// Throws `Error` unless all that is given fits the puzzle's grid.
void require_drawable(const Position& position, const DrawOptions& options);

// Draws all but the caption, within `extent_of` the puzzle.
void draw_grid(Canvas& canvas, const Position& position, const DrawOptions& options);

// `describe_rules` as one paragraph.
std::string caption_of(const Puzzle& puzzle);

}  // namespace nonagrid::render
