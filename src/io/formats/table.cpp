#include <fmt/core.h>

#include "io/detection/line_kind.hpp"
#include "io/formats/formats.hpp"
#include "io/rules_mention.hpp"
#include "io/syntax/csv.hpp"
#include "io/syntax/line_search.hpp"
#include "io/syntax/literal.hpp"

namespace nonagrid::io {
namespace {

Record wrong_field_count(std::size_t count, std::size_t expected) {
  return malformed(fmt::format("the row has {} fields, expected {}", count, expected));
}

// A row, which goes on over further lines while a quote is open.
class OpenRow : public OpenRecord {
 public:
  OpenRow(Output& output, std::uint64_t line, SharedHeading heading, char delimiter,
          std::size_t column_count, std::function<void(Line)> add)
      : OpenRecord(output, line, std::move(heading)),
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
    output_.attach(heading_);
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
    if (!output_.table() || !groups_.empty() || notice_) return;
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
    if (output_.table() && groups_.empty()) column_count_ = output_.table()->columns.size();
    const bool has_every_field = !text.starts_with("# ") && column_count_ > 1 &&
                                 raw_fields(text, delimiter_).size() == column_count_;
    const bool is_remark =
        is_comment(text) && !has_every_field && find_cells(text, output_.settings()).empty();
    if (is_remark || text == trim(header_)) return;
    if (is_table_padding(text) && (column_count_ > 1 || text.empty())) {
      const bool has_fields = column_count_ == 1 || (has_every_field && consists_of(text, " ,;\""));
      if (has_fields && (!header_.empty() || output_.count() > 0) &&
          !std::exchange(has_empty_row_, true)) {
        notice_ = empty_row_notice(line.number);
      }
      return;
    }
    if (!output_.table() && header_.empty()) column_count_ = raw_fields(text, delimiter_).size();
    const auto add = [this](Line row) { add_row(row); };
    open(std::make_unique<OpenRow>(output_, line.number, std::move(notice_), delimiter_,
                                   column_count_, add),
         line);
  }

  void add_row(Line row) {
    if (output_.may_set_table()) begin(row.text);
    if (!output_.table()) return output_.add(Span::Kind::line, row);
    if (groups_.empty()) return output_.add(Span::Kind::row, row);
    if (const std::size_t count = raw_fields(row.text, delimiter_).size(); count != column_count_) {
      return output_.add(wrong_field_count(count, column_count_), row.number);
    }
    row.text = output_.keep(join_groups(groups_, row.text, delimiter_, false));
    output_.add(Span::Kind::row, row);
  }

  void begin(std::string_view row) {
    groups_ = group_columns(header_, row, delimiter_);
    if (groups_.empty()) return begin_table(header_, row, delimiter_, output_);
    column_count_ = std::ranges::max(groups_.back()) + 1;
    begin_table(header_.empty() ? "" : join_groups(groups_, header_, delimiter_, true),
                join_groups(groups_, row, delimiter_, false), delimiter_, output_);
  }

  std::string header_;
  char delimiter_;
  std::size_t column_count_;
  ColumnGroups groups_;
  // About the first empty row, for the row after it.
  SharedHeading notice_;
  bool has_empty_row_ = false;
};

// Taking the first of several columns of puzzles would lose the others.
void require_one_puzzle(std::span<const std::string> names, std::span<const std::string> values,
                        const Settings& settings) {
  if (settings.answers || !settings.column.empty() || !settings.answer_column.empty()) return;
  std::vector<Record> records;
  for (std::size_t i = 0; i < std::min(names.size(), values.size()); i++) {
    if (!names_a_grid(names[i], settings) && looks_like_puzzle(values[i], settings)) {
      records.push_back(read_field(values[i], settings));
    }
  }
  if (has_different_puzzles(records)) {
    throw Error("several columns hold different puzzles; choose one with --column");
  }
}

// A column chosen from a damaged first row alone may be the solutions'. Then the puzzle is beside
// it.
const std::string* find_real_puzzle(std::string_view chosen, std::span<const std::string> values,
                                    const Schema& schema) {
  const Table& table = *schema.table;
  const Settings& settings = schema.settings;
  if (!schema.columns.may_be_solutions || !settings.column.empty() || !looks_filled(chosen) ||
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

bool is_one_puzzle(std::string_view row, const Settings& settings) {
  std::string storage;
  return (row.starts_with('"') && ends_in_quotes(row, ',', false)) ||
         looks_like_puzzle(unquoted(row, storage), settings);
}

bool holds_document(std::string_view line) {
  const std::size_t at = find_literal(line);
  return starts_xml(line) || (at != kNowhere && !contains(line.substr(0, at), '"'));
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

bool is_table_padding(std::string_view line) {
  line = trim(line);
  return consists_of(line, " \t,;\"") || (line.starts_with('|') && consists_of(line, " |-:")) ||
         line.starts_with("sep=") || line.starts_with("```");
}

void begin_table(std::string_view header, std::string_view row, char delimiter, Output& output) {
  const std::vector<std::string> values = field_values(row, delimiter);
  Table table{
      header.empty() ? std::vector<std::string>(values.size()) : names_in(header, delimiter),
      std::string(header), delimiter};
  Columns columns = choose_columns(table.columns, values, output.settings());
  columns.puzzle = std::max(columns.puzzle, 0);
  if (!names_a_puzzle(table.columns[columns.puzzle], output.settings())) {
    require_one_puzzle(table.columns, values, output.settings());
  }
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

SharedHeading empty_row_notice(std::uint64_t line) {
  return std::make_shared<Heading>(Heading{
      .notice = fmt::format(
          "line {} is an empty row; if it stands for a missing puzzle, write - there", line)});
}

std::unique_ptr<OpenRecord> open_table_row(std::uint64_t line, SharedHeading heading,
                                           Output& output) {
  const auto add = [&output](Line row) { output.add(Span::Kind::row, row); };
  return std::make_unique<OpenRow>(output, line, std::move(heading), output.table()->delimiter,
                                   output.table()->columns.size(), add);
}

Record read_table_row(std::string_view row, const Schema& schema, const Settings& settings) {
  if (const std::optional<Record> result = read_status_line(row)) return *result;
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
    const std::string name = in_quotes(schema.table->columns[columns.puzzle]);
    return read_status(trim(value_of(columns.status)))
        .value_or(malformed(fmt::format("the column {} is empty", name)));
  }
  // With a field too few or too many, another column may have moved into the puzzle's place.
  if (values.size() != schema.table->columns.size() && columns.puzzle > 0 && looks_filled(puzzle)) {
    return wrong_field_count(values.size(), schema.table->columns.size());
  }
  // What a spreadsheet or a data frame does to a puzzle that it takes for a number.
  if (puzzle.size() < 30 && contains(lowercase(puzzle), "e+") && is_digit(puzzle[0])) {
    throw Error(fmt::format("{} is a puzzle rounded to a number; export its column as text",
                            in_quotes(puzzle)));
  }
  std::vector<std::string> rules;
  rules.reserve(columns.rules.size());
  for (const int column : columns.rules) {
    rules.push_back(rule_in_column(schema.table->columns[column], trim(value_of(column))));
  }
  // Without a header, jigsaws may stand among classic puzzles.
  const std::string_view second = value_of(columns.solution);
  const bool is_jigsaw =
      schema.table->header.empty() && settings.answer_column.empty() && is_layout(second);
  if (is_jigsaw) rules.emplace_back(second);
  const auto read = [puzzle](const Settings& under) { return read_field(puzzle, under); };
  Record record = read_with_rules(read, rules, settings);
  for (const int column : columns.prompts) {
    if (record.position) add_mentioned(mentioned_rules(value_of(column)), record.position->puzzle);
  }
  if (!is_jigsaw) add_solution(second, settings, record);
  if (columns.title >= 0) record.title = trim(value_of(columns.title));
  return record;
}

}  // namespace nonagrid::io
