// One line of text as the tokens of a grid's row.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/grid/cells.hpp"

namespace nonagrid::io {

struct Row {
  enum class Kind {
    prose,
    border,
    // One character again and again, such as "---------" or ",,,,,,,,": a border or an empty row.
    filler,
    cells,
  };

  Kind kind = Kind::prose;
  std::vector<Word> cells = {};
  Spacing spacing = Spacing::separators;
  // How many parts upright bars divide it into, or 0 if it has none.
  int parts = 0;
  // Written as Simple Sudoku does: "2..|1.5|..3".
  bool has_ss_style = false;
  // Text stood before the cells, as in "Answer: 5 3 . ...".
  bool has_label = false;
  // The line. A common row has its nine cells here instead, and none in `cells`.
  std::string text = {};
  std::uint64_t line = 0;

  bool is_filler() const { return kind == Kind::filler; }
  bool is_common() const { return kind == Kind::cells && cells.empty() && text.size() == 9; }
  int width() const { return is_common() ? 9 : static_cast<int>(cells.size()); }
  std::vector<Word> words() const { return is_common() ? characters_of(text) : cells; }
  bool has_cell(const Word& word) const {
    return is_common() ? word.size() == 1 && text.find(word) != std::string::npos
                       : std::ranges::count(cells, word) > 0;
  }
};

// Reads the commonest lines with no allocation, where `read_row` would give the same cells: nine
// digits and dots, together, in threes or apart, and borders with a crossing.
bool read_common_row(std::string_view line, Row& row);

// `line` is tidy and not blank. `symbols` are those that the options name, if any.
Row read_row(std::string_view line, std::string_view symbols);

// For a line with digits or letters in it: cells or prose.
Row::Kind kind_with_symbols(const Row& row, std::string_view line, std::string_view symbols);

// For a line of punctuation: an empty row, a filler or a border.
Row::Kind kind_without_symbols(const Row& row, std::string_view line);

// What stands between the separators, brackets and quotes of a line.
std::vector<std::string_view> words_in(std::string_view text);

// A cell's word from a spreadsheet or a program: "5.0" is "5", and "None" is ".".
Word plain_word(std::string_view word);

// Numbers or letters in order, such as head the columns of a grid.
bool is_ruler(std::span<const Word> words);

}  // namespace nonagrid::io
