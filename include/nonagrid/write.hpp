// Writing puzzles as text that reads back equal.
//
// `symbols` is a character for each digit, as in `Record::symbols`. Empty means numbers, which
// above 9x9 have spaces between them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "nonagrid/puzzle.hpp"

namespace nonagrid {

/// Writes 81 characters, with a dot for an empty cell, and returns their end.
char* write_cells(const Cells& cells, char* out);

/// The cells alone, on one line: the form for a solution.
std::string to_line(const Grid& grid, std::string_view symbols = {});

/// The whole puzzle on one line, which holds no tab: its cells, followed by a tag such as
/// " box=2x6" where they alone would be misread; or Sukaku for a classic puzzle with candidates; or
/// an Interactive Sudoku Solver string for a variant.
std::string to_line(const Puzzle& puzzle, std::string_view symbols = {});

/// What must follow the cells of a solution, after a tab, for its line to read back under the
/// puzzle's boxes and rules. Empty where the cells alone say it all, as for a classic puzzle.
std::string rules_field(const Puzzle& puzzle, std::string_view symbols = {});

/// The usual symbols for a side: 1-9 and then A-Z from 10x10 to 35x35, and otherwise numbers.
std::string default_symbols(int side);

enum class OutputFormat : std::uint8_t {
  line,
  grid,  ///< rows with box borders
  sdk,
  ss,
  opensudoku,
  ipuz,
  pencil_marks,
  sukaku,
};

/// From a name such as "pencil-marks" or an extension such as "sdm"; nothing if it is unknown.
std::optional<OutputFormat> output_format_named(std::string_view name);
/// The main name of each format, with commas between them.
std::string output_format_names();

/// Whether a format holds the player's digits and pencil marks. The others write the puzzle alone.
bool keeps_progress(OutputFormat format);

struct WriteOptions {
  std::string_view symbols = {};
  /// Written by the formats that have a place for one.
  std::string_view title = {};
};

/// A whole file with one puzzle. Throws `Error`, naming a format that can, if this one cannot hold
/// the puzzle's size, box shape, rules or candidates.
std::string write(const Position& position, OutputFormat format, const WriteOptions& options = {});

/// A file with many puzzles is `opening`, then each `write_entry` with `separator` between them,
/// then `closing`.
struct Framing {
  std::string_view opening = {};
  std::string_view separator = {};
  std::string_view closing = {};
};
Framing framing_of(OutputFormat format);

/// One puzzle of such a file, ending in a newline. Throws as `write` does.
std::string write_entry(const Position& position, OutputFormat format,
                        const WriteOptions& options = {});

/// What holds the place of a record with no puzzle in such a file. It reads back with its status.
std::string write_placeholder(Status status, OutputFormat format);

}  // namespace nonagrid
