// What a command tells the framework about its results.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "nonagrid/puzzle.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::cli {

/// JSON text, such as a list or a decimal number, which every format writes as it stands.
struct Literal {
  std::string_view text;
};

/// One field of a row. `{}` is none: left out of a line, empty in CSV and null in JSON.
using Value = std::variant<std::monostate, bool, std::uint64_t, std::string_view, Literal,
                           const Cells*, const Grid*, const Puzzle*>;

/// The formats that show a column.
inline constexpr unsigned kInLine = 1, kInGrid = 2, kInCsv = 4, kInJson = 8;
inline constexpr unsigned kInData = kInCsv | kInJson;

struct Column {
  std::string_view name;
  unsigned shown = kInLine | kInGrid | kInData;
};

struct Plan {
  /// The command's own. CSV and JSON also have `puzzle` and `status`.
  std::vector<Column> columns = {};
  /// Whether a status other than `unique` makes the exit code 1.
  bool needs_unique = true;
  /// The column that `Reply::puzzle_row` adds to an input table, such as "canonical".
  std::string_view new_puzzle_column = {};
  /// The puzzles that it makes are rearranged, so an input's solution no longer fits them.
  bool moves_cells = false;
  /// A table stays as it is unless another format is asked for; see `Reply::keeps_table`.
  bool keeps_tables = false;
  /// The output is a file of this kind, whose entries the job gives to `Reply::write`.
  std::optional<OutputFormat> file_format = {};
  /// Nothing is written and -o is left alone; the job collects with `Reply::in_order`.
  bool silent = false;

  /// The job has no input, but this many items, whose grids are written in these symbols.
  std::optional<std::uint64_t> item_count = {};
  std::string symbols = {};
  /// An input that is read in step with the puzzles, for `Item::answer`.
  std::string answers = {};
  /// The column of that input that holds the answers, if it is not to be found by itself.
  std::string answers_column = {};

  /// How many items a thread takes at a time; between these, as many as take a few milliseconds.
  /// Lower the most if a single item may take seconds.
  std::size_t least_items = 1;
  std::size_t most_items = 1024;
};

}  // namespace nonagrid::cli
