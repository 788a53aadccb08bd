// Jigsaw regions. Many random sets of regions have no solution, and proving so can take very long.
// So this starts from boxes or rows and a solution, and trades one cell at a time between
// neighbouring regions, each time mending the solution close to the trade.
#include <algorithm>
#include <cmath>

#include "generate/general/general.hpp"
#include "model/regions.hpp"

namespace nonagrid::generation {
namespace {

// The region of each cell.
using Regions = std::vector<int>;

bool is_connected(const Regions& regions, const Layout& layout, Cell start) {
  std::vector<Cell> reached = {start};
  for (std::size_t i = 0; i < reached.size(); i++) {
    for (const Cell next : layout.neighbours(reached[i])) {
      if (regions[next] == regions[start] &&
          std::count(reached.begin(), reached.end(), next) == 0) {
        reached.push_back(next);
      }
    }
  }
  return std::ssize(reached) == layout.digit_count();
}

int border_length(const Regions& regions, int side) {
  int length = 0;
  for (Cell cell = 0; cell < std::ssize(regions); cell++) {
    length += cell % side > 0 && regions[cell] != regions[cell - 1];
    length += cell >= side && regions[cell] != regions[cell - side];
  }
  return length;
}

// Beyond about one and a half times the borders of square boxes, regions grow thin and hard to see.
int longest_border(int side) { return static_cast<int>(3 * side * (std::sqrt(side) - 1)); }

bool has_rectangle(const Regions& regions, const Layout& layout) {
  std::vector<DigitSet> rows(layout.digit_count()), columns(layout.digit_count());
  for (Cell cell = 0; cell < layout.cell_count(); cell++) {
    rows[regions[cell]].insert(layout.row_of(cell) + 1);
    columns[regions[cell]].insert(layout.column_of(cell) + 1);
  }
  for (int region = 0; region < layout.digit_count(); region++) {
    if (rows[region].size() * columns[region].size() == layout.digit_count()) return true;
  }
  return false;
}

// Two cells that can change regions and leave both connected, if a random try finds them.
std::optional<std::pair<Cell, Cell>> propose_trade(Regions regions, const Layout& layout,
                                                   Random& random) {
  const Cell given = random.below(layout.cell_count());
  const std::vector<Cell> around = layout.neighbours(given);
  const int other = regions[around[random.below(std::ssize(around))]];
  if (other == regions[given]) return std::nullopt;
  const int side = layout.digit_count();
  const int limit = std::max(border_length(regions, side), longest_border(side));
  for (const Cell taken : random.order_of(layout.cell_count())) {
    if (regions[taken] != other) continue;
    std::swap(regions[given], regions[taken]);
    if (is_connected(regions, layout, taken) && is_connected(regions, layout, given) &&
        border_length(regions, side) <= limit) {
      return std::pair(given, taken);
    }
    std::swap(regions[given], regions[taken]);
  }
  return std::nullopt;
}

void clear_region(Puzzle& puzzle, int region) {
  for (Cell cell = 0; cell < puzzle.clues.size(); cell++) {
    if (puzzle.rules.regions[cell] == region) puzzle.clues[cell] = 0;
  }
}

// Empties the two regions, then others next to the gap, until it can be filled. Of all the fillings
// it takes the least, with the digits ranked at random, so the solver's order leaves no trace.
bool mend(Puzzle& puzzle, int region, int other, Random& random, const Deadline& deadline) {
  const Layout layout(puzzle.shape());
  // Past these, another trade is quicker to mend than this one.
  constexpr std::uint64_t kMostFillings = 512;
  constexpr int kMostRegionsEmptied = 5;
  // One region at least stays, or every relabelling of a filling would be searched too.
  const int most_regions = std::min(kMostRegionsEmptied, puzzle.clues.side() - 1);
  const std::vector<int> rank = random.order_of(puzzle.clues.side());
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
    if (in_time(count, deadline).solutions >= kMostFillings) return false;
    if (least) {
      puzzle.clues = *least;
      return true;
    }
    for (const Cell cell : random.order_of(puzzle.clues.size())) {
      const std::vector<Cell> around = layout.neighbours(cell);
      const auto is_empty = [&](Cell next) { return puzzle.clues[next] == 0; };
      if (is_empty(cell) || std::none_of(around.begin(), around.end(), is_empty)) continue;
      other = puzzle.rules.regions[cell];
      break;
    }
  }
  return false;
}

}  // namespace

void bend_regions(Puzzle& puzzle, Random& random, const Deadline& deadline) {
  const Shape shape = puzzle.shape();
  const Layout layout(shape);
  Regions& regions = puzzle.rules.regions;
  // Regions that start as lines have much further to go.
  constexpr int kTradesPerCellFromLines = 4, kTriesPerTrade = 100;
  const bool from_lines = !regions.empty() || shape.box_rows == 1 || shape.box_columns == 1;
  if (regions.empty()) regions = box_regions(shape);
  int trades = shape.cell_count() * (from_lines ? kTradesPerCellFromLines : 1);
  for (int tries = kTriesPerTrade * trades; tries > 0; tries--) {
    if (trades <= 0 && !has_rectangle(regions, layout)) break;
    const auto trade = propose_trade(regions, layout, random);
    if (!trade) continue;
    const auto [given, taken] = *trade;
    Puzzle trial = puzzle;
    std::swap(trial.rules.regions[given], trial.rules.regions[taken]);
    if (mend(trial, regions[given], regions[taken], random, deadline)) {
      puzzle = std::move(trial);
      trades--;
    }
  }
  // Numbered as a reader would, so that the puzzle reads back equal.
  regions = number_regions(regions);
}

}  // namespace nonagrid::generation
