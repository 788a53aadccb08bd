// One line of text as a row of a grid.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/cells.hpp"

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
  std::uint64_t line = 0;

  int width() const { return static_cast<int>(cells.size()); }
  bool is_filler() const { return kind == Kind::filler; }
};

// A quick reading of the commonest lines, where `read_row` would give the same: nine digits and
// dots, together or apart, and borders with a crossing.
std::optional<Row> read_common_row(std::string_view line);

// `line` is tidy and not blank. `symbols` are those that the options name, if any.
Row read_row(std::string_view line, std::string_view symbols);

// What stands between the separators, brackets and quotes of a line.
std::vector<std::string_view> words_in(std::string_view text);

// A cell's word from a spreadsheet or a program: "5.0" is "5", and "None" is ".".
Word plain_word(std::string_view word);

// Numbers or letters in order, such as head the columns of a grid.
bool is_ruler(std::span<const Word> words);

}  // namespace nonagrid::io
