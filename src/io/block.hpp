// What the sequential step hands to the workers.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/columns.hpp"
#include "io/settings.hpp"
#include "nonagrid/stream.hpp"

namespace nonagrid::io {

// What holds for a whole input. It is settled before the first record.
struct Layout {
  Settings settings;
  std::optional<Table> table = {};
  Columns columns = {};
};

// One record's text.
struct Span {
  enum class Kind : std::uint8_t {
    plain,    // has 81 digits and empty marks at `start`, which are the puzzle
    line,     // any other one-line puzzle
    row,      // of CSV or TSV
    literal,  // a JSON value or an array
    game,     // the data of an OpenSudoku game
    record,   // has no text: it was read already, since its end could not be found otherwise
  };

  const char* data;
  // Or the index in `Block::records`.
  std::uint32_t size;
  Kind kind;
  std::uint8_t start;
  std::uint64_t line;

  std::string_view text() const { return kind == Kind::record ? "" : std::string_view(data, size); }
};

struct Block {
  std::shared_ptr<const Layout> layout;
  // What the spans point into: the bytes as they came, and records gathered from several lines.
  std::string bytes;
  std::deque<std::string> gathered;
  std::vector<Span> spans;
  std::vector<Record> records;
};

// Where the readers put the records that they find.
class Output {
 public:
  explicit Output(const Settings& settings) : layout_(std::make_shared<Layout>(Layout{settings})) {}

  const Settings& settings() const { return layout_->settings; }
  const Layout& layout() const { return *layout_; }
  // Only before the first record.
  void set_table(Table table, Columns columns) {
    table.puzzle_column = columns.puzzle;
    table.solution_column = columns.solution;
    table.answer_column = columns.answer;
    layout_->table = std::move(table);
    layout_->columns = columns;
  }

  // `text` lies in the open block's bytes or came from `keep`.
  void add(Span::Kind kind, std::string_view text, std::uint64_t line, std::size_t start = 0) {
    // Filling in the fields in place is several times faster than copying a whole span.
    Span& span = block_->spans.emplace_back();
    span.data = text.data();
    span.size = static_cast<std::uint32_t>(text.size());
    span.kind = kind;
    span.start = static_cast<std::uint8_t>(start);
    span.line = line;
  }
  void add(Record record, std::uint64_t line) {
    record.line = line;
    bad_records_ += record.position ? 0 : 1;
    block_->spans.push_back(
        {nullptr, static_cast<std::uint32_t>(block_->records.size()), Span::Kind::record, 0, line});
    block_->records.push_back(std::move(record));
  }
  std::string_view keep(std::string text) { return block_->gathered.emplace_back(std::move(text)); }
  bool is_empty() const { return closed_records_ == 0 && block_->spans.empty(); }

  // Whether any record so far is a puzzle, or may turn out to be.
  bool has_puzzle() const { return closed_records_ + block_->spans.size() > bad_records_; }

  Block& open_block() {
    block_ = std::make_shared<Block>();
    block_->layout = layout_;
    return *block_;
  }
  std::shared_ptr<const Block> close_block() {
    closed_records_ += block_->spans.size();
    return std::move(block_);
  }

 private:
  std::shared_ptr<Layout> layout_;
  std::shared_ptr<Block> block_;
  std::uint64_t closed_records_ = 0;
  std::uint64_t bad_records_ = 0;
};

}  // namespace nonagrid::io
