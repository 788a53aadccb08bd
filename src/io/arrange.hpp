// Which lines of a run are the rows of its grid, and which cells of those lines.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "io/row.hpp"

namespace nonagrid::io {

struct Arrangement {
  // Without borders and labels. There may be too few or too many.
  std::vector<Row> rows;
  int side = 0;
  // Why the lines can be read two ways, if they can.
  std::string doubt = {};
  std::string notice = {};
};

// `fixed_side` is the side that the options name, or 0.
Arrangement arrange(std::vector<Row> lines, int fixed_side);

// Whether the lines are all that a grid of this side needs, whatever may follow them.
bool is_complete(std::span<const Row> lines, int side);

int commonest_width(std::span<const Row> lines);
int count_without_fillers(std::span<const Row> lines);

// The puzzle in these rows. Throws `Error` with the cause.
Record read_rows(std::vector<Row> rows, int side, const Settings& settings);

}  // namespace nonagrid::io
