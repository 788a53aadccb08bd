// One grid as text, for a person at a terminal.
#pragma once

#include <string>

#include "nonagrid/draw.hpp"

namespace nonagrid {

/// Draws a grid of any size with the borders of its boxes or jigsaw regions, in UTF-8, ending in a
/// newline. To show a solution, give it as the position's `entries`. Pencil marks (or else a
/// pencil-mark puzzle's candidates) are drawn as a group of digits in each empty cell. The caption
/// of a variant is lines that begin with `#`: its rules, a map of its cages, and the cells of its
/// other constraints. Links are not drawn. Throws `Error` if anything given does not fit the grid.
///
/// With `colour`, ANSI escapes set clues and highlights apart. Without it, a clue is `[5]` among
/// the player's digits, as is any filled cell among pencil marks, and a highlight is:
///
///     tone       cell   pencil mark
///     area       -      -
///     pattern    5*     (5)
///     contrast   5*     {5}
///     placed     5*     <5>
///     removed    5!     -5
///     clash      5!     -5
///
/// The signs on cells are kept in colour too.
std::string draw_text(const Position& position, const DrawOptions& options = {},
                      bool colour = false);

}  // namespace nonagrid
