// One grid as an SVG picture, for a notebook or a web page.
#pragma once

#include <string>
#include <vector>

#include "nonagrid/puzzle.hpp"

namespace nonagrid {

struct DrawOptions {
  /// Why a cell or a pencil mark stands out.
  enum class Tone : std::uint8_t { area, pattern, contrast, placed, removed, clash };

  /// A cell, or with a digit, that pencil mark of the cell.
  struct Spot {
    Cell cell;
    Digit digit = 0;
  };
  /// A highlighted pencil mark is drawn even if the position lacks it. Later ones lie on top.
  struct Highlight {
    Spot spot;
    Tone tone;
  };
  /// An arrow, as in a chain: solid if strong, else dashed.
  struct Link {
    Spot from;
    Spot to;
    bool strong = true;
  };

  /// One character for each digit, from 1. If empty, digits are written as numbers.
  std::string symbols = {};
  std::vector<Highlight> highlights = {};
  std::vector<Link> links = {};
  /// Whether `describe_rules` is written under the grid.
  bool caption = true;
};

/// Draws the clues, the variant rules, the player's digits and the pencil marks (or else a
/// pencil-mark puzzle's candidates). To show a solution, give it as the position's `entries`.
/// Throws `Error` if the puzzle is malformed or anything given does not fit its grid.
///
/// The picture is black on white. A cell is 100 units wide, and the origin is the grid's top left
/// corner. Each part is in a group whose class begins with `ng-`, so that CSS can set its `fill`
/// or `stroke`; docs/printing.md lists them.
std::string draw_svg(const Position& position, const DrawOptions& options = {});

/// A sentence for each rule that a solver must be told. Plain Sudoku has none.
std::vector<std::string> describe_rules(const Puzzle& puzzle);

}  // namespace nonagrid
