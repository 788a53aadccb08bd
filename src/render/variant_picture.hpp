// The cages, lines, dots and shading of variant rules, in three layers.
#pragma once

#include <string_view>

#include "nonagrid/puzzle.hpp"
#include "render/canvas.hpp"

namespace nonagrid::render {

// Below highlights.
void draw_shading(Canvas& canvas, const Puzzle& puzzle);
// Below the grid's lines.
void draw_variant_lines(Canvas& canvas, const Puzzle& puzzle);
// Above them.
void draw_variant_signs(Canvas& canvas, const Puzzle& puzzle, std::string_view symbols);

}  // namespace nonagrid::render
