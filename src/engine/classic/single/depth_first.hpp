// Depth-first search of one grid: propagate, guess a cell's lowest digit, and on failure go on
// without it.
#pragma once

#include <cassert>

#include "engine/classic/choice.hpp"
#include "engine/classic/single/packed_grid.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

NONAGRID_INLINE Boxes box_codes() {
  return per_box([](int box) { return kCodesPerBox * box; });
}

// The open cells in the other two boxes of each box's band or stack.
template <Along Way>
NONAGRID_INLINE OpenCells<Boxes> in_neighbours(const OpenCells<Boxes>& own) {
  return merge<Boxes>({neighbour<Way, 1>(own.open), neighbour<Way, 1>(own.paired)},
                      {neighbour<Way, 2>(own.open), neighbour<Way, 2>(own.paired)});
}

struct Choice {
  int code;                    // of the cell
  bool only_pairs = false;     // no cell has more than two candidates
  bool two_solutions = false;  // the grid has two solutions
};

NONAGRID_INLINE Choice best_open_cell(const PackedGrid& grid) {
  const BoxOpenCells<Boxes> own = open_cells_of(grid);
  const OpenCells<Boxes> rows = in_neighbours<Along::band>(own.rows);
  const OpenCells<Boxes> columns = in_neighbours<Along::stack>(own.columns);
  const Boxes scores = best_score(grid, own, rows, columns, box_codes());
  const Boxes in_band = open_points(own) + rows.open[0] + rows.open[1] + rows.open[2];
  const Boxes open =
      in_band + neighbour<Along::stack, 1>(in_band) + neighbour<Along::stack, 2>(in_band);
  return {greatest(scores) % kPoint, !any(own.beyond_two),
          !any(unless_one_loop(own.beyond_two, open))};
}

NONAGRID_INLINE Choice first_open_cell(const PackedGrid& grid) {
  Boxes scores{};
  NONAGRID_EACH(position, 9) {
    const Boxes score = per_box([&](int box) {
      return (81 - cell_in(box, position)) * kPoint + kCodesPerBox * box + position;
    });
    scores = max(scores, if_any(without_lowest(grid[position]), score));
  }
  return {greatest(scores) % kPoint};
}

// Of two copies of a grid, `with` gets the cell's lowest digit, and `without` loses it.
NONAGRID_INLINE void split(int code, PackedGrid& with, PackedGrid& without) {
  const int position = code % kCodesPerBox;
  const Boxes cell = with[position], rest = without_lowest(cell);
  const Boxes other_boxes = box_codes() ^ splat<Boxes>(code - position);
  with[position] = if_zero(other_boxes, cell ^ rest, cell);
  without[position] = if_zero(other_boxes, rest, cell);
}

struct Frame {
  PackedGrid grid;
  std::uint16_t doublings;  // as in `Branch`
};

using Frames = std::array<Frame, kMostGuessesDeep + 1>;

// Searches `frames[0]`, and returns how many of the `backtracks` are left. If they run out, the
// untried frames go to `search.pending`.
template <GuessOrder Order>
[[gnu::noinline]] std::uint64_t descend(Frames& frames, SearchState& search,
                                        std::uint64_t backtracks) {
  assert(backtracks > 0);
  const bool only_counts = search.visitor == nullptr && search.limit > 1;
  for (Frame* top = frames.data();;) {
    PackedGrid grid;
    Triads<Boxes> rows, columns;
    copy(grid, top->grid);
    const Standing standing = propagate(grid, rows, columns);
    if (standing == Standing::stuck) {
      assert(top < &frames.back());
      copy(top[0].grid, grid);
      copy(top[1].grid, grid);
      const Choice choice =
          Order == GuessOrder::reading ? first_open_cell(grid) : best_open_cell(grid);
      if (!(choice.two_solutions && only_counts)) {
        split(choice.code, top[1].grid, top[0].grid);
        // With only pairs, the branch without the digit mirrors the other, and stands for both.
        const int doubled = choice.only_pairs && only_counts ? 1 : 0;
        top[0].doublings += doubled;
        top[1].doublings = top[0].doublings;
        top += 1 - doubled;
        search.tally.guesses++;
        continue;
      }
      search.tally.solutions += std::uint64_t{2} << top->doublings;
    } else if (standing == Standing::solved) {
      write_digits(grid, search.solution);
      if (search.visitor != nullptr) search.visit_solution();
      search.tally.solutions += std::uint64_t{1} << top->doublings;
    }
    if (search.tally.solutions >= search.limit) return 0;
    if (top == frames.data()) return backtracks - 1;
    if (--backtracks == 0) {
      for (const Frame* left = frames.data(); left != top; left++) {
        search.push({masks_of(left->grid), left->doublings});
      }
      return 0;
    }
    top--;
  }
}

NONAGRID_INLINE std::uint64_t search_depth_first(const PackedGrid& grid, std::uint16_t doublings,
                                                 SearchState& search, std::uint64_t backtracks) {
  Frames frames;
  copy(frames[0].grid, grid);
  frames[0].doublings = doublings;
  return search.order == GuessOrder::reading
             ? descend<GuessOrder::reading>(frames, search, backtracks)
             : descend<GuessOrder::quickest>(frames, search, backtracks);
}

}  // namespace nonagrid::classic::NONAGRID_ISA
