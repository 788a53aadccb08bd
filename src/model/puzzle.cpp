#include "nonagrid/puzzle.hpp"

#include <algorithm>

#include "model/kind.hpp"

namespace nonagrid {

Layout Puzzle::layout() const {
  const Layout& usual = clues.layout();
  std::vector<House> extra;
  for (const Constraint& rule : rules.constraints) rule.kind->add_houses(rule, usual, extra);
  const bool has_boxes = !rules.latin && rules.regions.empty();
  if (has_boxes && extra.empty()) return usual;

  std::vector<House> houses;
  houses.reserve(usual.houses().size() + extra.size() + usual.digit_count());
  for (const House& house : usual.houses()) {
    if (has_boxes || !house.is_bordered()) houses.push_back(house);
  }
  const std::size_t first_region = houses.size();
  if (!rules.regions.empty()) houses.resize(first_region + clues.side(), {House::Kind::region, {}});
  for (Cell cell = 0; cell < std::ssize(rules.regions); cell++) {
    houses[first_region + rules.regions[cell]].cells.push_back(cell);
  }
  std::ranges::move(extra, std::back_inserter(houses));
  return usual.with_houses(std::move(houses));
}

Grid Position::digits() const {
  Grid grid = puzzle.clues;
  if (!entries) return grid;
  if (!entries->is_sized_as(grid)) throw Error("the player's grid is not the puzzle's size");
  for (Cell cell = 0; cell < grid.size(); cell++) {
    if (grid[cell] == 0) grid[cell] = (*entries)[cell];
  }
  return grid;
}

std::string_view to_string(Status status) {
  constexpr std::string_view kNames[] = {"unique",   "multiple",  "solved", "unsolvable",
                                         "conflict", "malformed", "timeout"};
  return kNames[static_cast<int>(status)];
}

}  // namespace nonagrid
