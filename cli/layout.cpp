#include "layout.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "io/escape.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

// A spreadsheet runs text that begins like a formula, unless an apostrophe comes first. A negative
// number and a grid with dashes for its empty cells call nothing, and are left alone.
void append_inert_field(std::string_view text, std::string& out) {
  const bool calls = text.find_first_of("(|!") != std::string_view::npos;
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  const char first = start == std::string_view::npos ? ' ' : text[start];
  if (first == '=' || first == '@' || ((first == '+' || first == '-') && calls)) {
    append_field(fmt::format("'{}", text), out);
  } else {
    append_field(text, out);
  }
}

class ValueWriter {
 public:
  ValueWriter(Format format, const Item& item, std::string& out)
      : format_(format), item_(item), out_(out) {}

  void operator()(std::monostate) const { out_ += format_ == Format::json ? "null" : ""; }
  void operator()(bool flag) const { out_ += flag ? "true" : "false"; }
  void operator()(std::uint64_t number) const { out_ += std::to_string(number); }
  void operator()(std::string_view text) const {
    format_ == Format::csv ? append_inert_field(text, out_) : quote(text);
  }
  void operator()(Literal literal) const {
    if (format_ == Format::csv) return append_field(literal.text, out_);
    out_ += literal.text;
  }
  void operator()(const Cells* cells) const {
    char text[81];
    write_cells(*cells, text);
    if (format_ == Format::json) out_ += '"';
    out_.append(text, sizeof text);
    if (format_ == Format::json) out_ += '"';
  }
  void operator()(const Grid* grid) const { (*this)(to_line(*grid, item_.symbols())); }
  void operator()(const Puzzle* puzzle) const { (*this)(to_line(*puzzle, item_.symbols())); }

 private:
  void quote(std::string_view text) const {
    if (format_ == Format::json) return append_json_string(text, out_);
    out_ += text;
  }

  Format format_;
  const Item& item_;
  std::string& out_;
};

Value puzzle_of(const Row& row) {
  const Item& item = row.item;
  if (row.made) return row.made;
  if (item.is_plain()) return &item.batch().cells()[item.offset()];
  if (item.has_record() && item.record().position) return &item.puzzle();
  return {};
}

Value value_at(const Row& row, std::size_t column) {
  return column < row.values.size() ? row.values[column] : Value();
}

bool has_column(const std::vector<std::string>& columns, std::string_view name) {
  return std::find(columns.begin(), columns.end(), name) != columns.end();
}

std::vector<std::string> columns_of(const Table* table) {
  return table ? table->columns : std::vector<std::string>{"puzzle"};
}

}  // namespace

Layout::Layout(const Plan& plan, const Settings& settings, int descriptor)
    : plan_(plan),
      format_is_named_(settings.format.has_value()),
      changes_rules_(
          !settings.read.rules.is_plain() ||
          (settings.read.box && *settings.read.box != Shape::for_side(settings.read.box->side()))),
      terminal_(cli::is_terminal(descriptor)),
      colour_(terminal_ && wants_colour(descriptor)),
      format_(settings.format.value_or(terminal_ ? Format::grid : Format::line)) {}

std::string Layout::begin(const Table* table) {
  if (table) table_ = *table;
  if (plan_.file_format) return std::string(framing_of(*plan_.file_format).opening);
  if (plan_.keeps_tables && table) {
    const bool is_csv = table->delimiter == ',' || table->delimiter == ';';
    is_verbatim_ = !format_is_named_ || (is_csv && format_ == Format::csv) ||
                   (table->delimiter == 0 && format_ == Format::json);
    keeps_table_ = is_verbatim_ || format_ == Format::csv;
  }
  if (is_verbatim_) return table->header.empty() ? "" : table->header + "\n";
  return format_ == Format::csv ? csv_header() : "";
}

// An input column keeps its name, so ours gives way: `solution` becomes `nonagrid_solution`.
std::string Layout::csv_header() const {
  std::string header;
  std::unordered_set<std::string> taken;
  for (const std::string& name : columns_of(table_ ? &*table_ : nullptr)) {
    table_ && table_->delimiter == 0 ? append_inert_field(name, header)
                                     : append_field(name, header);
    header += ',';
    taken.insert(lower_case(name));
  }
  if (keeps_table_) {
    header.back() = '\n';
    return header;
  }
  const auto add = [&](std::string_view wanted) {
    std::string name(wanted);
    for (int attempt = 1; !taken.insert(name).second; attempt++) {
      name = fmt::format("nonagrid_{}{}", wanted, attempt > 1 ? fmt::format("_{}", attempt) : "");
    }
    header += name + ',';
  };
  if (table_ && changes_rules_) add("puzzle");
  if (table_ && !plan_.new_puzzle_column.empty()) add(plan_.new_puzzle_column);
  for (const Column& column : plan_.columns) {
    if (column.shown & kInCsv) add(column.name);
  }
  add("status");
  header.back() = '\n';
  return header;
}

void Layout::require_room_for(const Table* table, std::string_view input_name) const {
  const Table* first = table_ ? &*table_ : nullptr;
  if (plan_.silent || plan_.file_format || (!table && !first)) return;
  bool fits = true;
  if (is_verbatim_) {
    fits = table && table->delimiter == first->delimiter &&
           (table->delimiter == 0 || table->columns == first->columns);
  } else if (format_ == Format::csv) {
    const std::vector<std::string> header = columns_of(first);
    const std::vector<std::string> own = columns_of(table);
    const auto has_one_place = [&](const std::string& name) {
      return has_column(header, name) && std::count(own.begin(), own.end(), name) == 1;
    };
    fits = (own == header || std::all_of(own.begin(), own.end(), has_one_place)) &&
           (table || !keeps_table_);
  } else if (plan_.keeps_tables) {
    fits = format_is_named_ || !table;
  }
  if (fits) return;
  throw Failure(
      fmt::format("{}: its columns differ from those of the first input; give it a run "
                  "of its own, or use --format line",
                  input_name));
}

std::string Layout::lost_key(const Item& item) const {
  if (format_ != Format::csv || !table_ || plan_.silent || plan_.file_format) return {};
  const Table* table = item.batch().table();
  if (!table || table->delimiter != 0) return {};
  for (const auto& [name, value] : item.batch().json_fields(item.offset())) {
    if (!has_column(table->columns, name)) return name;
  }
  return {};
}

void Layout::append_line(const Row& row, std::string& out) const {
  const ValueWriter write(Format::line, row.item, out);
  bool first = row.made == nullptr;
  if (row.made) write(row.made);
  for (std::size_t i = 0; i < row.values.size(); i++) {
    if (!(plan_.columns[i].shown & kInLine) || row.values[i].index() == 0) continue;
    if (!std::exchange(first, false)) out += '\t';
    std::visit(write, row.values[i]);
  }
  out += '\n';
}

void Layout::append_table_row(const Item& item, NewValues values, std::string& out) const {
  if (!is_verbatim_) {
    append_input_columns(item, values, out);
  } else if (values.puzzle.empty()) {
    out += item.batch().text(item.offset());
  } else {
    out += item.batch().rewrite(item.offset(), values.puzzle, values.solution);
  }
  out += '\n';
}

void Layout::append_input_columns(const Item& item, NewValues values, std::string& out) const {
  const Batch& batch = item.batch();
  const Table* table = batch.table();
  if (table && table->delimiter != 0 && table->columns == table_->columns &&
      values.puzzle.empty()) {
    return batch.append_csv(item.offset(), out);
  }
  const std::vector<std::string> names = columns_of(table);
  std::vector<std::string> fields = table ? batch.fields(item.offset()) : names;
  if (table && !values.puzzle.empty()) fields.at(table->puzzle_column) = values.puzzle;
  if (table && !values.solution.empty() && table->solution_column >= 0) {
    fields.at(table->solution_column) = values.solution;
  }
  for (const std::string& name : table_->columns) {
    if (&name != table_->columns.data()) out += ',';
    const std::size_t own = std::find(names.begin(), names.end(), name) - names.begin();
    if (own >= fields.size()) continue;
    if (!table) {
      std::visit(ValueWriter(Format::csv, item, out), puzzle_of({item, {}}));
    } else {
      table->delimiter == 0 ? append_inert_field(fields[own], out) : append_field(fields[own], out);
    }
  }
}

void Layout::append_csv(const Row& row, std::string& out) const {
  const ValueWriter write(Format::csv, row.item, out);
  table_ ? append_input_columns(row.item, {}, out) : std::visit(write, puzzle_of(row));
  out += ',';
  if (table_ && changes_rules_) {
    std::visit(write, puzzle_of({row.item, row.status}));
    out += ',';
  }
  if (table_ && !plan_.new_puzzle_column.empty()) {
    if (row.made) write(row.made);
    out += ',';
  }
  for (std::size_t i = 0; i < plan_.columns.size(); i++) {
    if (!(plan_.columns[i].shown & kInCsv)) continue;
    std::visit(write, value_at(row, i));
    out += ',';
  }
  out.append(row.status) += '\n';
}

// Scripts depend on our keys, so here the input's give way: `solution` becomes `input_solution`.
void Layout::append_input_members(const Item& item, std::string& out) const {
  const Table* table = item.batch().table();
  if (!table) return;
  std::unordered_set<std::string> taken = {"puzzle", "status", "message"};
  for (const Column& column : plan_.columns) {
    if (column.shown & kInJson) taken.emplace(column.name);
  }
  const bool has_puzzle = item.is_plain() || item.record().position;
  int place = 0;
  for (const auto& [name, value] : item.batch().json_fields(item.offset())) {
    place++;
    const auto is_column = [&, &name = name](int column) {
      return column >= 0 && table->columns[column] == name;
    };
    const bool is_outdated =
        plan_.moves_cells && (is_column(table->puzzle_column) || is_column(table->solution_column));
    if (name == "puzzle" && is_column(table->puzzle_column) && has_puzzle && !is_outdated) continue;
    std::string key = is_outdated || taken.contains(name) ? "input_" + name : name;
    while (!taken.insert(key).second) key += fmt::format("_{}", place);
    out += ',';
    append_json_string(key, out);
    out.append(":").append(value);
  }
}

void Layout::append_json(const Row& row, std::string& out) const {
  const ValueWriter write(Format::json, row.item, out);
  const auto add = [&](std::string_view name, const Value& value) {
    out.append(",\"").append(name).append("\":");
    std::visit(write, value);
  };
  out += "{\"puzzle\":";
  std::visit(write, puzzle_of(row));
  out.append(",\"status\":\"").append(row.status) += '"';
  for (std::size_t i = 0; i < plan_.columns.size(); i++) {
    if (plan_.columns[i].shown & kInJson) add(plan_.columns[i].name, value_at(row, i));
  }
  if (!row.message.empty()) add("message", row.message);
  append_input_members(row.item, out);
  out += "}\n";
}

void Layout::append_captions(const Row& row, std::string& out) const {
  for (std::size_t i = 0; i < row.values.size(); i++) {
    const Value& value = row.values[i];
    if (!(plan_.columns[i].shown & kInGrid) || value.index() == 0) continue;
    if (std::holds_alternative<const Cells*>(value) || std::holds_alternative<const Grid*>(value) ||
        std::holds_alternative<const Puzzle*>(value)) {
      continue;
    }
    out.append(terminal_ ? "" : "# ").append(plan_.columns[i].name).append(": ");
    std::visit(ValueWriter(Format::grid, row.item, out), value);
    out += '\n';
  }
}

}  // namespace nonagrid::cli
