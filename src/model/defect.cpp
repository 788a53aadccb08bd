// What makes a puzzle malformed. The checker, the solvers and the renderers rely on all of it.
#include "model/defect.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "model/kind.hpp"
#include "nonagrid/check.hpp"

namespace nonagrid {
namespace {

constexpr std::size_t kMostCellsInAll = 100'000;
constexpr int kDeepestNesting = 16;

// Such as "has 3 cells, expected 2"; or nothing if the number is within the limits.
std::string outside(Form::Limits limits, std::ptrdiff_t number, std::string_view before,
                    std::string_view after) {
  if (limits.least <= number && number <= limits.most) return {};
  if (number == 1 && after.ends_with('s')) after.remove_suffix(1);
  return fmt::format("has {}{}{}, expected {}{}", before, number, after, limits.least,
                     limits.least == limits.most ? "" : fmt::format(" to {}", limits.most));
}

bool is_live_cell(const Layout& layout, Cell cell) {
  return cell >= 0 && cell < layout.cell_count() && layout.is_live(cell);
}

bool names_a_cell_twice(std::vector<Cell> cells) {
  std::ranges::sort(cells);
  return std::ranges::adjacent_find(cells) != cells.end();
}

std::string form_defect(const Constraint& rule, const Layout& layout) {
  const Form form = rule.kind->form(layout);
  if (!std::ranges::all_of(rule.cells, [&](Cell cell) { return is_live_cell(layout, cell); })) {
    return "leaves the grid";
  }
  std::string defect = outside(form.cells, std::ssize(rule.cells), "", " cells");
  if (defect.empty()) defect = outside(form.value_count, std::ssize(rule.values), "", " values");
  if (defect.empty()) defect = outside(form.parts, std::ssize(rule.parts), "", " parts");
  for (const int value : rule.values) {
    if (defect.empty()) defect = outside(form.value, value, "the value ", "");
  }
  if (defect.empty() && form.has_distinct_cells && names_a_cell_twice(rule.cells)) {
    return "names a cell twice";
  }
  return defect.empty() && !form.takes_text && !rule.text.empty() ? "takes no text" : defect;
}

// The first defect that `find` sees in these constraints or in their parts.
template <class Find>
std::string first_defect(std::span<const Constraint> rules, const Layout& layout, Find find,
                         int depth = 0) {
  for (const Constraint& rule : rules) {
    std::string defect = depth > kDeepestNesting                  ? "is nested too deeply"
                         : depth > 0 && rule.kind->is_grid_wide() ? "cannot be part of another"
                                                                  : find(rule);
    if (!defect.empty()) {
      const bool is_placed = !rule.cells.empty() && is_live_cell(layout, rule.cells[0]);
      return fmt::format("the {}{} {}", to_string(rule.kind),
                         is_placed ? " at " + layout.name_of(rule.cells[0]) : "", defect);
    }
    defect = first_defect(rule.parts, layout, find, depth + 1);
    if (!defect.empty()) return defect;
  }
  return {};
}

std::string constraints_defect(const Puzzle& puzzle) {
  const Layout& canvas = puzzle.clues.layout();
  std::size_t cells_in_all = 0;
  std::string defect = first_defect(puzzle.rules.constraints, canvas, [&](const Constraint& rule) {
    cells_in_all += rule.cells.size();
    return form_defect(rule, canvas);
  });
  if (!defect.empty()) return defect;
  if (cells_in_all > kMostCellsInAll) {
    return fmt::format("the constraints name more than {} cells in all", kMostCellsInAll);
  }
  const Scene scene(puzzle);
  return first_defect(puzzle.rules.constraints, canvas, [&](const Constraint& rule) {
    return std::string(rule.kind->defect({rule, scene}));
  });
}

std::string regions_defect(const Rules& rules, const Layout& layout) {
  if (!layout.is_one_grid()) return "jigsaw regions need one square grid";
  const Shape shape = layout.shape();
  if (rules.latin) return "a Latin square cannot have jigsaw regions";
  if (std::ssize(rules.regions) != shape.cell_count()) {
    return fmt::format("{} cells have a region, expected {}", rules.regions.size(),
                       shape.cell_count());
  }
  std::array<int, kMaxSide> sizes{};
  for (const int region : rules.regions) {
    if (region < 0 || region >= shape.side()) {
      return fmt::format("the regions are not the {} that the grid needs", shape.side());
    }
    sizes[region]++;
  }
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    if (const int size = sizes[rules.regions[cell]]; size != shape.side()) {
      return fmt::format("the region at {} has {} cells, expected {}", shape.name_of(cell), size,
                         shape.side());
    }
  }
  return {};
}

}  // namespace

std::optional<Cell> find_stray_digit(const Grid& grid, const Layout& layout) {
  Digit greatest = 0;
  for (const Digit digit : grid) greatest = std::max(greatest, digit);  // a vector loop
  if (greatest <= layout.digit_count() && layout.is_one_grid()) return std::nullopt;
  for (Cell cell = 0; cell < grid.size(); cell++) {
    if (grid[cell] > (layout.is_live(cell) ? layout.digit_count() : 0)) return cell;
  }
  return std::nullopt;
}

void require_well_formed(const Position& position) {
  if (const std::string defect = find_defect(position.puzzle); !defect.empty()) throw Error(defect);
  const Grid digits = position.digits();
  if (find_stray_digit(digits, digits.layout())) {
    throw Error(
        fmt::format("the player's digits must be in live cells, and end at {}", digits.side()));
  }
  if (!position.marks.empty() && std::ssize(position.marks) != digits.size()) {
    throw Error(fmt::format("{} cells have pencil marks, expected {}", position.marks.size(),
                            digits.size()));
  }
}

std::string find_defect(const Puzzle& puzzle) {
  const Grid& clues = puzzle.clues;
  if (const std::optional<Cell> cell = find_stray_digit(clues, clues.layout())) {
    const std::string name = clues.layout().name_of(*cell);
    if (!clues.layout().is_live(*cell)) return name + " holds a clue, but is in no house";
    return fmt::format("{} holds {}, but the digits end at {}", name, clues[*cell], clues.side());
  }
  if (!puzzle.candidates.empty() && std::ssize(puzzle.candidates) != clues.size()) {
    return fmt::format("{} cells have candidates, expected {}", puzzle.candidates.size(),
                       clues.size());
  }
  if (!puzzle.rules.regions.empty()) {
    std::string defect = regions_defect(puzzle.rules, clues.layout());
    if (!defect.empty()) return defect;
  }
  return puzzle.rules.constraints.empty() ? "" : constraints_defect(puzzle);
}

}  // namespace nonagrid
