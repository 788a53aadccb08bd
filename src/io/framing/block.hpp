// What framing, the sequential step, hands to the threads that parse.
#pragma once

#include <cassert>
#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "io/framing/grid_pattern.hpp"
#include "io/grid/tokens.hpp"
#include "io/settings.hpp"
#include "io/syntax/columns.hpp"
#include "nonagrid/stream.hpp"

namespace nonagrid::io {

// What holds for a whole input. It is settled before the first record is handed out.
struct Schema {
  Settings settings;
  std::optional<Table> table = {};
  Columns columns = {};
};

struct Line {
  std::string_view text;
  std::uint64_t number;
};

// What the text around a record says about it.
struct Heading {
  std::string title = {};
  // Comments with tags, such as "# box=2x6".
  std::string tags = {};
  // From a comment "# puzzle: ...": a grid has the box, rules and candidates of this line.
  std::string puzzle = {};
  std::string unapplied_rules = {};
  // From a comment or unlabelled prose, for `add_mentioned`.
  std::string mentioned_rules = {};
  std::string notice = {};
  // Of the first prose that is not like a title; or 0.
  std::uint64_t prose_line = 0;
  // Of a title such as "Puzzle 2", which promises one; or 0.
  std::uint64_t numbered_line = 0;

  bool is_only_a_title() const {
    return tags.empty() && puzzle.empty() && unapplied_rules.empty() && mentioned_rules.empty() &&
           notice.empty();
  }
};
// Null if nothing is said. The records of a document share one.
using SharedHeading = std::shared_ptr<const Heading>;

// Where one record is, and in which format.
struct Span {
  enum class Kind : std::uint8_t {
    plain,    // a line with 81 digits and empty marks at `start`
    line,     // any other one-line puzzle, or a variant's string
    row,      // of CSV or TSV
    literal,  // a JSON value or an array
    game,     // the data of an OpenSudoku game
    alike,    // a grid of `Block::pattern`
    grid,     // `Block::grids[size]`
    record,   // `Block::records[size]`: it had to be parsed to find its end
  };

  const char* data;
  std::uint32_t size;
  Kind kind;
  std::uint8_t start;
  bool has_heading;
  std::uint64_t line;

  std::string_view text() const { return kind >= Kind::alike ? "" : std::string_view(data, size); }
};

struct Block {
  std::shared_ptr<const Schema> schema;
  // What the spans point into: the bytes as they came, and records gathered from several lines.
  std::string bytes;
  std::deque<std::string> gathered;
  std::vector<Span> spans;
  std::optional<GridPattern> pattern;
  std::vector<std::vector<Row>> grids;
  std::vector<Record> records;
  // By the index of the span, in order.
  std::vector<std::pair<std::size_t, SharedHeading>> headings;

  const Heading& heading_of(const Span& span) const {
    assert(span.has_heading);
    const std::size_t index = &span - spans.data();
    return *std::ranges::partition_point(headings, [index](const auto& each) {
              return each.first < index;
            })->second;
  }
};

// Where the framers put the records that they find.
class Output {
 public:
  explicit Output(const Settings& settings) : schema_(std::make_shared<Schema>(Schema{settings})) {}

  const Schema& schema() const { return *schema_; }
  const Settings& settings() const { return schema_->settings; }
  const std::optional<Table>& table() const { return schema_->table; }

  // Bad records may come before the one that shows the columns, until one is handed out.
  bool may_set_table() const { return !table() && !has_puzzle() && !is_handed_out_; }
  bool is_handed_out() const { return is_handed_out_; }
  void note_handed_out() {
    is_handed_out_ = true;
    first_block_.reset();
  }
  void set_table(Table table, const Columns& columns) {
    assert(may_set_table());
    table.puzzle_column = columns.puzzle;
    table.solution_column = columns.solution;
    table.answer_column = columns.answer;
    schema_->table = std::move(table);
    schema_->columns = columns;
  }

  // The text lies in the open block's bytes or came from `keep`.
  void add(Span::Kind kind, Line line, std::size_t start = 0) {
    // Filling in the fields in place is several times faster than copying a whole span.
    Span& span = block_->spans.emplace_back();
    span.data = line.text.data();
    span.size = static_cast<std::uint32_t>(line.text.size());
    span.kind = kind;
    span.start = static_cast<std::uint8_t>(start);
    span.line = line.number;
  }
  void add(std::vector<Row> rows) {
    add_index(Span::Kind::grid, block_->grids.size(), rows.front().line);
    block_->grids.push_back(std::move(rows));
  }
  void add(Record record, std::uint64_t line) {
    if (!record.position) note_bad();
    add_index(Span::Kind::record, block_->records.size(), line);
    block_->records.push_back(std::move(record));
  }
  // These two are about the record last added.
  void attach(SharedHeading heading) {
    if (!heading) return;
    block_->spans.back().has_heading = true;
    block_->headings.emplace_back(block_->spans.size() - 1, std::move(heading));
  }
  void note_bad() { bad_records_++; }
  // For what stands below it. Null if there are other records, or it has been handed out.
  Heading* heading_of_only_record() {
    if (is_handed_out_ || count() != 1) return nullptr;
    Block& block = first_block_ ? *first_block_ : *block_;
    const bool had_one = std::exchange(block.spans[0].has_heading, true);
    const auto heading = std::make_shared<Heading>(had_one ? *block.headings[0].second : Heading{});
    block.headings = {{0, heading}};
    return heading.get();
  }

  std::string_view keep(std::string text) { return block_->gathered.emplace_back(std::move(text)); }
  std::optional<GridPattern>& pattern() { return block_->pattern; }
  std::uint64_t count() const { return closed_records_ + (block_ ? block_->spans.size() : 0); }
  // Whether any record so far is a puzzle, or may turn out to be.
  bool has_puzzle() const { return count() > bad_records_; }

  Block& open_block() {
    block_ = std::make_shared<Block>();
    block_->schema = schema_;
    return *block_;
  }
  std::shared_ptr<const Block> close_block() {
    if (closed_records_ == 0 && count() == 1) first_block_ = block_;
    closed_records_ += block_->spans.size();
    return std::move(block_);
  }

  // The last document was one object and a row of the table, as in JSON Lines.
  bool has_object_lines = false;
  // Some such object was not a row as it stood, so the others may not be.
  bool has_made_rows = false;
  // About text after the last record.
  std::string last_notice;

 private:
  void add_index(Span::Kind kind, std::size_t index, std::uint64_t line) {
    block_->spans.push_back({nullptr, static_cast<std::uint32_t>(index), kind, 0, false, line});
  }

  std::shared_ptr<Schema> schema_;
  std::shared_ptr<Block> block_;
  std::shared_ptr<Block> first_block_;
  std::uint64_t closed_records_ = 0;
  std::uint64_t bad_records_ = 0;
  bool is_handed_out_ = false;
};

}  // namespace nonagrid::io
