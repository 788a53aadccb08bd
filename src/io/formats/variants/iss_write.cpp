// Writing Interactive Sudoku Solver strings. A rule that it has no name for is spelled out with
// those that it has, so the string reads back with the same solutions.
#include <fmt/core.h>

#include "io/formats/variants/variants.hpp"
#include "model/kind.hpp"
#include "model/notation/iss.hpp"
#include "model/regions.hpp"

namespace nonagrid::io {
namespace {

// The notation has no way to name another box shape, nor the houses that follow from one.
void write_grid_wide(const Scene& scene, IssWriter& out) {
  const Rules& rules = scene.puzzle.rules;
  const Shape shape = scene.puzzle.shape();
  const bool is_usual = shape == Shape::for_side(shape.side());
  const std::vector<int> regions =
      is_usual || rules.latin || !rules.regions.empty() ? rules.regions : box_regions(shape);
  if (rules.latin || !regions.empty()) out.start("NoBoxes");
  std::vector<House> spelled_out;
  for (const Constraint& rule : rules.constraints) {
    if (rule.kind->traits.follows_boxes && !is_usual) {
      rule.kind->add_houses(rule, scene.puzzle.clues.layout(), spelled_out);
    } else if (rule.kind->is_grid_wide()) {
      rule.kind->write_iss({rule, scene}, out);
    }
  }
  std::string pieces;
  for (const int region : regions) pieces += IssWriter::kSymbols[region];
  if (!pieces.empty()) out.start("Jigsaw").word(pieces);
  for (const House& house : spelled_out) out.start("AllDifferent").cells(house.cells);
}

}  // namespace

std::string write_iss(const Puzzle& puzzle) {
  const Scene scene(puzzle);
  IssWriter out(scene.layout);
  out.start("Shape").word(fmt::format("{0}x{0}", puzzle.clues.side()));
  write_grid_wide(scene, out);
  for (const Constraint& rule : puzzle.rules.constraints) {
    if (!rule.kind->is_grid_wide()) rule.kind->write_iss({rule, scene}, out);
  }
  const DigitSet all = DigitSet::all(puzzle.clues.side());
  for (Cell cell = 0; cell < puzzle.clues.size(); cell++) {
    if (puzzle.clues[cell] != 0) out.add_clue(cell, puzzle.clues[cell]);
    const DigitSet digits = puzzle.candidates.empty() ? all : puzzle.candidates[cell] & all;
    if (digits != all) out.add_candidates(cell, digits);
  }
  return out.finish();
}

}  // namespace nonagrid::io
