// The readers behind `read_variant`. Each throws `Error` at what it cannot read.
#pragma once

#include "io/variants/variants.hpp"

namespace nonagrid::variants {

// Constraints joined as ".Type~argument~argument", with no blanks.
Puzzle read_iss(std::string_view text);

Puzzle read_long_killer(std::string_view text);
Puzzle read_short_killer(std::string_view text);
Puzzle read_sumocue(std::string_view text);

Variant read_fpuzzles(std::string_view json);

// From lz-string's base64 form to JSON text.
std::string decompress_json(std::string_view base64);

// The diagonal that a little killer names by its first cell, or none if no diagonal starts there.
std::vector<Cell> iss_diagonal(Cell first, Shape shape);

// A row or a column, counted from 0.
std::vector<Cell> whole_line(bool is_row, int number, Shape shape);

// The digits that an odd or an even cell may take.
DigitSet parity_digits(Constraint::Kind kind, int side);

// Each cell's box, numbered as `number_regions` would.
std::vector<int> box_regions(Shape shape);

// Gives the puzzle these regions in place of its boxes; rectangles become its box shape.
void set_regions(Puzzle& puzzle, const std::vector<int>& labels);

}  // namespace nonagrid::variants
