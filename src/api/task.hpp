// A task is an operation with its options settled. It answers one puzzle at a time, and leaves
// reading, threads, order and formats to whoever runs it.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "nonagrid/api.hpp"
#include "nonagrid/stream.hpp"
#include "nonagrid/write.hpp"

namespace nonagrid::api {

class Reply;

/// Wrong usage, or a failed read or write. Unlike an `Error` in one puzzle, it ends the run.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Consecutive items, which one thread answers.
struct Items {
  const Options& options;
  /// Their records; empty if the task takes no puzzles, or `lone_record` is given.
  const Batch& batch;
  /// How many items of the whole run come before these.
  std::uint64_t first_index;
  std::size_t size;
  /// For each item.
  Budget budget;
  /// How many threads an item may use now.
  std::function<int()> threads;
  /// The texts of `Plan::answers` that belong to these items, as far as there are any.
  std::span<const std::string> answers = {};
  /// The one item's record, if the caller passed a puzzle in memory and not text.
  const Record* lone_record = nullptr;
};

/// One puzzle to answer. If the task takes no puzzles, it has only an index and symbols.
class Item {
 public:
  Item(const Items& its_items, std::size_t its_offset, std::string_view symbols)
      : items(its_items), offset(its_offset), symbols_(symbols) {
    if (offset < items.batch.size() && items.batch.is_plain(offset)) {
      flat_ = &items.batch.cells()[offset];
    } else if (has_record()) {
      symbols_ = record().symbols;
    }
  }
  Item(const Item&) = delete;

  /// Its place in the whole run, from 0, whatever the number of threads: seed by it.
  std::uint64_t index() const { return items.first_index + offset; }
  const Options& options() const { return items.options; }
  bool has_record() const { return offset < items.batch.size() || items.lone_record; }
  /// Its 81 cells, if it is a classic puzzle that came with nothing else; otherwise null. They cost
  /// much less than `record`.
  const Cells* flat() const { return flat_; }
  const Record& record() const {
    if (items.lone_record) return *items.lone_record;
    if (!record_) record_ = items.batch.record(offset);
    return *record_;
  }
  bool has_puzzle() const { return flat() || (has_record() && record().position); }
  const Position& position() const {
    if (!flat()) return *record().position;
    if (!flat_position_) flat_position_.emplace().puzzle.clues.cells() = *flat();
    return *flat_position_;
  }
  const Puzzle& puzzle() const { return position().puzzle; }
  std::string_view symbols() const { return symbols_; }
  std::string_view unapplied_rules() const {
    return flat() || !has_puzzle() ? std::string_view() : puzzle().unapplied_rules;
  }
  /// The answer or solution that came with it, or empty. The view may point into `storage`.
  std::string_view own_answer(std::string& storage) const {
    if (!items.lone_record) return items.batch.answer(offset, storage);
    return storage = record().solution ? to_line(*record().solution, symbols()) : "";
  }

  const Items& items;
  const std::size_t offset;

 private:
  std::string_view symbols_;
  const Cells* flat_ = nullptr;
  mutable std::optional<Record> record_;
  mutable std::optional<Position> flat_position_;
};

/// What a task tells its runner.
struct Plan {
  /// Whether a status other than `unique` is a bad answer.
  bool needs_unique = true;
  /// The column in which an input table gains the puzzles made, such as "canonical".
  std::string_view new_puzzle_column = {};
  /// The puzzles made are rearranged, so an input's solution no longer fits them.
  bool moves_cells = false;
  /// The input's rows stay as they are, unless another format is asked for.
  bool keeps_input = false;
  /// It overrides the format that the command would choose.
  std::optional<Format> format = {};
  /// Under `Format::file`, the kind of file, whose entries are the results' "entry".
  OutputFormat file_format = OutputFormat::line;
  /// The document is no text.
  bool is_binary = false;

  /// The task takes no puzzles, but has this many items, whose grids are in these symbols.
  std::optional<std::uint64_t> item_count = {};
  std::string symbols = {};
  /// What to read in step with the puzzles, for `Items::answers`.
  std::vector<std::string> answers = {};
  /// The column that holds the answers: of those, or else of the input.
  std::string answers_column = {};

  /// A thread takes as many items at a time as it can answer in a few milliseconds, within these
  /// bounds. Lower `most_items` if a single item may take seconds.
  std::size_t least_items = 1;
  std::size_t most_items = 1024;
  bool needs_one_thread = false;

  /// One of the mode's fields that does not apply to this task.
  std::string_view omits = {};
  /// The mode's fields under these options, which `start_task` fills in.
  std::vector<Field> fields = {};

  ReadOptions reading(ReadOptions options) const {
    if (answers.empty()) options.answer_column = answers_column;
    return options;
  }
};

class Task {
 public:
  explicit Task(Plan its_plan = {}) : plan(std::move(its_plan)) {}
  virtual ~Task() = default;

  /// An `Error` makes the puzzle `malformed`, with that message. Many threads call this at once.
  virtual void answer(const Item& item, Reply& reply) const = 0;
  /// Override this to use one of the library's calls for many puzzles.
  virtual void answer_all(const Items& items, Reply& reply) const;

  /// When all is answered: what follows the results, and lines for standard error.
  virtual std::string document() const { return {}; }
  virtual std::vector<std::string> summary() const { return {}; }

  Plan plan;
};

}  // namespace nonagrid::api
