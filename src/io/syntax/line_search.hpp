// Finding a puzzle among the other words of a line.
#pragma once

#include <string_view>

#include "io/settings.hpp"

namespace nonagrid::io {

// Whether a word is the cells of a 4x4, a 6x6, an 8x8 or a grid of the side that the options fix.
bool is_exact_grid(std::string_view word, const Settings& settings);

// The first word of `line` that is a puzzle's cells, even damaged ones; or empty.
std::string_view find_cells(std::string_view line, const Settings& settings);

// Whether a whole field or string is a puzzle, even a damaged one.
bool looks_like_puzzle(std::string_view text, const Settings& settings);
// Whether such a text has no empty cell, as a solution has none.
bool looks_filled(std::string_view text);

// The word after the puzzle's that is about as long, or empty.
std::string_view find_solution(std::string_view line, const Settings& settings);

// A quick search for a plain 9x9 with at most a short label before it. Gives
// where its 81 cells start, or `kNowhere`.
std::size_t find_plain_puzzle(std::string_view line);

bool holds_variant(std::string_view line);
// Where a string of constraints starts that follows a grid's cells, or `kNowhere`.
std::size_t find_constraints_after_cells(std::string_view line, const Settings& settings);

// Whether `word` and the start of `tail` are a 9x9 with a separator in it. The first part alone may
// happen to be as long as a smaller grid.
bool is_broken_in_two(std::string_view word, std::string_view tail);

// Without the punctuation that sets it off from a puzzle.
std::string_view label_in(std::string_view text);

}  // namespace nonagrid::io
