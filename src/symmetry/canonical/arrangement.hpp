// What the search for a canonical form keeps while it builds the form a row at a time.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <vector>

#include "nonagrid/grid.hpp"

namespace nonagrid::symmetry {

// A *label* is what a digit is called in the form: 1 for the first to appear, 2 for the next, and
// so on. A digit that has not appeared yet is *fresh*. It sorts last, as will the label it gets.
inline constexpr std::uint8_t kFresh = 15;

// Three or nine labels at four bits each, the first one highest, so that they compare as rows do.
using PackedTriad = std::uint32_t;
using PackedRow = std::uint64_t;

constexpr PackedTriad triad_at(PackedRow row, int stack) {
  return row >> (24 - 12 * stack) & 0xfff;
}

// One way to lay the grid out and label it, chosen as far as some row. A *line* is a row of the
// grid or, if the arrangement is transposed, a column.
struct Arrangement {
  // Column i of the form shows cell `line * line_stride + columns[i]`.
  std::array<std::uint8_t, 9> columns;
  std::uint8_t line_stride;
  // By digit.
  std::array<std::uint8_t, 10> labels = {0,      kFresh, kFresh, kFresh, kFresh,
                                         kFresh, kFresh, kFresh, kFresh, kFresh};
  // Sets of lines: those not yet placed, and those that may come next.
  std::uint16_t unused = 0x1ff;
  std::uint16_t next = 0x1ff;

  // To be indexed by a member of `columns`.
  const Digit* cells_of(int line, const Cells& grid) const { return &grid[line * line_stride]; }

  void use_line(int line, bool ends_band) {
    unused &= ~(1 << line);
    next = unused & (ends_band ? 0x1ff : 7 << line / 3 * 3);
  }

  auto operator<=>(const Arrangement&) const = default;
};

inline constexpr Arrangement kUpright = {{0, 1, 2, 3, 4, 5, 6, 7, 8}, 9};
inline constexpr Arrangement kTransposed = {{0, 9, 18, 27, 36, 45, 54, 63, 72}, 1};

// Columns and stacks that are empty in all the rows so far are *loose*: their order is not chosen
// yet. Empty cells sort first, so loose columns lead their stack, and loose stacks lead the grid.
//
//     . . . | . . . | . 1 2
//     . . . | . . 3 | . . 4        stacks = 1, columns = {3, 2, 1}
struct Loose {
  int stacks;
  std::array<int, 3> columns;

  void add_row(PackedRow row) {
    for (int stack = 0; stack < 3; stack++) {
      const int empty = std::countl_zero(triad_at(row, stack) << 20 | 1 << 19) / 4;
      columns[stack] = std::min(columns[stack], empty);
    }
    stacks = std::min(stacks, std::countl_zero(row << 28 | 1 << 27) / 12);
  }
};

// What is known when the search for a form starts.
enum class Opening : std::uint8_t {
  first_line,  // only which lines may come first
  columns,     // the order of the columns too
  repeats,     // as `first_line`, but some line holds a digit twice
};

// Adds arrangements of which one at least leads to the canonical form. Throws `Error` for a digit
// beyond 9.
Opening add_first_arrangements(const Cells& grid, std::vector<Arrangement>& arrangements);

}  // namespace nonagrid::symmetry
