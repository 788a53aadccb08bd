#include "nonagrid/puzzle.hpp"

#include <algorithm>

#include "model/kind.hpp"

namespace nonagrid {

namespace {

// Those of `usual` that the rules keep, and then those that they add.
std::vector<House> houses_under(const Rules& rules, const Layout& usual) {
  const bool has_boxes = !rules.latin && rules.regions.empty();
  std::vector<House> houses;
  houses.reserve(usual.houses().size() + usual.digit_count());
  for (const House& house : usual.houses()) {
    if (has_boxes || !house.is_bordered()) houses.push_back(house);
  }
  const std::size_t first_region = houses.size();
  if (!rules.regions.empty())
    houses.resize(first_region + usual.digit_count(), {House::Kind::region, {}});
  for (Cell cell = 0; cell < std::ssize(rules.regions); cell++) {
    houses[first_region + rules.regions[cell]].cells.push_back(cell);
  }
  for (const Constraint& rule : rules.constraints) rule.kind->add_houses(rule, usual, houses);
  return houses;
}

}  // namespace

// Each search asks several times, and a generator asks about thousands of puzzles with the same
// rules. Listing the houses takes as long as an easy search, so each thread keeps its last answer.
Layout Puzzle::layout() const {
  struct Answer {
    Layout usual;
    Rules rules;
    Layout layout;
  };
  thread_local Answer last;
  const Layout& usual = clues.layout();
  Rules grid_wide{rules.latin, rules.regions};
  for (const Constraint& rule : rules.constraints) {
    if (rule.kind->is_grid_wide()) grid_wide.constraints.push_back(rule);
  }
  if (grid_wide.is_plain()) return usual;
  if (last.usual != usual || last.usual.is_one_grid() != usual.is_one_grid() ||
      last.rules != grid_wide) {
    last = {usual, grid_wide, usual.with_houses(houses_under(grid_wide, usual))};
  }
  return last.layout;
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
