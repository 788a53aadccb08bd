// Reading puzzles from text, in any of the formats in docs/formats.md. For input of any length,
// see stream.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/puzzle.hpp"

namespace nonagrid {

/// Naming a format settles text that can be read two ways.
enum class InputFormat : std::uint8_t {
  automatic,   ///< recognised from the content
  line,        ///< one puzzle a line: cells, Sukaku, HoDoKu's library or a variant's string
  grid,        ///< one row a line: plain grids, pencil marks, .sdk and .ss
  table,       ///< CSV or TSV
  json,        ///< JSON Lines, ipuz, f-puzzles and array literals
  opensudoku,  ///< XML
};

/// From a name such as "lines", "csv" or "sdk". Throws `Error`, listing the names, for any other.
InputFormat input_format_named(std::string_view name);

/// From text such as "2x3": two rows by three columns. Throws `Error` if that is no box.
Shape box_named(std::string_view text);

/// Spells out ranges: "0-9A-F" gives sixteen characters. Throws `Error` unless they are distinct
/// letters and digits.
std::string symbols_named(std::string_view ranges);

struct ReadOptions {
  InputFormat format = InputFormat::automatic;
  /// Fixes the side too. By default the side follows from the text, with `Shape::for_side` boxes.
  std::optional<Shape> box = {};
  /// A character for each digit, in order, or ranges such as "0-9A-F". Fixes the side too.
  std::string symbols = {};
  /// Added to every puzzle's own.
  Rules rules = {};
  /// The column of a table or the JSON key that holds the puzzle: a name, or a number from 1.
  std::string column = {};
  /// Likewise for the answer. By default it is the solution column, if there is one.
  std::string answer_column = {};
  /// The text holds answers, so a line of prose is a garbled answer in its place, not a title.
  bool answers = false;
  /// A NumPy array holds each digit + 1, with 1 for an empty cell.
  bool plus_one = false;
};

/// One puzzle of the input, or the place of one.
struct Record {
  /// Absent if the text is not a puzzle, or is a result with no grid, such as "-\tunsolvable".
  std::optional<Position> position = {};
  /// Without a position: `malformed`, or the status that such a result carries.
  Status status = Status::malformed;
  /// Without a position, the cause, such as "row 3 has 8 cells, expected 9".
  std::string error = {};
  /// What the user should be told although the puzzle was read.
  std::vector<std::string> notices = {};

  /// The character that stood for each digit, or empty for numbers. The writers take it.
  std::string symbols = {};
  /// Neither the text nor the options gave the shape of the boxes.
  bool box_is_assumed = false;
  std::string title = {};
  /// The solution or answer that came with the puzzle, if it is readable. It may be wrong.
  std::optional<Grid> solution = {};
  /// Where the record starts, from 1.
  std::uint64_t line = 0;
};

/// Every record of `text`. A bad one keeps its place. Throws `Error` if the options are wrong or
/// the text as a whole is unreadable: empty, binary, UTF-16, or without the column asked for.
std::vector<Record> read_all(std::string_view text, const ReadOptions& options = {});

/// The only record of `text`. Text that is unreadable or holds several puzzles is `malformed`.
/// Throws `Error` only if the options are wrong.
Record read_one(std::string_view text, const ReadOptions& options = {});

/// The only puzzle of `text`. Throws `Error` with the cause if there is none.
Puzzle read_puzzle(std::string_view text, const ReadOptions& options = {});

/// An answer to a puzzle of this shape and symbols, in any layout; nothing if it is garbled.
std::optional<Grid> read_answer(std::string_view text, Shape shape = {},
                                std::string_view symbols = {});

/// The fast way to read exactly 81 digits and dots. For any other text it gives false.
bool read_cells(std::string_view text, Cells& cells);

}  // namespace nonagrid
