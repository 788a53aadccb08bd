#include <cstring>

#include "io/escape.hpp"
#include "io/formats/formats.hpp"
#include "io/syntax/csv.hpp"
#include "io/syntax/line_search.hpp"
#include "io/syntax/literal.hpp"
#include "nonagrid/stream.hpp"

namespace nonagrid {
namespace {

using io::Schema;
using io::Span;

bool has_empty_cell(const Cells& cells) {
  return std::memchr(cells.data(), 0, cells.size()) != nullptr;
}

// For a row with no quote before its puzzle.
bool read_bare_field(std::string_view row, char delimiter, int column, Cells& cells) {
  std::size_t start = 0;
  for (; column > 0 && start < row.size() && row[start] != '"'; start++) {
    column -= row[start] == delimiter;
  }
  const std::size_t end = start + io::kPlainLength;
  if (end > row.size() || (end < row.size() && row[end] != delimiter) ||
      !io::starts_with_plain_cells(row.substr(start))) {
    return false;
  }
  io::decode_plain_cells(row.substr(start), cells);
  return true;
}

bool read_plain_row(std::string_view row, const Schema& schema, Cells& cells) {
  const char delimiter = schema.table->delimiter;
  const int column = schema.columns.puzzle;
  for (const int rules : schema.columns.rules) {
    if (!io::raw_field(row, delimiter, rules).empty()) return false;
  }
  if (!read_bare_field(row, delimiter, column, cells)) {
    std::string storage;
    const std::string_view field = io::unquoted(io::raw_field(row, delimiter, column), storage);
    if (!read_cells(io::trim(field), cells)) return false;
  }
  if (row.ends_with('"')) row.remove_suffix(1);
  if (row.size() > 2 * io::kPlainLength &&
      io::may_be_layout({row.data() + row.size() - io::kPlainLength, io::kPlainLength})) {
    return false;
  }
  return !schema.columns.may_be_solutions || has_empty_cell(cells);
}

bool read_common_rows(std::span<const io::Row> rows, Cells& cells) {
  if (rows.size() != 9 || !std::ranges::all_of(rows, &io::Row::is_common)) return false;
  char text[io::kPlainLength];
  for (std::size_t row = 0; row < 9; row++) std::memcpy(text + 9 * row, rows[row].text.data(), 9);
  io::decode_plain_cells({text, sizeof text}, cells);
  return true;
}

// The bulk path. For any record that it declines, the full reader has the last word.
bool read_quickly(const Span& span, const io::Block& block, const Schema& schema, Cells& cells) {
  if (span.kind == Span::Kind::plain) {
    io::decode_plain_cells({span.data + span.start, io::kPlainLength}, cells);
    return span.size == span.start + io::kPlainLength ||
           io::is_plain_tail({span.data, span.size}, span.start + io::kPlainLength);
  }
  if (span.kind == Span::Kind::alike) {
    cells = block.pattern->cells_in({span.data, span.size});
    return true;
  }
  if (span.has_heading && !block.heading_of(span).is_only_a_title()) return false;
  if (span.kind == Span::Kind::row) return read_plain_row(span.text(), schema, cells);
  if (span.kind == Span::Kind::grid) return read_common_rows(block.grids[span.size], cells);
  if (span.kind != Span::Kind::literal) return read_cells(span.text(), cells);
  const auto is_found_by_name = [&](int column) {
    return io::names_rules(schema.table->columns[column]);
  };
  return schema.table && schema.table->delimiter == 0 &&
         std::ranges::all_of(schema.columns.rules, is_found_by_name) &&
         io::read_plain_object(span.text(), schema, cells);
}

bool is_plain_record(const Record& record) {
  if (!record.position || !record.symbols.empty() || !record.notices.empty()) return false;
  const Position& position = *record.position;
  return position.puzzle.is_classic() && position.puzzle.candidates.empty() &&
         position.puzzle.unapplied_rules.empty() && !position.entries && position.marks.empty();
}

std::string join_fields(std::span<const std::string> fields, char delimiter) {
  std::string row;
  for (const std::string& field : fields) {
    if (&field != fields.data()) row += delimiter;
    append_field(field, row, delimiter);
  }
  return row;
}

// An array stays an array, and anything else becomes a string.
std::string json_like(std::string_view old_value, std::string_view text) {
  std::string value;
  const Record record = io::is_list(old_value) ? read_one(text) : Record{};
  if (!record.position || !record.position->puzzle.rules.is_plain() || io::has_tags(text) ||
      !record.position->puzzle.candidates.empty()) {
    append_json_string(text, value);
    return value;
  }
  const Grid& grid = record.position->puzzle.clues;
  const bool has_rows = io::is_list(io::Items(old_value).next().value_or(io::Item{}).value);
  for (Cell cell = 0; cell < grid.size(); cell++) {
    if (cell > 0) value += has_rows && cell % grid.side() == 0 ? "],[" : ",";
    value += std::to_string(grid[cell]);
  }
  return has_rows ? "[[" + value + "]]" : '[' + value + ']';
}

}  // namespace

void Batch::parse(const Chunk& chunk) {
  chunk_ = chunk;
  cells_.resize(chunk.size());
  plain_.assign(chunk.size(), 1);
  if (chunk.size() == 0) return;
  const Schema& schema = *chunk.block_->schema;
  const io::Settings& settings = schema.settings;
  const bool may_be_plain = settings.box.value_or(kClassicShape) == kClassicShape &&
                            settings.symbols.empty() && settings.rules.is_plain() &&
                            schema.columns.prompts.empty();
  const Span* const spans = chunk.block_->spans.data() + chunk.begin_;
  constexpr std::size_t kRowsAhead =
      8;  // their text has left the nearest cache since it was framed
  for (std::size_t i = 0; i < chunk.size(); i++) {
    if (i + kRowsAhead < chunk.size() && spans[i + kRowsAhead].kind == Span::Kind::row) {
      for (const int offset : {0, 64, 128}) __builtin_prefetch(spans[i + kRowsAhead].data + offset);
    }
    if (may_be_plain && read_quickly(spans[i], *chunk.block_, schema, cells_[i])) continue;
    const Record full = record(i);
    plain_[i] = is_plain_record(full);
    if (is_plain(i)) {
      cells_[i] = full.position->puzzle.clues.cells();
    } else {
      cells_[i].fill(1);
    }
  }
}

const Span& Batch::span(std::size_t i) const { return chunk_.block_->spans[chunk_.begin_ + i]; }
const Schema& Batch::schema() const { return *chunk_.block_->schema; }

Record Batch::record(std::size_t i) const { return io::read_span(span(i), *chunk_.block_); }
std::uint64_t Batch::line(std::size_t i) const { return span(i).line; }
std::string_view Batch::text(std::size_t i) const { return span(i).text(); }
const Table* Batch::table() const {
  return chunk_.block_ && schema().table ? &*schema().table : nullptr;
}

std::string_view Batch::answer(std::size_t i, std::string& storage) const {
  const Span& own = span(i);
  const io::Settings& settings = schema().settings;
  if (own.kind == Span::Kind::row) {
    const int column = schema().columns.answer;
    return io::unquoted(io::raw_field(own.text(), table()->delimiter, column), storage);
  }
  if (own.kind == Span::Kind::literal && io::is_object(own.text()) &&
      (table() != nullptr || !io::has_own_format(own.text()))) {
    const std::string_view value = io::answer_in_object(own.text(), schema());
    if (io::is_string(value) && !io::contains(value, '\\'))
      return value.substr(1, value.size() - 2);
    return storage = io::text_of(value);
  }
  // A list of strings may hold whole replies.
  if (own.kind == Span::Kind::literal && settings.answers && io::is_string(own.text())) {
    return storage = io::text_of(own.text());
  }
  if (own.kind == Span::Kind::plain || own.kind == Span::Kind::line) {
    if (own.size == io::kPlainLength) return settings.answers ? own.text() : "";
    // With words or a variant's string in it, the second grid of a line need not be its answer.
    const auto is_small = [](char c) { return c >= 'a' && c <= 'z'; };
    if (settings.answers && std::ranges::any_of(own.text(), is_small)) return own.text();
    const std::string_view solution = io::find_solution(own.text(), settings);
    return solution.empty() && settings.answers ? own.text() : solution;
  }
  const Record full = record(i);
  if (full.solution) return storage = to_line(*full.solution, full.symbols);
  if (!settings.answers || !full.position || !full.position->puzzle.candidates.empty()) return {};
  return storage = to_line(full.position->digits(), full.symbols);
}

std::vector<std::string> Batch::fields(std::size_t i) const {
  const Table* const own = table();
  if (own == nullptr) return {};
  std::vector<std::string> values(own->columns.size());
  if (span(i).kind == Span::Kind::row) {
    // Fields beyond the header stay with the last.
    const std::vector<std::string> found = io::field_values(text(i), own->delimiter);
    for (std::size_t column = 0; column < found.size(); column++) {
      if (column < values.size()) {
        values[column] = found[column];
      } else if (!found[column].empty()) {
        values.back().append(1, own->delimiter).append(found[column]);
      }
    }
  } else if (own->delimiter == 0 && io::is_object(text(i))) {
    for (io::Items items(text(i)); const std::optional<io::Item> item = items.next();) {
      const auto column = std::ranges::find(own->columns, io::text_of(item->key));
      if (column != own->columns.end()) {
        values[column - own->columns.begin()] = io::text_of(item->value);
      }
    }
  } else if (const Record full = record(i); full.position) {
    values[schema().columns.puzzle] = to_line(full.position->puzzle, full.symbols);
  }
  return values;
}

std::vector<std::pair<std::string, std::string>> Batch::json_fields(std::size_t i) const {
  std::vector<std::pair<std::string, std::string>> named;
  if (table() != nullptr && table()->delimiter == 0 && io::is_object(text(i))) {
    for (io::Items items(text(i)); const std::optional<io::Item> item = items.next();) {
      named.emplace_back(io::text_of(item->key), io::json_of(item->value));
    }
    return named;
  }
  for (const std::string& value : fields(i)) {
    named.emplace_back(table()->columns[named.size()], "");
    append_json_string(value, named.back().second);
  }
  return named;
}

void Batch::append_csv(std::size_t i, std::string& out) const {
  const Table* const own = table();
  const std::string_view row = text(i);
  if (own != nullptr && own->delimiter == ',' && span(i).kind == Span::Kind::row &&
      io::count_plain_fields(row) == own->columns.size()) {
    out += row;
  } else {
    out += join_fields(fields(i), ',');
  }
}

std::string Batch::rewrite(std::size_t i, std::string_view puzzle,
                           std::string_view solution) const {
  const Table* const own = table();
  if (own == nullptr) return std::string(puzzle);
  const io::Columns& columns = schema().columns;
  const bool is_json = own->delimiter == 0;
  if (is_json && !io::is_object(text(i))) return json_like("", puzzle);
  const bool has_text = is_json || span(i).kind == Span::Kind::row;
  std::string result = has_text ? std::string(text(i)) : join_fields(fields(i), own->delimiter);
  const auto replace = [&](int column, std::string_view value) {
    if (column < 0) return;
    const std::string_view old = is_json ? io::member(result, own->columns[column])
                                         : io::raw_field(result, own->delimiter, column);
    if (old.data() == nullptr) return;
    std::string written;
    if (is_json) {
      written = json_like(old, value);
    } else {
      append_field(value, written, own->delimiter);
    }
    result.replace(old.data() - result.data(), old.size(), written);
  };
  replace(columns.puzzle, puzzle);
  if (columns.solution != columns.puzzle) replace(columns.solution, solution);
  return result;
}

}  // namespace nonagrid
