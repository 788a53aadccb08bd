// The texts that carry a variant's rules: Interactive Sudoku Solver strings and links, long and
// short killer strings, SumoCue strings, and f-puzzles links, payloads and JSON.
#pragma once

#include "io/formats/formats.hpp"

namespace nonagrid::io {

// Whether a line holds a variant, even a damaged one. Never true of a plain line or a grid's row.
// Other fields, such as a title or a solution, may stand around it. It reads the whole line, so
// try the plain 81-cell reading first.
bool is_variant(std::string_view line);

// Whether a variant's line can have another after it in the same puzzle. What `write_iss` writes
// cannot.
bool may_continue(std::string_view line);
std::unique_ptr<OpenRecord> open_variant(std::uint64_t line, SharedHeading heading, Output& output);

// Whether a string of constraints gives a clue, as "~R1C1_5" does and the candidates "~R1C1_2_4" do
// not.
bool has_clues(std::string_view text);

// Reads one puzzle in any of the notations, of one line or several.
Record read_variant(std::string_view text, const Settings& settings = {});

// Constraints joined as ".Type~argument~argument", with no blanks.
Puzzle read_iss(std::string_view text);
// Any well-formed puzzle in that form, on one line with no tab, comma or quote.
std::string write_iss(const Puzzle& puzzle);

Puzzle read_long_killer(std::string_view text);
Puzzle read_short_killer(std::string_view text);
Puzzle read_sumocue(std::string_view text);

bool is_fpuzzles_json(std::string_view json);
Record read_fpuzzles(std::string_view json);
// From lz-string's base64 form to JSON text.
std::string decompress_json(std::string_view base64);

// Throws `Error`, naming the cell, unless the number is one of the grid's digits.
Digit checked_digit(int number, Cell cell, Shape shape);

// Gives the puzzle these regions in place of its boxes; rectangles become its box shape.
void set_regions(Puzzle& puzzle, const std::vector<int>& labels);

}  // namespace nonagrid::io
