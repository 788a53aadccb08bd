// The formats that give a 9x9's candidates: pencil-mark grids, Sukaku and HoDoKu's library.
//
// In the first two, a cell with one candidate is a clue, and candidates that say no more than the
// clues do are dropped.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/grid/cells.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::io {

inline constexpr std::size_t kSukakuLength = 729;

// Each cell's digit or, if it is empty, those that are not yet in its row, column or box.
std::vector<DigitSet> allowed_digits(const Grid& grid);

// Every digit from 1 to 9 in `text`, whatever mark-up is around it.
DigitSet digits_in(std::string_view text);
std::string to_string(DigitSet digits);

// Nine characters, each its own digit or an empty mark, as in "1.3.5...9".
bool is_sukaku_cell(std::string_view text);

bool are_pencil_marks(std::span<const Word> words);

// The readers throw `Error` with the cause.
Puzzle read_pencil_marks(std::span<const Word> words);
Puzzle read_sukaku(std::string_view text);
// `cells` has a + before each of the player's digits. `deleted` lists candidates such as "436", the
// 4 in r3c6.
Position read_hodoku(std::string_view cells, std::string_view deleted);

// The words for a pencil-mark grid. A lone candidate in an empty cell is put in parentheses.
std::vector<Word> pencil_mark_words(const Grid& digits, std::span<const DigitSet> candidates);
std::string write_pencil_marks(const Position& position, const WriteOptions& options);
std::string write_sukaku(const Puzzle& puzzle);

// Sets the player's digits to those of `state` that are not clues. Throws `Error` if it changes
// a clue.
void set_entries(const Grid& state, Position& position);
// Sets the player's marks in the cells that are still empty.
void set_marks(std::vector<DigitSet> marks, Position& position);

}  // namespace nonagrid::io
