// Reading input of any length in constant memory, in two steps. A `Splitter` cheaply cuts bytes
// into chunks of whole records, and a `Batch` parses a chunk, on any thread:
//
//   Splitter splitter(options);
//   Batch batch;
//   for (bool more = true; more;) {
//     const std::string_view bytes = read_some();
//     more = !bytes.empty();
//     more ? splitter.feed(bytes) : splitter.finish();
//     while (const std::optional<Chunk> chunk = splitter.next()) {
//       batch.parse(*chunk);
//       ...
//     }
//   }
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "nonagrid/read.hpp"

namespace nonagrid {

namespace io {
struct Block;
struct Schema;
struct Span;
class Scanner;
}  // namespace io

/// A longer record is `malformed`.
inline constexpr std::size_t kMaxRecordBytes = std::size_t{1} << 20;
/// A longer or deeper XML or JSON document is refused.
inline constexpr std::size_t kMaxDocumentBytes = std::size_t{32} << 20;
inline constexpr int kMaxNesting = 64;

/// The columns of CSV, TSV or JSON Lines.
struct Table {
  /// Without a header: "puzzle", "solution", and "column3" and the like for the others.
  std::vector<std::string> columns;
  /// The header row as it was written, without its line ending; or empty.
  std::string header = {};
  /// A comma, semicolon, tab or bar; or 0 for JSON, whose columns are the first object's keys.
  char delimiter = ',';
  /// Indices into `columns`, or -1.
  int puzzle_column = -1;
  int solution_column = -1;
  /// The one that `Batch::answer` gives.
  int answer_column = -1;
};

/// Consecutive records, not yet parsed. It keeps their text alive and is cheap to copy.
class Chunk {
 public:
  std::size_t size() const { return size_; }
  /// How many records of the input come before these.
  std::uint64_t first_index() const { return first_index_; }

 private:
  friend class Batch;
  friend class Splitter;
  std::shared_ptr<const io::Block> block_;
  std::size_t begin_ = 0;
  std::size_t size_ = 0;
  std::uint64_t first_index_ = 0;
};

/// Cuts one input into records. They do not depend on how the bytes were divided among calls.
/// `feed` and `finish` throw `Error` where `read_all` does.
class Splitter {
 public:
  /// Throws `Error` if the options are wrong.
  explicit Splitter(const ReadOptions& options = {});
  Splitter(Splitter&&) noexcept;
  Splitter& operator=(Splitter&&) noexcept;
  ~Splitter();

  /// Takes the next bytes; about 64 KiB at a time is fastest. Say if more can be had without
  /// waiting, as from a file: grids with nothing between them are then held until it is known that
  /// none has lost a row to the next.
  void feed(std::string_view bytes, bool more_is_ready = false);
  /// Says that the input has ended.
  void finish();
  /// After that, what the user should be told of text that follows the last record; or empty.
  const std::string& last_notice() const;
  /// Up to `max_records` of the records that are complete, or nothing if none is.
  std::optional<Chunk> next(std::size_t max_records = 4096);

 private:
  std::unique_ptr<io::Scanner> scanner_;
  Chunk rest_;
};

/// A parsed chunk. Reuse one on each thread: plain 9x9 rows then allocate nothing.
class Batch {
 public:
  void parse(const Chunk& chunk);

  std::size_t size() const { return cells_.size(); }
  std::uint64_t first_index() const { return chunk_.first_index(); }

  /// Record `i` is a classic puzzle in the digits 1 to 9, with no candidates, player's digits or
  /// notices, so `cells()[i]` is all there is to solve.
  bool is_plain(std::size_t i) const { return plain_[i] != 0; }
  /// One for each record, for `solve_many`. One that is not plain is all 1s: a quick `conflict`.
  std::span<const Cells> cells() const { return cells_; }
  /// Everything about any record. It is built on each call.
  Record record(std::size_t i) const;
  std::uint64_t line(std::size_t i) const;
  /// A line or row as it was written, without its last line ending. Empty for a grid.
  std::string_view text(std::size_t i) const;
  /// For `read_answer`: the record's answer column or solution, or else empty. Under
  /// `ReadOptions::answers`, a record with no such column is itself the answer. The view may point
  /// into `storage`.
  std::string_view answer(std::size_t i, std::string& storage) const;

  /// Null unless the records are the rows of a table.
  const Table* table() const;
  /// A row's values, one for each of the table's columns.
  std::vector<std::string> fields(std::size_t i) const;
  /// A row's names, each with its value as one line of JSON. An object gives all its own keys.
  std::vector<std::pair<std::string, std::string>> json_fields(std::size_t i) const;
  /// Appends the `fields` as comma-separated CSV, without a line ending.
  void append_csv(std::size_t i, std::string& out) const;
  /// `text(i)` of a row, with other values in its puzzle column and any solution column.
  std::string rewrite(std::size_t i, std::string_view puzzle, std::string_view solution) const;

 private:
  const io::Span& span(std::size_t i) const;
  const io::Schema& schema() const;

  Chunk chunk_;
  std::vector<Cells> cells_;
  std::vector<std::uint8_t> plain_;
};

}  // namespace nonagrid
