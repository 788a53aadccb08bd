// Many grids at once: a vector for each cell, and a lane for each grid.
//
//                 lane 0   lane 1   lane 2  ...
//     r1c1      [ grid A | grid B | grid C  ... ]
//     r1c2      [ grid A | grid B | grid C  ... ]
//
// A neighbouring box is just another array element, so the rules shuffle nothing and waste no lane.
// The price is that grids must be transposed on the way in and out, and that all move in step.
#pragma once

#include "engine/classic/choice.hpp"
#include "engine/classic/lanes/stored_grid.hpp"

namespace nonagrid::classic::NONAGRID_ISA {

// Bit i stands for lane i.
using LaneSet = std::uint32_t;

inline constexpr LaneSet kAllLanes = ~LaneSet{0} >> (32 - kLanes);

class LaneGrids {
 public:
  using StoredGrids = std::array<StoredGrid*, kLanes>;

  // `moving` lanes changed in the last sweep. A lane in none of the three is stuck.
  struct Standings {
    LaneSet dead, solved, moving;
  };

  struct Choices {
    Widest scores;          // the best of each lane
    LaneSet dead;           // some cell has no candidate
    LaneSet only_pairs;     // no cell has more than two
    LaneSet two_solutions;  // it has two solutions
  };

  [[gnu::noinline, gnu::flatten]] void read(const StoredGrids& grids) {
    NONAGRID_EACH(part, kParts) {
      transpose([&](int lane) { return (*grids[lane])[part]; },
                [&](int i, Widest lanes) {
                  if (first_cell_of(part) + i >= part * kLanes) at(first_cell_of(part) + i) = lanes;
                });
    }
    Widest sum{};
    for (int box = 0; box < 9; box++) sum += publish(box, room_in(boxes_[box], boxes_[box]));
    checksum_ = sum;
  }

  [[gnu::noinline, gnu::flatten]] void write(const StoredGrids& grids) {
    NONAGRID_EACH(part, kParts) {
      transpose([&](int i) { return at(first_cell_of(part) + i); },
                [&](int lane, Widest cells) { (*grids[lane])[part] = cells; });
    }
  }

  // Applies the rules once to each box. The boxes take turns, so each sees what those before it
  // have just learnt. If they all end up full, each has been narrowed against the final state of
  // those, and the grid is valid.
  [[gnu::noinline]] Standings sweep() {
    Widest unplaceable{}, placed = splat<Widest>(kAllDigits), sum{};
    for (const auto& [self, band, stack] : kTurns) {
      const auto rows = match(rows_[self], rows_[band[0]], rows_[band[1]]);
      const auto columns = match(columns_[self], columns_[stack[0]], columns_[stack[1]]);
      unplaceable |= unplaceable_digits(rows, columns);
      Box<Widest> box;
      copy(box, boxes_[self]);
      narrow(box, rows, columns);
      copy(boxes_[self], box);
      const Room<Widest> room = room_in(box, box);
      placed &= room.placed;
      sum += publish(self, room);
    }
    const LaneSet dead = kAllLanes & ~zero_lanes(unplaceable);
    const LaneSet solved = zero_lanes(placed ^ kAllDigits);
    const LaneSet unchanged = zero_lanes(sum ^ checksum_);
    checksum_ = sum;
    return {dead, solved, kAllLanes & ~(unchanged | dead | solved)};
  }

  // Where to guess in each lane.
  [[gnu::noinline]] Choices choose() const {
    std::array<BoxOpenCells<Widest>, 9> cells;
    for (int box = 0; box < 9; box++) cells[box] = open_cells_of(boxes_[box]);
    Widest best{}, beyond_two{}, open{}, least = ~Widest{};
    for (const auto& [self, band, stack] : kTurns) {
      const auto rows = merge(cells[band[0]].rows, cells[band[1]].rows);
      const auto columns = merge(cells[stack[0]].columns, cells[stack[1]].columns);
      const auto code = splat<Widest>(kCodesPerBox * self);
      best = max(best, best_score(boxes_[self], cells[self], rows, columns, code));
      beyond_two |= cells[self].beyond_two;
      open += open_points(cells[self]);
      least = min(least, least_cell(boxes_[self]));
    }
    return {best, zero_lanes(least), zero_lanes(beyond_two),
            zero_lanes(unless_one_loop(beyond_two, open))};
  }

 private:
  // A box, and the other two of its band and of its stack.
  struct Turn {
    int self, band[2], stack[2];
  };

  // By diagonals, so that a box seldom has to wait for the one just before it.
  static constexpr Turn kTurns[9] = {
      {0, {1, 2}, {3, 6}}, {4, {5, 3}, {7, 1}}, {8, {6, 7}, {2, 5}},
      {1, {2, 0}, {4, 7}}, {5, {3, 4}, {8, 2}}, {6, {7, 8}, {0, 3}},
      {2, {0, 1}, {5, 8}}, {3, {4, 5}, {6, 0}}, {7, {8, 6}, {1, 4}},
  };

  NONAGRID_INLINE Widest& at(Cell cell) {
    return boxes_[cell / 27 * 3 + cell % 9 / 3][cell / 9 % 3 * 3 + cell % 3];
  }

  // Shows a box's room to its neighbours, and returns its checksum.
  NONAGRID_INLINE Widest publish(int box, const Room<Widest>& room) {
    copy(rows_[box], room.rows);
    copy(columns_[box], room.columns);
    return checksum(room.rows, room.columns);
  }

  std::array<Box<Widest>, 9> boxes_;
  std::array<Triads<Widest>, 9> rows_, columns_;
  Widest checksum_;
};

}  // namespace nonagrid::classic::NONAGRID_ISA
