// CSV or TSV, which is the input's columns and then ours; and a table that is kept as it was.
#include <algorithm>
#include <unordered_set>

#include "formats/formats.hpp"
#include "io/escape.hpp"
#include "io/rules_text.hpp"

namespace nonagrid::cli {
namespace {

// A spreadsheet runs text that begins like a formula, unless an apostrophe comes first. A negative
// number and a grid with dashes for its empty cells call nothing, and are left alone.
void append_inert_field(std::string_view text, char delimiter, std::string& out) {
  const std::size_t start = text.find_first_not_of(" \t\r\n");
  const char first = start == std::string_view::npos ? ' ' : text[start];
  const bool is_formula =
      first == '=' || first == '@' ||
      ((first == '+' || first == '-') && text.find_first_of("(|!") != std::string_view::npos);
  if (!is_formula) return append_field(text, out, delimiter);
  append_field(fmt::format("'{}", text), out, delimiter);
}

// The fields of a CSV or TSV were a spreadsheet's already, and are copied unchanged.
void append_input_field(std::string_view text, const Table& table, char delimiter,
                        std::string& out) {
  table.delimiter == 0 ? append_inert_field(text, delimiter, out)
                       : append_field(text, out, delimiter);
}

class TableReply : public api::Reply {
 public:
  explicit TableReply(const Style& style) : Reply(style.plan, style.format), style_(style) {}

 private:
  void begin_item() override {
    const Table* table = item_->items.batch.table();
    if (style_.is_verbatim || !table || table->delimiter != 0) return;
    for (const auto& [name, value] : item_->items.batch.json_fields(item_->offset)) {
      if (std::ranges::count(table->columns, name) > 0) continue;
      return say(
          fmt::format("the key '{}' is left out, since the first object's keys fix the columns; "
                      "--format json keeps it",
                      name));
    }
  }

  void write(const api::Result& result) override {
    style_.format == Format::input ? add_kept_row(result) : add_csv_row(result);
    text_ += '\n';
  }

  void add_kept_row(const api::Result& result) {
    std::string puzzle, solution;
    if (plan_.moves_cells && result.made) {
      api::append_text(result.made, item_->symbols(), ' ', puzzle);
      api::append_text(result["solution"], item_->symbols(), ' ', solution);
    }
    if (!style_.is_verbatim) return add_input_columns(puzzle, solution);
    const Batch& batch = item_->items.batch;
    if (puzzle.empty()) return void(text_ += batch.text(item_->offset));
    text_ += batch.rewrite(item_->offset, puzzle, solution);
  }

  void add_csv_row(const api::Result& result) {
    const auto add = [&](const api::Value& value) {
      add_value(value);
      text_ += delimiter_;
    };
    if (style_.table) {
      add_input_columns({}, {});
      text_ += delimiter_;
      if (style_.changes_rules) add(api::puzzle_of({}, *item_));
      if (!plan_.new_puzzle_column.empty()) add(result.made ? result.made : api::Value());
    } else {
      add(api::puzzle_of(result, *item_));
    }
    for (const std::string_view field : fields_) add(result[field]);
    if (style_.has_unapplied_rules_column) add(item_->unapplied_rules());
    text_ += result.status;
  }

  void add_value(const api::Value& value) {
    if (const auto* text = std::get_if<std::string_view>(&value)) {
      return append_inert_field(*text, delimiter_, text_);
    }
    const bool needs_no_quotes =
        api::holds_one_of<bool, int, std::uint64_t, Difficulty, const Cells*>(value);
    if (needs_no_quotes) return api::append_text(value, {}, ' ', text_);
    field_.clear();
    api::append_text(value, item_->symbols(), ' ', field_);
    append_inert_field(field_, delimiter_, text_);
  }

  // In the order of the header. A puzzle or solution that is not empty replaces the row's own.
  void add_input_columns(std::string_view puzzle, std::string_view solution) {
    const Batch& batch = item_->items.batch;
    const Table* table = batch.table();
    const std::vector<std::string>& header = style_.table->columns;
    const bool needs_tag = !style_.has_unapplied_rules_column && !item_->unapplied_rules().empty();
    const bool is_unchanged = table && table->columns == header && puzzle.empty() && !needs_tag;
    if (is_unchanged && table->delimiter != 0 && delimiter_ == ',') {
      return batch.append_csv(item_->offset, text_);
    }
    std::vector<std::string> fields = batch.fields(item_->offset);
    if (table && !puzzle.empty()) fields.at(table->puzzle_column) = puzzle;
    // It is too late to add a column, so the rules go with the puzzle, as they do on a line.
    if (table && needs_tag) {
      std::string& field = fields.at(table->puzzle_column);
      const bool takes_tags = !field.starts_with('[') && field.find('\n') == std::string::npos;
      if (!takes_tags) field = to_line(item_->puzzle(), item_->symbols());
      if (!io::has_rules_tag(field)) field += io::rules_tag(item_->unapplied_rules());
    }
    if (table && !solution.empty() && table->solution_column >= 0) {
      fields.at(table->solution_column) = solution;
    }
    for (const std::string& name : header) {
      if (&name != header.data()) text_ += delimiter_;
      if (!table && name == "puzzle") add_value(api::puzzle_of({}, *item_));
      if (!table) continue;
      const std::size_t own = std::ranges::find(table->columns, name) - table->columns.begin();
      if (own < fields.size()) append_input_field(fields[own], *table, delimiter_, text_);
    }
  }

  const Style& style_;
  char delimiter_ = style_.delimiter;
  std::string field_;
};

}  // namespace

// An input column keeps its name, so ours gives way: `solution` becomes `nonagrid_solution`.
std::string csv_header(const Style& style) {
  std::string header;
  std::unordered_set<std::string> taken;
  const auto add = [&](std::string_view wanted) {
    std::string name(wanted);
    for (int attempt = 1; !taken.insert(name).second; attempt++) {
      name = fmt::format("nonagrid_{}{}", wanted, attempt > 1 ? fmt::format("_{}", attempt) : "");
    }
    header += name + style.delimiter;
  };
  if (style.table) {
    for (const std::string& name : style.table->columns) {
      append_input_field(name, *style.table, style.delimiter, header);
      header += style.delimiter;
      taken.insert(io::lowercase(name));
    }
  }
  if (style.format == Format::csv) {
    if (!style.table || style.changes_rules) add("puzzle");
    if (style.table && !style.plan.new_puzzle_column.empty()) add(style.plan.new_puzzle_column);
    for (const api::Field& field : style.plan.fields) {
      if (field.shown & api::kInCsv) add(field.name);
    }
    if (style.has_unapplied_rules_column) add("unapplied_rules");
    add("status");
  }
  header.back() = '\n';
  return header;
}

std::unique_ptr<api::Reply> make_table_reply(const Style& style) {
  return std::make_unique<TableReply>(style);
}

}  // namespace nonagrid::cli
