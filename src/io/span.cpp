#include "io/span.hpp"

#include <fmt/core.h>

#include "io/csv.hpp"
#include "io/field.hpp"
#include "io/json.hpp"
#include "io/line.hpp"
#include "io/line_search.hpp"
#include "io/literal.hpp"
#include "io/opensudoku.hpp"
#include "io/text.hpp"

namespace nonagrid::io {
namespace {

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
                                    const Layout& layout) {
  const Table& table = *layout.table;
  const Settings& settings = layout.settings;
  if (layout.columns.puzzle == 0 || !settings.column.empty() || !looks_filled(chosen) ||
      !looks_like_puzzle(chosen, settings))
    return nullptr;
  if (!table.header.empty() && names_a_grid(table.columns[layout.columns.puzzle], settings))
    return nullptr;
  const auto found = std::ranges::find_if(values, [&](const std::string& value) {
    return looks_like_puzzle(value, settings) && !looks_filled(value);
  });
  return found == values.end() ? nullptr : &*found;
}

Record read_table_row(const Span& span, const Layout& layout) {
  if (const std::optional<Status> status = status_line(span.text())) {
    return record_without_grid(*status);
  }
  const Columns& columns = layout.columns;
  const std::vector<std::string> values = field_values(span.text(), layout.table->delimiter);
  const auto value_of = [&](int column) {
    return column >= 0 && column < std::ssize(values) ? std::string_view(values[column]) : "";
  };
  const std::string_view puzzle = trim(value_of(columns.puzzle));
  if (const std::string* other = find_real_puzzle(puzzle, values, layout)) {
    Record record = read_field(*other, layout.settings);
    add_solution(puzzle, layout.settings, record);
    return record;
  }
  if (puzzle.empty() || puzzle == "-") {
    if (const std::optional<Status> status = status_named(trim(value_of(columns.status)))) {
      return record_without_grid(*status);
    }
    return malformed(
        fmt::format("the column {} is empty", shown(layout.table->columns[columns.puzzle])));
  }
  // With a field too few or too many, another column may have moved into the puzzle's place.
  if (values.size() != layout.table->columns.size() && columns.puzzle > 0 && looks_filled(puzzle)) {
    return malformed(fmt::format("the row has {} fields, expected {}", values.size(),
                                 layout.table->columns.size()));
  }
  if (std::string damage = explain_damage(puzzle); !damage.empty()) {
    return malformed(std::move(damage));
  }
  Record record = read_field(puzzle, layout.settings);
  add_solution(value_of(columns.solution), layout.settings, record);
  if (columns.title >= 0) record.title = trim(value_of(columns.title));
  return record;
}

Record read_text_of(const Span& span, const Block& block) {
  const Layout& layout = *block.layout;
  switch (span.kind) {
    case Span::Kind::plain:
    case Span::Kind::line: return read_line(span.text(), layout.settings);
    case Span::Kind::row: return read_table_row(span, layout);
    case Span::Kind::literal: return read_literal(span.text(), layout);
    case Span::Kind::game:
      return or_malformed([&] { return read_game(span.text(), layout.settings); });
    case Span::Kind::record: break;
  }
  return block.records[span.size];
}

}  // namespace

Record read_span(const Span& span, const Block& block) {
  Record record = read_text_of(span, block);
  record.line = span.line;
  return record;
}

std::string_view column_value(const Span& span, const Layout& layout, int column,
                              std::string& storage) {
  if (column < 0) return {};
  if (span.kind == Span::Kind::row) {
    return unquoted(raw_field(span.text(), layout.table->delimiter, column), storage);
  }
  if (span.kind != Span::Kind::literal || !is_object(span.text())) return {};
  const std::string_view value = member(span.text(), layout.table->columns[column]);
  if (is_string(value) && !contains(value, '\\')) return value.substr(1, value.size() - 2);
  return storage = text_of(value);
}

}  // namespace nonagrid::io
