// What a variant adds to, or takes from, the rules of Sudoku.
#pragma once

#include <vector>

#include "nonagrid/grid.hpp"

namespace nonagrid {

/// A rule drawn on particular cells.
struct Constraint {
  enum class Kind {
    cage,           ///< distinct digits; they add up to `values[0]`, if there is one
    little_killer,  ///< a diagonal, from the clue's end, that adds up to `values[0]`
    sandwich,       ///< a line whose digits between the least and greatest add up to `values[0]`
    thermometer,    ///< digits rise from the bulb, `cells[0]`
    arrow,          ///< `cells[0]` is the sum of the others
    renban,         ///< a run of consecutive digits, in any order
    whisper,        ///< neighbours on the line differ by at least `values[0]`
    palindrome,     ///< reads the same from both ends
    between,        ///< the inner digits lie strictly between the two ends
    region_sum,     ///< the same sum on each pass through a box
    white_dot,      ///< two consecutive digits
    black_dot,      ///< one digit is twice the other
    x,              ///< two digits that add up to 10
    v,              ///< two digits that add up to 5
    odd,
    even,
    minimum,    ///< less than the orthogonal neighbours
    maximum,    ///< greater than the orthogonal neighbours
    quadruple,  ///< four cells that hold all of `values`
    clone,      ///< the first half of `cells` equals the second, cell for cell
  };

  Kind kind;
  std::vector<Cell> cells;
  std::vector<int> values = {};

  bool operator==(const Constraint&) const = default;
};

/// The default is plain Sudoku: each digit once in every row, column and box.
struct Rules {
  bool latin = false;             ///< no boxes
  bool falling_diagonal = false;  ///< distinct digits from top left to bottom right
  bool rising_diagonal = false;   ///< distinct digits from bottom left to top right
  bool windoku = false;
  bool disjoint_groups = false;
  bool anti_knight = false;
  bool anti_king = false;
  bool non_consecutive = false;  ///< neighbours are consecutive only across a dot
  bool non_double = false;       ///< a neighbour is twice the other only across a dot
  bool strict_xv = false;        ///< neighbours add up to 5 or 10 only across a V or an X

  /// Each cell's jigsaw region, from 0, in place of its box; or empty.
  std::vector<int> regions;
  std::vector<Constraint> constraints;

  bool is_plain() const { return *this == Rules{}; }
  bool operator==(const Rules&) const = default;
};

}  // namespace nonagrid
