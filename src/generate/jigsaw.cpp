// Jigsaw regions. Many random layouts have no solution, and proving so can take very long. So this
// starts from boxes and a solution, and trades one cell at a time between neighbouring regions,
// each time mending the solution close to the trade.
#include <algorithm>
#include <cmath>

#include "generate/general.hpp"
#include "model/neighbours.hpp"
#include "model/regions.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::generation {
namespace {

// The region of each cell.
using Layout = std::vector<int>;

bool is_connected(const Layout& layout, Shape shape, Cell start) {
  std::vector<Cell> reached = {start};
  for (std::size_t i = 0; i < reached.size(); i++) {
    for (const Cell next : neighbours(reached[i], shape)) {
      if (layout[next] == layout[start] && std::count(reached.begin(), reached.end(), next) == 0) {
        reached.push_back(next);
      }
    }
  }
  return std::ssize(reached) == shape.side();
}

int border_length(const Layout& layout, int side) {
  int length = 0;
  for (Cell cell = 0; cell < std::ssize(layout); cell++) {
    length += cell % side > 0 && layout[cell] != layout[cell - 1];
    length += cell >= side && layout[cell] != layout[cell - side];
  }
  return length;
}

// Beyond about one and a half times the borders of square boxes, regions grow thin and hard to see.
int longest_border(int side) { return static_cast<int>(3 * side * (std::sqrt(side) - 1)); }

bool has_rectangle(const Layout& layout, Shape shape) {
  std::vector<DigitSet> rows(shape.side()), columns(shape.side());
  for (Cell cell = 0; cell < shape.cell_count(); cell++) {
    rows[layout[cell]].insert(shape.row_of(cell) + 1);
    columns[layout[cell]].insert(shape.column_of(cell) + 1);
  }
  for (int region = 0; region < shape.side(); region++) {
    if (rows[region].size() * columns[region].size() == shape.side()) return true;
  }
  return false;
}

// Two cells that can change regions and leave both connected, if a random try finds them.
std::optional<std::pair<Cell, Cell>> propose_trade(Layout layout, Shape shape, Random& random) {
  const Cell given = random.below(shape.cell_count());
  const std::vector<Cell> around = neighbours(given, shape);
  const int other = layout[around[random.below(std::ssize(around))]];
  if (other == layout[given]) return std::nullopt;
  const int limit = std::max(border_length(layout, shape.side()), longest_border(shape.side()));
  for (const Cell taken : shuffled_numbers(shape.cell_count(), random)) {
    if (layout[taken] != other) continue;
    std::swap(layout[given], layout[taken]);
    if (is_connected(layout, shape, taken) && is_connected(layout, shape, given) &&
        border_length(layout, shape.side()) <= limit) {
      return std::pair(given, taken);
    }
    std::swap(layout[given], layout[taken]);
  }
  return std::nullopt;
}

void clear_region(Puzzle& puzzle, int region) {
  for (Cell cell = 0; cell < puzzle.clues.size(); cell++) {
    if (puzzle.rules.regions[cell] == region) puzzle.clues[cell] = 0;
  }
}

// Empties the two regions, then others next to the gap, until it can be filled. Of all the fillings
// it takes the least, with the digits in a random order.
bool mend(Puzzle& puzzle, int region, int other, Random& random, const Deadline& deadline) {
  constexpr std::uint64_t kMostFillings = 512;
  // One region at least stays, or every relabelling of a filling would be searched too.
  const int most_regions = std::min(5, puzzle.clues.side() - 1);
  const std::vector<int> rank = shuffled_numbers(puzzle.clues.side(), random);
  const auto comes_first = [&](Digit a, Digit b) { return rank[a - 1] < rank[b - 1]; };
  clear_region(puzzle, region);
  for (int cleared = 2; cleared <= most_regions; cleared++) {
    clear_region(puzzle, other);
    std::optional<Grid> least;
    const auto compare = [&](const Grid& grid) {
      if (!least || std::lexicographical_compare(grid.begin(), grid.end(), least->begin(),
                                                 least->end(), comes_first)) {
        least = grid;
      }
    };
    const Count count = list_solutions(puzzle, compare, {kMostFillings, deadline.remaining()});
    if (count.status == Status::timeout || count.solutions >= kMostFillings) return false;
    if (least) {
      puzzle.clues = *least;
      return true;
    }
    for (const Cell cell : shuffled_numbers(puzzle.clues.size(), random)) {
      const std::vector<Cell> around = neighbours(cell, puzzle.shape());
      const auto is_empty = [&](Cell next) { return puzzle.clues[next] == 0; };
      if (is_empty(cell) || std::none_of(around.begin(), around.end(), is_empty)) continue;
      other = puzzle.rules.regions[cell];
      break;
    }
  }
  return false;
}

}  // namespace

bool bend_boxes(Puzzle& puzzle, Random& random, const Deadline& deadline) {
  const Shape shape = puzzle.shape();
  Layout& layout = puzzle.rules.regions;
  for (Cell cell = 0; cell < shape.cell_count(); cell++) layout.push_back(shape.box_of(cell));
  // Regions that start as lines have much further to go.
  const bool from_lines = shape.box_rows == 1 || shape.box_columns == 1;
  int trades = from_lines ? 4 * shape.cell_count() : shape.cell_count();
  for (int tries = 100 * trades; tries > 0 && !deadline.passed(); tries--) {
    if (trades <= 0 && !has_rectangle(layout, shape)) break;
    const auto trade = propose_trade(layout, shape, random);
    if (!trade) continue;
    const auto [given, taken] = *trade;
    Puzzle trial = puzzle;
    std::swap(trial.rules.regions[given], trial.rules.regions[taken]);
    if (mend(trial, layout[given], layout[taken], random, deadline)) {
      puzzle = std::move(trial);
      trades--;
    }
  }
  // Numbered as a reader would, so that the puzzle reads back equal.
  layout = number_regions(layout);
  return !deadline.passed();
}

}  // namespace nonagrid::generation
