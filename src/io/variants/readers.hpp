// The readers behind `read_variant`. Each throws `Error` at what it cannot read.
#pragma once

#include "io/variants/variants.hpp"
#include "support/words.hpp"

namespace nonagrid::variants {

// Constraints joined as ".Type~argument~argument", with no blanks.
Puzzle read_iss(std::string_view text);

Puzzle read_long_killer(std::string_view text);
Puzzle read_short_killer(std::string_view text);
Puzzle read_sumocue(std::string_view text);

Variant read_fpuzzles(std::string_view json);

// From lz-string's base64 form to JSON text.
std::string decompress_json(std::string_view base64);

// Throws `Error`, naming the cell, unless the number is one of the grid's digits.
Digit checked_digit(int number, Cell cell, Shape shape);

// Gives the puzzle these regions in place of its boxes; rectangles become its box shape.
void set_regions(Puzzle& puzzle, const std::vector<int>& labels);

}  // namespace nonagrid::variants
