// What a variant adds to, or takes from, the rules of Sudoku.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "nonagrid/grid.hpp"

namespace nonagrid {

/// A rule drawn on particular cells. Digits may repeat in it unless it says otherwise.
struct Constraint {
  enum class Kind : std::uint8_t {
    cage,           ///< distinct digits; they add up to `values[0]`, if there is one
    extra_region,   ///< distinct digits
    sum,            ///< any cells that add up to `values[0]`
    little_killer,  ///< a whole diagonal, from the clue's end, that adds up to `values[0]`
    sandwich,       ///< a row or column, from the clue's end; the digits that lie between its least
                    ///< and its greatest add up to `values[0]`
    thermometer,    ///< digits rise from the bulb, `cells[0]`
    arrow,          ///< `cells[0]` is the sum of the others
    pill_arrow,     ///< the first `values[0]` cells, read as a number, are the sum of the others
    renban,         ///< a run of consecutive digits, in any order
    whisper,        ///< neighbours on the line differ by at least `values[0]`
    palindrome,     ///< reads the same from both ends
    between,        ///< the inner digits lie strictly between the two ends
    region_sum,     ///< the same sum on each pass through a box or jigsaw region
    white_dot,      ///< two neighbours that differ by 1, or by `values[0]` if there is one
    black_dot,      ///< one neighbour is twice the other, or `values[0]` times if there is one
    x,              ///< two neighbours that add up to 10
    v,              ///< two neighbours that add up to 5
    greater,        ///< `cells[0]` is greater than its neighbour `cells[1]`
    odd,            ///< one cell
    even,           ///< one cell
    minimum,        ///< one cell, less than each neighbour that is not itself a minimum
    maximum,        ///< one cell, greater than each neighbour that is not itself a maximum
    quadruple,      ///< a 2x2 square, in reading order, that holds all of `values`
    clone,          ///< the first half of `cells` equals the second, cell for cell
  };

  Kind kind;
  std::vector<Cell> cells;
  std::vector<int> values = {};

  bool operator==(const Constraint&) const = default;
};

/// Such as "little killer".
std::string_view to_string(Constraint::Kind kind);

/// The default is plain Sudoku: each digit once in every row, column and box. Neighbours are cells
/// that share an edge.
struct Rules {
  bool latin = false;             ///< no boxes or regions
  bool falling_diagonal = false;  ///< distinct digits from top left to bottom right
  bool rising_diagonal = false;   ///< distinct digits from bottom left to top right
  bool windoku = false;           ///< more boxes, one cell from the edge and from each other
  bool disjoint_groups = false;   ///< distinct digits at each position within the boxes
  bool anti_knight = false;
  bool anti_king = false;
  bool non_consecutive = false;    ///< neighbours are never consecutive
  bool strict_white_dots = false;  ///< neighbours are consecutive only across a dot of any colour
  bool strict_black_dots = false;  ///< one is twice the other only across a dot of any colour
  bool strict_xv = false;          ///< neighbours add up to 5 or 10 only across a V or an X

  /// Each cell's jigsaw region, from 0, in place of its box; or empty.
  std::vector<int> regions = {};
  std::vector<Constraint> constraints = {};

  bool is_plain() const {
    return !(latin || falling_diagonal || rising_diagonal || windoku || disjoint_groups ||
             anti_knight || anti_king || non_consecutive || strict_white_dots ||
             strict_black_dots || strict_xv) &&
           regions.empty() && constraints.empty();
  }
  bool operator==(const Rules&) const = default;
};

/// Turns on the rules in a comma-separated list, such as "x,anti-knight". Throws `Error`, listing
/// the known names, at one that it does not know.
void add_named_rules(Rules& rules, std::string_view names);

/// Cells that hold each digit exactly once.
struct House {
  enum class Kind : std::uint8_t { row, column, box, region, diagonal, window, disjoint_group };

  Kind kind;
  std::vector<Cell> cells;  ///< in reading order
};

/// The houses of a well-formed puzzle, in the order of `House::Kind`. Those that come from a
/// `Constraint` are not listed, nor are boxes that are just rows or columns.
std::vector<House> houses(Shape shape, const Rules& rules);

}  // namespace nonagrid
