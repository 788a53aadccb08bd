#include "reply.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "nonagrid/parallel.hpp"
#include "nonagrid/solve.hpp"

namespace nonagrid::cli {
namespace {

constexpr std::size_t kMostHeldBytes = std::size_t{256} << 10;
// A wrong box shape nearly always fails at once, so a longer search is not worth a mere hint.
constexpr std::chrono::duration<double> kBoxSearchTime = std::chrono::seconds(2);

// Such as "digits are numbered from A = 1 to P = 16"; empty if they are written as numbers.
std::string numbering_of(std::string_view symbols) {
  if (std::string_view("123456789").starts_with(symbols)) return {};
  return fmt::format("digits are numbered from {} = 1 to {} = {}", symbols.front(), symbols.back(),
                     symbols.size());
}

}  // namespace

bool Reply::begin(std::size_t offset) {
  if (text_.size() > kMostHeldBytes) flush();
  const Item& item = item_.emplace(*items_, offset, run_.plan.symbols,
                                   offset < answers_.size() ? &answers_[offset] : nullptr);
  item_begin_ = text_.size();
  item_is_drawn_ = false;
  status_ = "read";
  if (run_.plan.file_format && item.index() > 0) {
    text_ += framing_of(*run_.plan.file_format).separator;
  }
  if (const std::string key = run_.layout.lost_key(item); !key.empty()) {
    say(
        fmt::format("the key '{}' is left out, since the first object's keys fix the columns; "
                    "--format json keeps it",
                    key));
  }
  if (item.is_plain() || !item.has_record()) return true;

  const Record& record = item.record();
  for (const std::string& notice : record.notices) say(notice);
  if (record.position) return true;
  if (record.status == Status::malformed) {
    refuse(record.status, record.error);
  } else {
    set_status(record.status);
    add_empty_row(record.status, {});
    // No row will show that this one is missing.
    if (run_.plan.silent) say(record.error);
  }
  return false;
}

void Reply::set_status(Status status) {
  Exit exit = run_.plan.needs_unique ? Exit::bad_answer : Exit::good;
  if (status == Status::unique || status == Status::solved) exit = Exit::good;
  if (status == Status::timeout) exit = Exit::bad_answer;
  if (status == Status::malformed) exit = Exit::error;
  set_status(to_string(status), exit);
}

void Reply::set_status(std::string_view name, Exit exit) {
  status_ = name;
  tally_.exit = std::max(tally_.exit, exit);
}

void Reply::row(std::initializer_list<Value> values) {
  add_row({*item_, status_, nullptr, {values.begin(), values.size()}});
}

void Reply::puzzle_row(const Puzzle& made, std::initializer_list<Value> values) {
  add_row({*item_, status_, &made, {values.begin(), values.size()}});
}

void Reply::table_row(NewValues values) {
  flush_if_large();
  run_.layout.append_table_row(*item_, values, text_);
}

void Reply::add_row(const Row& row) {
  flush_if_large();
  switch (format()) {
    case Format::line: return run_.layout.append_line(row, text_);
    case Format::csv: return run_.layout.append_csv(row, text_);
    case Format::json: return run_.layout.append_json(row, text_);
    case Format::grid: return draw_row(row);
  }
}

void Reply::solution_lines(std::span<const Cells> solutions, Status status) {
  if (solutions.empty()) return;
  const std::size_t start = text_.size();
  text_.resize(start + solutions.size() * (sizeof(Cells) + 1), '\n');
  char* out = text_.data() + start;
  for (const Cells& solution : solutions) out = write_cells(solution, out) + 1;
  set_status(status);
  tally_.add(status_, solutions.size());
}

void Reply::fail(Status status) {
  if (status == Status::malformed) return refuse(status, find_defect(item_->puzzle()));
  set_status(status);
  const bool names_cells = status == Status::conflict && format() == Format::json;
  add_empty_row(status, names_cells ? broken_rule(check(item_->puzzle())) : "");
  explain(status);
}

void Reply::refuse(Status status, std::string_view message) {
  set_status(status);
  add_empty_row(status, message);
  complain(message);
}

void Reply::add_empty_row(Status status, std::string_view message) {
  if (run_.plan.file_format) {
    text_ += write_placeholder(status, *run_.plan.file_format);
  } else if (keeps_table()) {
    table_row();
  } else if (format() == Format::line) {
    text_.append("-\t").append(status_) += '\n';
  } else if (format() == Format::grid) {
    draw_failure(status);
  } else {
    add_row({.item = *item_, .status = status_, .message = message});
  }
}

void Reply::explain(Status status) {
  if (status == Status::conflict) {
    complain(tally_.messages.has_room(Messages::fault) ? broken_rule(check(item_->puzzle())) : "");
  }
  const bool is_flawed =
      status == Status::conflict || status == Status::unsolvable || status == Status::multiple;
  if (is_flawed && !item_->is_plain()) suggest_box(item_->puzzle().clues);
}

void Reply::suggest_box(const Grid& clues) {
  if (item_->is_plain() || !item_->record().box_is_assumed) return;
  Puzzle puzzle = item_->puzzle();
  if (puzzle.rules.latin || !puzzle.rules.regions.empty()) return;
  Budget limited = budget();
  limited.time = std::min(limited.time.value_or(kBoxSearchTime), kBoxSearchTime);
  for (int rows = 2; rows < clues.side(); rows++) {
    const Shape shape{rows, clues.side() / rows};
    if (shape.side() != clues.side() || shape == clues.shape()) continue;
    puzzle.clues = Grid(shape);
    std::copy(clues.begin(), clues.end(), puzzle.clues.begin());
    if (count(puzzle, {.limit = 2, .budget = limited}).status != Status::unique) continue;
    say(fmt::format("read with {}x{} boxes, but it is unique with {}x{} ones; use --box {}x{}",
                    clues.shape().box_rows, clues.shape().box_columns, rows, shape.box_columns,
                    rows, shape.box_columns));
  }
}

std::string Reply::broken_rule(const Check& check) const {
  const std::string numbering = numbering_of(item_->symbols());
  return numbering.empty() ? check.message : fmt::format("{} ({})", check.message, numbering);
}

void Reply::mention_symbols() {
  if (const std::string text = numbering_of(item_->symbols()); !text.empty())
    say("in the steps, " + text);
}

void Reply::say(std::string_view message) { add_message(Messages::notice, message); }

void Reply::add_message(Messages::Kind kind, std::string_view message) {
  if (!tally_.messages.has_room(kind)) return tally_.messages.add(kind, {});
  const std::string place = input_ ? input_->place(item_->batch().line(item_->offset()))
                                   : fmt::format("puzzle {}", item_->index() + 1);
  tally_.messages.add(kind, fmt::format("{}: {}", place, message));
}

void Reply::write(std::string_view text) {
  flush_if_large();
  text_ += text;
}

void Reply::close_object() {
  run_.layout.append_input_members(*item_, text_);
  text_ += "}\n";
}

// An item's first rows are always held, since `in_order` may yet drop them.
void Reply::flush_if_large() {
  if (text_.size() - item_begin_ > kMostHeldBytes) flush();
}

void Reply::in_order(std::function<bool()> step) {
  ordered_.push_back({item_begin_, text_.size(), std::move(step)});
  item_begin_ = text_.size();
}

void Reply::run_ordered_steps() {
  std::size_t kept = 0;
  std::size_t passed = 0;
  const auto keep_until = [&](std::size_t end) {
    if (kept != passed) std::copy(text_.data() + passed, text_.data() + end, text_.data() + kept);
    kept += end - passed;
  };
  for (const OrderedStep& ordered : ordered_) {
    if (ordered.step()) continue;
    keep_until(ordered.begin);
    passed = ordered.end;
  }
  keep_until(text_.size());
  text_.resize(kept);
  ordered_.clear();
}

void Reply::stop(std::string_view message) {
  set_status("stopped", Exit::bad_answer);
  stopped_ = message;
}

int Reply::threads() const {
  return std::max(1, thread_count(run_.settings.threads) / run_.busy_threads);
}

}  // namespace nonagrid::cli
