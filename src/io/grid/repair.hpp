// The repair of a pasted grid: which of its lines are rows, and which of their tokens are cells.
// Borders, rulers, labels and padding go, and spaces become empty cells. No cell is ever guessed.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/grid/tokens.hpp"

namespace nonagrid::io {

struct Arrangement {
  struct Part {
    // Indices of lines.
    std::vector<int> rows;
    std::string title = {};
    std::string notice = {};
  };

  int side = 0;
  int row_count = 0;
  // One for each grid. The last may have too few rows or too many.
  std::vector<Part> parts = {};
  // Why the lines can be read two ways, if they can.
  std::string doubt = {};

  bool is_whole() const { return row_count > 0 && row_count % side == 0 && doubt.empty(); }
};

// `fixed_side` is the side that the options name, or 0.
Arrangement arrange(std::span<const Row> lines, int fixed_side);

// Whether the lines are whole grids whatever follows them. Eight rows of eight may be the start of
// nine, so only a 9x9 or a grid of the fixed side can be.
bool is_complete(std::span<const Row> lines, int fixed_side);

// Gives back their empty cells to rows such as "98      7".
void fill_in_spaces(std::vector<Row>& lines);
// Whether a row may be one of those.
bool has_gap(const Row& row);

// Such as "12" or "2024", above rows of this width.
bool is_numeral(const Row& row, int width);
// A line of dots, or numbers after words: no row, unless other rows are beside it.
bool is_decoration(const Row& row);

int commonest_width(std::span<const Row> lines);
// Without the fillers.
int count_rows(std::span<const Row> lines);

// The puzzle in the rows of one grid. Throws `Error` with the cause.
Record read_rows(std::vector<Row> rows, const Settings& settings);

}  // namespace nonagrid::io
