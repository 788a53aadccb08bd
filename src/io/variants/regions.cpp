// Geometry that several variant formats share.
#include "model/regions.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "io/variants/readers.hpp"
#include "model/kind.hpp"

namespace nonagrid::variants {

Digit checked_digit(int number, Cell cell, Shape shape) {
  if (number >= 1 && number <= shape.side()) return static_cast<Digit>(number);
  throw Error(fmt::format("{} is given {}, but the digits are 1 to {}", shape.name_of(cell), number,
                          shape.side()));
}

void set_regions(Puzzle& puzzle, const std::vector<int>& labels) {
  Rules& rules = puzzle.rules;
  rules.latin = false;
  rules.regions = number_regions(labels);
  const int side = puzzle.clues.side();
  const int width = static_cast<int>(std::count(labels.begin(), labels.begin() + side, labels[0]));
  const Shape boxes{side / width, width};
  if (boxes.side() != side || rules.regions != box_regions(boxes)) return;
  // The box shape must not change under houses that are laid out by it.
  const auto follows_boxes = [](const Constraint& rule) { return rule.kind->traits.follows_boxes; };
  if (boxes != puzzle.shape() && std::ranges::any_of(rules.constraints, follows_boxes)) return;
  Grid clues(boxes);
  std::copy(puzzle.clues.begin(), puzzle.clues.end(), clues.begin());
  puzzle.clues = std::move(clues);
  rules.regions.clear();
}

}  // namespace nonagrid::variants
