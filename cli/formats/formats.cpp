#include "formats/formats.hpp"

#include <algorithm>
#include <utility>

#include "files/encoding.hpp"
#include "io/syntax/columns.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

class LineReply : public api::Reply {
 public:
  explicit LineReply(const Plan& plan) : Reply(plan, Format::line) {}

 private:
  void write(const api::Result& result) override {
    const Batch& batch = item_->items.batch;
    if (plan_.keeps_input && !plan_.moves_cells && !batch.table()) {
      const std::string_view line = batch.text(item_->offset);
      if (!line.empty()) return void(text_.append(line) += '\n');
    }
    const std::size_t start = text_.size();
    bool is_first = true;
    const auto add = [&](const api::Value& value) {
      if (value.index() == 0) return;
      if (!std::exchange(is_first, false)) text_ += '\t';
      api::append_text(value, item_->symbols(), '\t', text_);
    };
    if (result.made) add(result.made);
    for (const std::string_view field : fields_) add(result[field]);
    if (text_.size() == start || !text_.ends_with('\n')) text_ += '\n';
  }

  void write_failure(Status, const api::Result& result) override {
    text_.append("-\t").append(result.status) += '\n';
  }

  bool give_grids(std::span<const Cells> grids, std::string_view status) override {
    const std::size_t start = text_.size();
    text_.resize(start + grids.size() * (sizeof(Cells) + 1), '\n');
    char* out = text_.data() + start;
    for (const Cells& grid : grids) out = write_cells(grid, out) + 1;
    if (grids.empty()) return true;
    tally_.add(status, grids.size());
    tally_.has_answer = true;
    return true;
  }
};

class FileReply : public api::Reply {
 public:
  explicit FileReply(const Plan& plan) : Reply(plan, Format::file) {}

 private:
  void begin_item() override {
    if (item_->index() > 0) text_ += framing_of(plan_.file_format).separator;
  }
  void write(const api::Result& result) override {
    text_ += std::get<std::string_view>(result["entry"]);
  }
  void write_failure(Status status, const api::Result&) override {
    text_ += write_placeholder(status, plan_.file_format);
  }
};

}  // namespace

Style::Style(const Plan& its_plan, const Settings& settings, int descriptor)
    : plan(its_plan),
      is_terminal(cli::is_terminal(descriptor)),
      has_colour(is_terminal && wants_colour(descriptor)),
      format_is_named(settings.format.has_value()),
      format(plan.format.value_or(
          settings.format.value_or(is_terminal ? Format::grid : Format::line))),
      delimiter(!format_is_named && !plan.format && extension_of(settings.output) == "tsv" ? '\t'
                                                                                           : ','),
      changes_rules(!settings.read.rules.is_plain() ||
                    (settings.read.box &&
                     *settings.read.box != Shape::for_side(settings.read.box->side()))) {}

std::string Style::begin(const Batch& first) {
  if (first.table()) table = *first.table();
  if (format == Format::file) return std::string(framing_of(plan.file_format).opening);
  // The line format is tab-separated too, but it would lose a table's columns.
  if (table && delimiter == '\t') {
    format = Format::csv;
    format_is_named = true;
  }
  if (plan.keeps_input && table) {
    const bool is_alike =
        table->delimiter == delimiter || (table->delimiter == ';' && delimiter == ',');
    is_verbatim = !format_is_named || (is_alike && format == Format::csv) ||
                  (table->delimiter == 0 && format == Format::json);
    if (is_verbatim || format == Format::csv) format = Format::input;
  }
  if (is_verbatim) return table->header.empty() ? "" : table->header + "\n";
  if (format != Format::csv && format != Format::input) return {};
  has_unapplied_rules_column = table && std::ranges::any_of(table->columns, io::names_rules);
  if (!has_unapplied_rules_column && first.size() > 0) {
    const std::optional<Position> position = first.record(0).position;
    has_unapplied_rules_column = position && !position->puzzle.unapplied_rules.empty();
  }
  return csv_header(*this);
}

void Style::require_room_for(const Table* later, std::string_view input_name) const {
  if (!later && !table) return;
  bool fits = true;
  if (is_verbatim) {
    fits = later && later->delimiter == table->delimiter &&
           (later->delimiter == 0 || later->columns == table->columns);
  } else if (format == Format::csv || format == Format::input) {
    const std::vector<std::string> bare = {"puzzle"};
    const std::vector<std::string>& header = table ? table->columns : bare;
    const std::vector<std::string>& own = later ? later->columns : bare;
    const auto has_one_place = [&](const std::string& name) {
      return std::ranges::count(header, name) > 0 && std::ranges::count(own, name) == 1;
    };
    fits = (own == header || std::ranges::all_of(own, has_one_place)) &&
           (later || format == Format::csv);
  } else if (plan.keeps_input) {
    fits = format_is_named || !later;
  }
  if (fits) return;
  throw Failure(
      fmt::format("{}: its columns differ from those of the first input; give it a run "
                  "of its own, or use --format line",
                  input_name));
}

std::unique_ptr<api::Reply> make_reply(const Style& style) {
  switch (style.format) {
    case Format::line: return std::make_unique<LineReply>(style.plan);
    case Format::grid: return make_grid_reply(style);
    case Format::csv:
    case Format::input: return make_table_reply(style);
    case Format::json: return make_json_reply(style.plan);
    case Format::file: return std::make_unique<FileReply>(style.plan);
    default: return std::make_unique<api::Reply>(style.plan, Format::none);
  }
}

}  // namespace nonagrid::cli
