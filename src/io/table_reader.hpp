// Finds out whether an input is CSV or TSV, and cuts it into rows.
//
// Under a header, every line is a row. Without one, only the lines with the first row's number of
// fields are, and the rest are read as usual.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "io/block.hpp"
#include "io/csv.hpp"
#include "io/plain.hpp"

namespace nonagrid::io {

class TableReader {
 public:
  explicit TableReader(Output& output) : output_(output) {}

  // Takes the line if it is part of a table.
  bool take(std::string_view line, std::uint64_t number);
  // Tells it of a line that is too long. True if that is inside a row, which is then refused.
  bool refuse_long_line(std::string_view start);
  void finish();

  // A quick test, once there is a table, that a line is certainly one whole row.
  bool is_plain_row(std::string_view line, bool has_quotes) const {
    if (!has_table_ || !open_row_.empty() || line.size() <= longest_header_) return false;
    if (has_quotes && ends_in_quotes(line, delimiter_, false)) return false;
    if (owns_lines_)
      return line[0] > '#' ? line[0] != delimiter_ : line[0] == '"' && line[1] != '"';
    const int column = output_.layout().columns.puzzle;
    if (column > 0)
      return line[0] != '#' && starts_with_plain_cells(raw_field(line, delimiter_, column));
    return line.size() > kPlainLength && line[kPlainLength] == delimiter_ &&
           starts_with_plain_cells(line);
  }
  // Whether `take` will take this line, once there is a table.
  bool is_row(std::string_view line) const;
  // Whether this is the line last seen, and looks like a header.
  bool is_header(std::string_view line) const {
    return delimiter_ != 0 && !has_table_ && above_.back().text == line;
  }
  bool is_inside_row() const { return !open_row_.empty(); }

 private:
  struct Line {
    std::string text;
    std::uint64_t number;
  };

  bool continue_row(std::string_view line, std::uint64_t number);
  void close_row();
  bool take_row(std::string_view row, std::uint64_t number);
  bool begin_table(std::string_view row, std::uint64_t number);
  bool is_under_header(std::string_view row, char own_delimiter) const;
  void begin_at_puzzle(std::string_view row, char delimiter);
  void begin(std::string_view header, std::string_view row, char delimiter);
  bool is_skipped(std::string_view row) const;

  Output& output_;
  // The last few lines before any record, among which the header may be.
  std::vector<Line> above_;
  // Of the table, or else of the line above if that looks like a header; or 0.
  char delimiter_ = 0;
  bool has_table_ = false;
  bool owns_lines_ = false;
  std::size_t longest_header_ = 0;
  // A row with a line break inside its quotes.
  std::string open_row_;
  std::uint64_t open_row_line_ = 0;
};

}  // namespace nonagrid::io
