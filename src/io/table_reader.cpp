#include "io/table_reader.hpp"

#include <fmt/core.h>

#include <utility>

#include "io/csv.hpp"
#include "io/line_search.hpp"
#include "io/literal.hpp"
#include "io/opensudoku.hpp"
#include "io/row.hpp"
#include "io/text.hpp"
#include "io/variants/variants.hpp"

namespace nonagrid::io {
namespace {

constexpr std::string_view kDelimiters = "\t,;|";
constexpr std::size_t kLinesAbove = 8;

// As in a table of one column.
bool is_one_puzzle(std::string_view row, const Settings& settings) {
  std::string storage;
  return looks_like_puzzle(unquoted(row, storage), settings);
}

std::vector<std::string> names_in(std::string_view header, char delimiter) {
  std::string storage;
  std::vector<std::string> names = field_values(tidy(header, storage), delimiter);
  for (std::string& name : names) name = std::string(trim(name));
  if (names[0].starts_with('#')) names[0] = std::string(trim(names[0].substr(1)));
  return names;
}

// The delimiter under which a line is a header with a familiar name in it, or 0.
char header_delimiter(std::string_view line, const Settings& settings) {
  for (const char delimiter : kDelimiters) {
    const std::vector<std::string> names = names_in(line, delimiter);
    const auto is_familiar = [&](const std::string& name) { return names_a_grid(name, settings); };
    // A spreadsheet pads a title such as "Sudoku" with empty fields.
    const bool is_padded = 2 * std::ranges::count(names, "") > std::ssize(names);
    if (names.size() > 1 && std::ranges::any_of(names, is_familiar))
      return is_padded ? '\0' : delimiter;
  }
  return names_a_grid(names_in(line, ',')[0], settings) && !line.starts_with('#') ? ',' : 0;
}

// The delimiter under which one whole field of the line is a puzzle, or 0.
char row_delimiter(std::string_view line, const Settings& settings) {
  for (const char delimiter : kDelimiters) {
    if (!contains(trim(line), delimiter)) continue;
    const std::vector<std::string> values = field_values(line, delimiter);
    const auto is_puzzle = [&](const std::string& value) {
      // A short killer has commas of its own, and a wide row has bars.
      const bool is_piece = (delimiter == ',' && contains(value, '^') && value.size() != 81) ||
                            (delimiter == '|' && contains(trim(value), ' '));
      return !is_piece && looks_like_puzzle(value, settings);
    };
    if (values.size() > 1 && std::ranges::any_of(values, is_puzzle)) return delimiter;
  }
  return 0;
}

}  // namespace

bool TableReader::take(std::string_view line, std::uint64_t number) {
  if (!open_row_.empty()) return continue_row(line, number);
  const Settings& settings = output_.settings();
  if (!has_table_ && (!output_.is_empty() || !settings.allows(InputFormat::table))) return false;
  const bool may_span_lines = delimiter_ != 0 && !line.starts_with('#') && contains(line, '"');
  if (may_span_lines && ends_in_quotes(line, delimiter_, false)) {
    open_row_ = line;
    open_row_line_ = number;
    return true;
  }
  return take_row(line, number);
}

// A stray quote must not swallow the rows after it, so a line that is a whole row ends the last.
bool TableReader::continue_row(std::string_view line, std::uint64_t number) {
  const std::size_t column_count = has_table_ ? output_.layout().table->columns.size()
                                              : names_in(above_.back().text, delimiter_).size();
  if (row_delimiter(line, output_.settings()) == delimiter_ && !closes_field(line, delimiter_) &&
      raw_fields(line, delimiter_).size() == column_count) {
    close_row();
    return take(line, number);
  }
  if (open_row_.size() <= kMaxRecordBytes) open_row_.append(1, '\n').append(line);
  if (!ends_in_quotes(line, delimiter_, true)) close_row();
  return true;
}

void TableReader::close_row() {
  const std::string_view row = output_.keep(std::exchange(open_row_, {}));
  if (row.size() > kMaxRecordBytes) {
    output_.add(too_long(), open_row_line_);
  } else if (!take_row(row, open_row_line_)) {
    output_.add(has_table_ ? Span::Kind::row : Span::Kind::line, row, open_row_line_);
  }
}

void TableReader::finish() {
  if (!open_row_.empty()) close_row();
  if (output_.is_empty() && delimiter_ != 0 &&
      (has_table_ || contains(above_.back().text, delimiter_))) {
    throw Error("the table has a header but no rows");
  }
}

bool TableReader::take_row(std::string_view row, std::uint64_t number) {
  if (!has_table_ && !begin_table(row, number)) return false;
  if (is_skipped(row)) return owns_lines_ || trim(row) == output_.layout().table->header;
  if (!is_row(row)) return false;
  output_.add(Span::Kind::row, row, number);
  return true;
}

bool TableReader::is_row(std::string_view line) const {
  if (!has_table_ || owns_lines_) return has_table_;
  const std::size_t column_count = output_.layout().table->columns.size();
  if (column_count == 1) return is_one_puzzle(line, output_.settings());
  const std::vector<std::string_view> fields = raw_fields(line, delimiter_);
  return fields.size() == column_count || is_plain_row(line, true) ||
         ends_in_quotes(line, delimiter_, false);
}

bool TableReader::refuse_long_line(std::string_view start) {
  if (open_row_.empty()) {
    if (!has_table_ && output_.is_empty() && delimiter_ != 0) {
      begin(above_.back().text, start, delimiter_);
    }
    return false;
  }
  open_row_.resize(kMaxRecordBytes + 1);
  close_row();
  return true;
}

// Empty rows, comments, Markdown's rules and fences, and the header again where files were joined.
bool TableReader::is_skipped(std::string_view row) const {
  std::string storage;
  const std::string_view text = trim(tidy(row, storage));
  const Table& table = *output_.layout().table;
  // A spreadsheet's "#N/A" starts a row, not a comment.
  const bool has_every_field = text.starts_with('#') && !text.starts_with("# ") &&
                               table.columns.size() > 1 &&
                               raw_fields(row, delimiter_).size() == table.columns.size();
  if (text.starts_with('#') && !has_every_field && find_cells(text, output_.settings()).empty())
    return true;
  const std::string blanks = std::string(delimiter_ == '|' ? " \t\"-:" : " \t\"") + delimiter_;
  return consists_of(text, blanks) || text.starts_with("```") || text == trim(table.header) ||
         (text.starts_with('#') && !owns_lines_);
}

bool TableReader::begin_table(std::string_view row, std::uint64_t number) {
  const Settings& settings = output_.settings();
  std::string storage;
  const std::string_view text = trim(tidy(row, storage));
  if (consists_of(text, " \t,;|\"-:") || text.starts_with("sep=") || text.starts_with("```") ||
      starts_xml(text)) {
    return false;
  }
  if (const std::size_t at = find_literal(text);
      at != kNowhere && !contains(text.substr(0, at), '"')) {
    return false;
  }

  // Under a header, "#1" may be a row's name.
  const bool is_comment = text.starts_with('#') && (delimiter_ == 0 || text.starts_with("# ") ||
                                                    row_delimiter(row, settings) != delimiter_);
  const char own_delimiter = is_comment ? '\0' : row_delimiter(row, settings);
  const char as_header = own_delimiter != 0 ? 0 : header_delimiter(text, settings);
  if (as_header == 0 && !is_comment && is_under_header(row, own_delimiter)) {
    begin(above_.back().text, row, delimiter_);
  } else if (own_delimiter != 0) {
    begin_at_puzzle(row, own_delimiter);
  } else if (as_header != 0 || !is_comment) {
    if (above_.size() == kLinesAbove) above_.erase(above_.begin());
    above_.push_back({std::string(row), number});
    delimiter_ = as_header;
  }
  return has_table_;
}

// Under a familiar header, even a row with no puzzle counts, unless it is the first of a grid.
bool TableReader::is_under_header(std::string_view row, char own_delimiter) const {
  if (delimiter_ == 0) return false;
  const std::size_t column_count = names_in(above_.back().text, delimiter_).size();
  if (column_count == 1) return own_delimiter == 0 && is_one_puzzle(row, output_.settings());
  return own_delimiter == delimiter_ ||
         (raw_fields(row, delimiter_).size() == column_count && read_row(row, "").width() != 9);
}

// Of the lines above with as many fields, the numbered ones are rows with no puzzle, and the one
// before those is the header.
void TableReader::begin_at_puzzle(std::string_view row, char delimiter) {
  const std::size_t column_count = raw_fields(row, delimiter).size();
  std::string_view header;
  std::vector<const Line*> rows;
  for (auto line = above_.rbegin(); line != above_.rend() && header.empty(); ++line) {
    const std::vector<std::string> names = names_in(line->text, delimiter);
    if (names.size() != column_count || line->text.starts_with('#')) continue;
    // pandas numbers the columns that have no names.
    const bool is_numbered = to_number(names[0]) && !(names[0] == "0" && names[1] == "1");
    if (is_numbered || contains(lowercase(names[0]), "e+")) {
      rows.insert(rows.begin(), &*line);
    } else if (std::ranges::count(names, "") <= 1) {
      header = line->text;
    }
  }
  begin(header, row, delimiter);
  for (const Line* line : rows) {
    output_.add(Span::Kind::row, output_.keep(line->text), line->number);
  }
}

void TableReader::begin(std::string_view header, std::string_view row, char delimiter) {
  const std::vector<std::string> values = field_values(row, delimiter);
  Table table{
      header.empty() ? std::vector<std::string>(values.size()) : names_in(header, delimiter),
      std::string(header), delimiter};
  Columns columns = choose_columns(table.columns, values, output_.settings());
  columns.puzzle = std::max(columns.puzzle, 0);
  for (int column = 0; header.empty() && column < std::ssize(values); column++) {
    table.columns[column] = column == columns.puzzle     ? "puzzle"
                            : column == columns.solution ? "solution"
                                                         : fmt::format("column{}", column + 1);
  }
  delimiter_ = delimiter;
  has_table_ = true;
  owns_lines_ = (!header.empty() && table.columns.size() > 1) ||
                output_.settings().format == InputFormat::table;
  longest_header_ = header.size() + 3;  // with a byte-order mark
  output_.set_table(std::move(table), columns);
}

}  // namespace nonagrid::io
