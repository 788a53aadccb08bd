#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "nonagrid/stream.hpp"

namespace nonagrid::cli {

/// Consecutive items, which one thread answers.
struct Items {
  /// Their records; empty in a job with no input.
  const Batch& batch;
  /// How many items of the whole run come before these.
  std::uint64_t first_index;
  std::size_t size;
};

/// One puzzle to answer. In a job with no input it has only an index and symbols.
class Item {
 public:
  Item(const Items& items, std::size_t offset, std::string_view symbols, const std::string* answer)
      : items_(&items), offset_(offset), symbols_(symbols), answer_(answer) {}

  /// Its place in the whole run, from 0, whatever the number of threads: seed by it.
  std::uint64_t index() const { return items_->first_index + offset_; }
  const Batch& batch() const { return items_->batch; }
  /// Its place in `batch()`.
  std::size_t offset() const { return offset_; }
  bool has_record() const { return offset_ < batch().size(); }
  bool is_plain() const { return has_record() && batch().is_plain(offset_); }

  const Record& record() const {
    if (!record_) record_ = batch().record(offset_);
    return *record_;
  }
  /// For a plain row this is much cheaper than `record`.
  const Position& position() const {
    if (!is_plain()) return *record().position;
    if (!plain_) plain_.emplace().puzzle.clues.cells() = batch().cells()[offset_];
    return *plain_;
  }
  const Puzzle& puzzle() const { return position().puzzle; }
  std::string_view symbols() const {
    if (!has_record()) return symbols_;
    return is_plain() ? std::string_view() : record().symbols;
  }
  /// Its text in `Plan::answers`; null if that has run out.
  const std::string* answer() const { return answer_; }

 private:
  const Items* items_;
  std::size_t offset_;
  std::string_view symbols_;
  const std::string* answer_;
  mutable std::optional<Record> record_;
  mutable std::optional<Position> plain_;
};

}  // namespace nonagrid::cli
