// A way of laying out a grid, chosen as far as some row: what the search for the canonical form
// keeps for each candidate.
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <vector>

#include "nonagrid/grid.hpp"

namespace nonagrid::symmetry {

using Order = std::array<std::uint8_t, 3>;
inline constexpr std::array<Order, 6> kOrders = {
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

// The label of a digit that no row so far has shown. It sorts after every other, as will the label
// that the digit gets.
inline constexpr std::uint8_t kFresh = 15;

// A line is a row of the grid or, in a transposed arrangement, a column.
struct Arrangement {
  // Output column i shows cell `line * line_stride + columns[i]`.
  std::array<std::uint8_t, 9> columns;
  std::uint8_t line_stride;
  std::array<std::uint8_t, 10> labels = {0,      kFresh, kFresh, kFresh, kFresh,
                                         kFresh, kFresh, kFresh, kFresh, kFresh};
  // Sets of lines: those not yet placed, and those that may come next.
  std::uint16_t unused = 0x1ff;
  std::uint16_t next = 0x1ff;

  auto operator<=>(const Arrangement&) const = default;
};

inline constexpr Arrangement kUpright = {{0, 1, 2, 3, 4, 5, 6, 7, 8}, 9};
inline constexpr Arrangement kTransposed = {{0, 9, 18, 27, 36, 45, 54, 63, 72}, 1};

// What the arrangements that a search starts from have settled.
enum class Opening : std::uint8_t {
  first_line,  // only which lines may come first
  columns,     // the order of the columns
  repeats,     // the same, for a grid in which some line holds a digit twice
};

// Adds arrangements of which one at least leads to the canonical form. Throws `Error` for a digit
// beyond 9.
Opening open(const Cells& grid, std::vector<Arrangement>& arrangements);

}  // namespace nonagrid::symmetry
