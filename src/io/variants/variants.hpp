// The texts that carry a variant's rules: Interactive Sudoku Solver strings and links, long and
// short killer strings, SumoCue strings, and f-puzzles links, payloads and JSON.
#pragma once

#include <string>
#include <string_view>

#include "nonagrid/puzzle.hpp"

namespace nonagrid::variants {

// Whether a line holds a variant, even a damaged one. Never true of a plain line or a grid's row.
// Other fields, such as a title or a solution, may stand around it. It reads the whole line, so
// try the plain 81-cell reading first.
bool is_variant(std::string_view line);

// Whether a variant's line can have another after it in the same puzzle. What `write_iss` writes
// cannot.
bool may_continue(std::string_view line);

// Whether `line` belongs to the same puzzle as `previous`, which is part of a variant. Pass both
// with their indentation. A blank line ends a puzzle; skip comment lines.
bool continues_variant(std::string_view previous, std::string_view line);

// Whether a JSON text is an f-puzzles document, which `read_variant` takes whole.
bool is_fpuzzles_json(std::string_view json);

struct Variant {
  Position position;
  std::string title = {};
  // What the user must be told, such as that the puzzle's rules text was not applied; or empty.
  std::string notice = {};
};

// Reads one puzzle, of one line or several. Throws `Error` with the cause if it is malformed.
Variant read_variant(std::string_view text);

// Any well-formed puzzle as an Interactive Sudoku Solver string, on one line with no tab, comma,
// quote or space.
std::string write_iss(const Puzzle& puzzle);

}  // namespace nonagrid::variants
