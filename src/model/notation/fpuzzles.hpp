#pragma once

#include <string>
#include <vector>

#include "nonagrid/layout.hpp"
#include "support/words.hpp"

namespace nonagrid {

// One entry under a key of an f-puzzles document, out of its JSON; for a grid-wide rule, just the
// key. An entry of the list `negative` has a key such as "negative xv".
struct FpuzzlesItem {
  std::string_view key;
  const Layout& layout;
  std::vector<Cell> cells = {};
  std::vector<Cell> clone_cells = {};
  // Each has at least two cells.
  std::optional<std::vector<std::vector<Cell>>> listed_lines = {};
  // The name of a place, which may lie outside the grid.
  std::string cell = {};
  // A number or a letter, or nothing.
  std::string value = {};
  std::vector<int> digits = {};

  const std::vector<std::vector<Cell>>& lines() const {
    if (!listed_lines) throw Error("an entry has no lines");
    return *listed_lines;
  }
  std::vector<int> values() const {
    return value.empty() ? std::vector<int>{} : std::vector{read_number(value)};
  }
};

}  // namespace nonagrid
