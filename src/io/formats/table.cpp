#include <fmt/core.h>

#include <numeric>

#include "io/detection/line_kind.hpp"
#include "io/escape.hpp"
#include "io/field.hpp"
#include "io/formats/formats.hpp"
#include "io/syntax/csv.hpp"
#include "io/syntax/line_search.hpp"
#include "io/syntax/literal.hpp"

namespace nonagrid::io {
namespace {

constexpr std::string_view kDelimiters = "\t,;|";

// As in a table of one column.
bool is_one_puzzle(std::string_view row, const Settings& settings) {
  std::string storage;
  return (row.starts_with('"') && ends_in_quotes(row, ',', false)) ||
         looks_like_puzzle(unquoted(row, storage), settings);
}

// A literal's commas are not a table's, unless it is in quotes.
bool holds_document(std::string_view line) {
  const std::size_t at = find_literal(line);
  return starts_xml(line) || (at != kNowhere && !contains(line.substr(0, at), '"'));
}

// Where each run of 81 columns for cells starts. In a header their names are alike, as "c0" to
// "c80" or "A1" to "I9"; in a row they are the fields of one character.
std::vector<std::size_t> cell_columns(std::span<const std::string> fields, bool are_names) {
  const auto kind_of = [are_names](std::string field) -> std::string {
    if (!are_names) return plain_word(trim(field)).size() <= 1 ? "cell" : "";
    const bool is_numbered = std::erase_if(field, is_digit) > 0;
    return !is_numbered ? "" : field.size() == 1 ? "letter" : field + '#';
  };
  std::vector<std::size_t> starts;
  for (std::size_t start = 0, end = 0; start < fields.size(); start = end) {
    const std::string kind = kind_of(fields[start]);
    while (end < fields.size() && kind_of(fields[end]) == kind) end++;
    if (kind.empty() || (end - start) % kPlainLength != 0) continue;
    for (std::size_t at = start; at < end; at += kPlainLength) starts.push_back(at);
  }
  return starts;
}

std::vector<std::size_t> cell_columns(std::string_view header, std::string_view row,
                                      char delimiter) {
  return cell_columns(names_in(header.empty() ? row : header, delimiter), !header.empty());
}

// Numbered columns may have been sorted as text: c0, c1, c10 and so on.
std::vector<int> reading_order(std::span<const std::string> names, std::size_t start) {
  std::vector<int> order(kPlainLength);
  std::iota(order.begin(), order.end(), 0);
  const auto number_of = [&](int cell) {
    std::string digits = names[start + cell];
    std::erase_if(digits, [](char c) { return !is_digit(c); });
    return to_number(digits);
  };
  // In names such as "A1", the number is only half of the place.
  const auto is_like_first = [&](int cell) { return number_of(cell) == number_of(0); };
  if (names.size() > kPlainLength && std::ranges::count_if(order, is_like_first) == 1) {
    std::ranges::sort(order, {}, number_of);
  }
  return order;
}

// As one line; empty if no field has a digit, as in a row of units.
std::string cells_in(std::span<const std::string_view> fields, std::span<const int> order) {
  std::string cells;
  bool has_text = false;
  for (std::string quoted, tidied; const int cell : order) {
    const Word word = plain_word(trim(tidy(unquoted(fields[cell], quoted), tidied)));
    has_text |= std::ranges::any_of(word, is_alphanumeric);
    cells += is_empty_word(word) ? '.' : word.size() == 1 ? word[0] : '?';
  }
  return has_text ? cells : "";
}

// A row, which goes on over further lines while a quote is open.
class OpenRow : public OpenRecord {
 public:
  OpenRow(Output& output, std::uint64_t line, char delimiter, std::size_t column_count,
          std::function<void(Line)> add)
      : OpenRecord(output, line, nullptr),
        delimiter_(delimiter),
        column_count_(column_count),
        add_(std::move(add)) {}

  Step take(Line line) override {
    const bool is_first = text_.empty();
    // A stray quote must not swallow the rows after it, so a line that is a whole row ends the
    // last.
    if (!is_first && is_whole_row(line.text)) return Step::ended_before;
    if (text_.size() <= kMaxRecordBytes) text_.append(is_first ? "" : "\n").append(line.text);
    const bool is_open =
        line.text.size() <= kMaxRecordBytes && ends_in_quotes(line.text, delimiter_, !is_first);
    return is_open ? Step::goes_on : Step::ends_here;
  }

  void close() override {
    if (text_.size() > kMaxRecordBytes) return output_.add(too_long(), first_line_);
    add_({output_.keep(std::move(text_)), first_line_});
  }

 private:
  bool is_whole_row(std::string_view line) const {
    if (column_count_ == 1)
      return starts_with_plain_cells(line.substr(line.starts_with('"'))) &&
             !closes_field(line, delimiter_) && !contains(text_, '\n');
    return row_delimiter(line, output_.settings()) == delimiter_ &&
           !closes_field(line, delimiter_) && raw_fields(line, delimiter_).size() == column_count_;
  }

  char delimiter_;
  std::size_t column_count_;
  std::function<void(Line)> add_;
};

class TableFramer : public Framer {
 public:
  TableFramer(Output& output, std::string_view header, char delimiter)
      : Framer(output),
        header_(header),
        delimiter_(delimiter),
        column_count_(raw_fields(header, delimiter).size()) {}

 private:
  void frame_bulk(Lines& lines) override {
    if (!output_.table() || !cell_columns_.empty()) return;
    const std::size_t longest_header = header_.size() + 3;  // with a byte-order mark
    lines.take_while([&](Line line) {
      const std::string_view row = line.text;
      const bool is_plain =
          row.size() > longest_header && row.size() <= kMaxRecordBytes &&
          (row[0] > '%' ? row[0] != delimiter_ && row[0] != '/' : row[0] == '"' && row[1] != '"') &&
          !(lines.has_quotes(line) && ends_in_quotes(row, delimiter_, false));
      if (is_plain) output_.add(Span::Kind::row, line);
      return is_plain;
    });
  }

  // Empty rows, comments, and the header again where files were joined, are no records.
  void frame(Line line) override {
    std::string storage;
    const std::string_view text = trim(tidy(line.text, storage));
    if (output_.table() && cell_columns_.empty()) column_count_ = output_.table()->columns.size();
    const bool has_every_field = !text.starts_with("# ") && column_count_ > 1 &&
                                 raw_fields(text, delimiter_).size() == column_count_;
    const bool is_remark =
        is_comment(text) && !has_every_field && find_cells(text, output_.settings()).empty();
    if (is_remark || text == trim(header_) ||
        (is_table_padding(text) && (column_count_ > 1 || text.empty())))
      return;
    const auto add = [this](Line row) { add_row(row); };
    open(std::make_unique<OpenRow>(output_, line.number, delimiter_, column_count_, add), line);
  }

  void add_row(Line row) {
    if (!output_.table() && output_.may_set_table()) {
      if (has_cell_columns(header_, row.text, delimiter_)) {
        cell_columns_ = cell_columns(header_, row.text, delimiter_);
        for (const std::size_t start : cell_columns_)
          orders_.push_back(reading_order(names_in(header_, delimiter_), start));
        column_count_ = raw_fields(header_.empty() ? row.text : header_, delimiter_).size();
      }
      const bool is_wide = !cell_columns_.empty();
      begin_table(is_wide && !header_.empty() ? joined(header_, true) : header_,
                  is_wide ? joined(row.text, false) : row.text, delimiter_, output_);
    }
    if (!output_.table()) return output_.add(Span::Kind::line, row);
    if (cell_columns_.empty()) return output_.add(Span::Kind::row, row);
    const std::size_t count = raw_fields(row.text, delimiter_).size();
    if (count == column_count_)
      return output_.add(Span::Kind::row, {output_.keep(joined(row.text, false)), row.number});
    output_.add(malformed(fmt::format("the row has {} fields, expected {}", count, column_count_)),
                row.number);
  }

  // The row with one field for each run of cells, so that it is an ordinary table's.
  std::string joined(std::string_view row, bool is_header) const {
    const std::vector<std::string_view> fields = raw_fields(row, delimiter_);
    std::string text;
    for (std::size_t column = 0; column < fields.size(); column++) {
      if (column > 0) text += delimiter_;
      const auto run = std::ranges::find(cell_columns_, column);
      if (run == cell_columns_.end() || column + kPlainLength > fields.size()) {
        text += fields[column];
        continue;
      }
      const std::string cells = is_header
                                    ? ""
                                    : cells_in(std::span(fields).subspan(column, kPlainLength),
                                               orders_[run - cell_columns_.begin()]);
      append_field(!is_header                     ? cells
                   : run == cell_columns_.begin() ? "puzzle"
                                                  : "solution",
                   text, delimiter_);
      column += kPlainLength - 1;
    }
    return text;
  }

  std::string header_;
  char delimiter_;
  std::size_t column_count_;
  std::vector<std::size_t> cell_columns_;
  std::vector<std::vector<int>> orders_;
};

// What a spreadsheet or a data frame does to a puzzle that it takes for a number.
std::string explain_damage(std::string_view field) {
  field = trim(field);
  if (field.size() < 30 && contains(lowercase(field), "e+") && is_digit(field[0])) {
    return fmt::format("{} is a puzzle rounded to a number; export its column as text",
                       shown(field));
  }
  return {};
}

// A column chosen from a damaged first row alone may be the solutions'. Then the puzzle is beside
// it.
const std::string* find_real_puzzle(std::string_view chosen, std::span<const std::string> values,
                                    const Schema& schema) {
  const Table& table = *schema.table;
  const Settings& settings = schema.settings;
  if (schema.columns.puzzle == 0 || !settings.column.empty() || !looks_filled(chosen) ||
      !looks_like_puzzle(chosen, settings))
    return nullptr;
  if (!table.header.empty() && names_a_grid(table.columns[schema.columns.puzzle], settings))
    return nullptr;
  const auto found = std::ranges::find_if(values, [&](const std::string& value) {
    return looks_like_puzzle(value, settings) && !looks_filled(value);
  });
  return found == values.end() ? nullptr : &*found;
}

}  // namespace

std::vector<std::string> names_in(std::string_view header, char delimiter) {
  std::string storage;
  std::vector<std::string> names = field_values(tidy(header, storage), delimiter);
  for (std::string& name : names) name = std::string(trim(name));
  if (names[0].starts_with('#')) names[0] = std::string(trim(names[0].substr(1)));
  return names;
}

char header_delimiter(std::string_view line, const Settings& settings) {
  if (holds_document(line)) return 0;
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

char row_delimiter(std::string_view line, const Settings& settings) {
  if (holds_document(trim(line)) || is_solo_id(trim(line)) || has_rules_field(line, settings))
    return 0;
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

// Under a familiar header, even a row with no puzzle counts, unless it is the first of a grid.
bool is_under_header(std::string_view row, std::string_view header, char delimiter,
                     const Settings& settings) {
  const char own_delimiter = row_delimiter(row, settings);
  if (is_comment(trim(row))) return own_delimiter == delimiter && !row.starts_with("# ");
  const std::size_t column_count = names_in(header, delimiter).size();
  if (column_count == 1) {
    return own_delimiter == 0 && !holds_document(trim(row)) &&
           (is_one_puzzle(row, settings) || tells_of_failure(row) ||
            (settings.answers && read_row(row, "").kind == Row::Kind::prose));
  }
  if (own_delimiter == delimiter) return true;
  return !is_table_padding(row) && !holds_document(trim(row)) &&
         header_delimiter(row, settings) == 0 &&
         (ends_in_quotes(row, delimiter, false) ||
          (raw_fields(row, delimiter).size() == column_count && read_row(row, "").width() != 9));
}

bool is_table_padding(std::string_view line) {
  line = trim(line);
  return consists_of(line, " \t,;\"") || (line.starts_with('|') && consists_of(line, " |-:")) ||
         line.starts_with("sep=") || line.starts_with("```");
}

bool has_cell_columns(std::string_view header, std::string_view row, char delimiter) {
  const std::size_t count = raw_fields(header.empty() ? row : header, delimiter).size();
  // A spreadsheet pads a title with empty fields.
  if (count <= kPlainLength ||
      (header.empty() && std::ranges::count_if(row, is_digit) < kFewestClues))
    return false;
  const std::size_t runs = cell_columns(header, row, delimiter).size();
  return runs >= 1 && runs <= 2 &&
         count - runs * kPlainLength > (header.ends_with(delimiter) ? 1U : 0U);
}

void begin_table(std::string_view header, std::string_view row, char delimiter, Output& output) {
  const std::vector<std::string> values = field_values(row, delimiter);
  Table table{
      header.empty() ? std::vector<std::string>(values.size()) : names_in(header, delimiter),
      std::string(header), delimiter};
  Columns columns = choose_columns(table.columns, values, output.settings());
  columns.puzzle = std::max(columns.puzzle, 0);
  for (int column = 0; header.empty() && column < std::ssize(values); column++) {
    table.columns[column] = column == columns.puzzle     ? "puzzle"
                            : column == columns.solution ? "solution"
                                                         : fmt::format("column{}", column + 1);
  }
  output.set_table(std::move(table), columns);
}

std::unique_ptr<Framer> table_framer(Output& output, std::string_view header, char delimiter) {
  return std::make_unique<TableFramer>(output, header, delimiter);
}

bool is_table_row(std::string_view line, const Schema& schema) {
  const Table& table = *schema.table;
  if (table.delimiter == 0 || is_comment(trim(line)) || is_table_padding(line)) return false;
  if (table.columns.size() == 1) return is_one_puzzle(line, schema.settings);
  const std::vector<std::string_view> fields = raw_fields(line, table.delimiter);
  // A spreadsheet pads a title with empty fields.
  const bool is_title = is_letter(line[0]) &&
                        std::ranges::count(fields, "") + 1 == std::ssize(fields) &&
                        !tells_of_failure(line);
  const bool has_puzzle = fields.size() > 1 && starts_with_plain_cells(raw_field(
                                                   line, table.delimiter, table.puzzle_column));
  return !is_title && !has_rules_field(line, schema.settings) &&
         (fields.size() == table.columns.size() || has_puzzle ||
          (fields.size() > 1 && ends_in_quotes(line, table.delimiter, false)));
}

void take_plain_rows(Lines& lines, Output& output) {
  const char delimiter = output.table()->delimiter;
  const int column = output.table()->puzzle_column;
  const bool has_one_column = output.table()->columns.size() == 1;
  lines.take_while([&](Line line) {
    const std::string_view row = line.text;
    const bool has_puzzle =
        column > 0
            ? !row.starts_with('#') && starts_with_plain_cells(raw_field(row, delimiter, column))
            : starts_with_plain_cells(row) &&
                  (row.size() > kPlainLength ? row[kPlainLength] == delimiter : has_one_column);
    // After a tab may come a solution's rules.
    const bool is_plain = has_puzzle && row.size() <= kMaxRecordBytes &&
                          !(lines.has_quotes(line) && ends_in_quotes(row, delimiter, false)) &&
                          (delimiter != '\t' || !may_hold_rules(row));
    if (is_plain) output.add(Span::Kind::row, line);
    return is_plain;
  });
}

std::unique_ptr<OpenRecord> open_table_row(std::uint64_t line, Output& output) {
  const auto add = [&output](Line row) { output.add(Span::Kind::row, row); };
  return std::make_unique<OpenRow>(output, line, output.table()->delimiter,
                                   output.table()->columns.size(), add);
}

Record read_table_row(std::string_view row, const Schema& schema, const Settings& settings) {
  if (const std::optional<Status> status = status_line(row)) {
    return record_without_grid(*status);
  }
  const Columns& columns = schema.columns;
  const std::vector<std::string> values = field_values(row, schema.table->delimiter);
  const auto value_of = [&](int column) {
    return column >= 0 && column < std::ssize(values) ? std::string_view(values[column]) : "";
  };
  const std::string_view puzzle = trim(value_of(columns.puzzle));
  if (const std::string* other = find_real_puzzle(puzzle, values, schema)) {
    Record record = read_field(*other, settings);
    add_solution(puzzle, settings, record);
    return record;
  }
  if (puzzle.empty() || puzzle == "-") {
    if (const std::optional<Status> status = status_named(trim(value_of(columns.status)))) {
      return record_without_grid(*status);
    }
    return malformed(
        fmt::format("the column {} is empty", shown(schema.table->columns[columns.puzzle])));
  }
  // With a field too few or too many, another column may have moved into the puzzle's place.
  if (values.size() != schema.table->columns.size() && columns.puzzle > 0 && looks_filled(puzzle)) {
    return malformed(fmt::format("the row has {} fields, expected {}", values.size(),
                                 schema.table->columns.size()));
  }
  if (std::string damage = explain_damage(puzzle); !damage.empty()) {
    return malformed(std::move(damage));
  }
  std::vector<std::string> rules;
  rules.reserve(columns.rules.size());
  for (const int column : columns.rules) rules.emplace_back(trim(value_of(column)));
  // Without a header, jigsaws may stand among classic puzzles.
  const std::string_view second = value_of(columns.solution);
  const bool is_jigsaw =
      schema.table->header.empty() && settings.answer_column.empty() && is_layout(second);
  if (is_jigsaw) rules.emplace_back(second);
  const auto read = [puzzle](const Settings& under) { return read_field(puzzle, under); };
  Record record = read_with_rules(read, rules, settings);
  if (!is_jigsaw) add_solution(second, settings, record);
  if (columns.title >= 0) record.title = trim(value_of(columns.title));
  return record;
}

}  // namespace nonagrid::io
