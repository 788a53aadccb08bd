#pragma once

#include <array>
#include <chrono>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "api/task.hpp"
#include "api/values.hpp"
#include "nonagrid/book.hpp"
#include "nonagrid/draw.hpp"
#include "nonagrid/error.hpp"

namespace nonagrid::api {

/// The command's exit code. Of several, a run ends with the worst.
enum class Exit : std::uint8_t {
  good,        ///< every puzzle got a good answer
  bad_answer,  ///< some puzzle was not unique, failed its check or timed out
  error,       ///< malformed input, wrong usage, or a failed read or write
};

struct Message {
  /// Counted apart, so that a stream of notices cannot hide a fault.
  enum Kind : std::uint8_t { fault, notice };
  /// Of each kind; the others are only counted.
  static constexpr std::uint64_t kMostShown = 10;

  Kind kind;
  /// Of its item among the `Items`.
  std::size_t offset;
  std::string text;
};

/// What became of some consecutive items.
struct Tally {
  std::vector<std::pair<std::string_view, std::uint64_t>> statuses;
  std::vector<Message> messages;
  std::array<std::uint64_t, 2> message_counts = {};
  Exit exit = Exit::good;
  /// Some item got more than a status that stands for no result.
  bool has_answer = false;
  /// Why the run ends here, if it does.
  std::optional<std::string> stop;

  void add(std::string_view status, std::uint64_t count);
  /// Adds the counts of later items, and gives those of their messages that are to be shown.
  std::vector<Message> admit(const Tally& later);
};

using Highlights = std::vector<DrawOptions::Highlight>;

/// The grid format, for a task that has more to show a person than a grid and its fields.
class Display {
 public:
  virtual ~Display() = default;
  /// In place of a result: the item's own grid under a heading, such that it reads back.
  virtual void draw(const Position& position, Highlights highlights = {}) = 0;
  /// A further drawing, and lines of text, which a reader will pass over. A lone newline is a gap.
  virtual void draw_aside(const Position& position, Highlights highlights = {}) = 0;
  virtual void caption(std::string_view text) = 0;

  virtual bool is_terminal() const = 0;
  /// On a terminal: replaces the screen with this, at that time. With no position, clears it.
  virtual void show_frame(const Position* position, Highlights highlights, std::string_view text,
                          std::chrono::steady_clock::time_point time) = 0;
};

/// Where a task puts its answers; each format is a subclass. For each item a task either calls
/// `fail`, or sets a status and gives any number of results, which are passed on as they come.
class Reply {
 public:
  Reply(const Plan& plan, Format format);
  virtual ~Reply() = default;

  /// Answers item `offset` by `answer(item)`, unless its record holds no puzzle.
  template <class Answer>
  void to(const Items& items, std::size_t offset, const Answer& answer) {
    if (tally_.stop) return;
    try {
      if (begin(items, offset)) answer(*item_);
    } catch (const Error& error) {
      fail(Status::malformed, error.what());
    }
    tally_.add(status_, 1);
    tally_.has_answer |= !has_failed_;
  }

  template <class Answer>
  void to_each(const Items& items, const Answer& answer) {
    for (std::size_t offset = 0; offset < items.size; offset++) to(items, offset, answer);
  }

  /// It also says which clues clash, and whether other boxes would make the puzzle unique.
  void set_status(Status status);
  /// A task's own status, such as "correct". The name must outlive the run.
  void set_status(std::string_view name, Exit exit = Exit::good);
  void give(Object members, std::string_view message = {}) {
    add({status_, nullptr, members, message});
  }
  /// With a puzzle that the task made, which takes the place of the input's.
  void give(const Puzzle& made, Object members = {}) { add({status_, &made, members}); }
  /// The result of a puzzle with no answer.
  void fail(Status status, std::string_view message = {});
  /// Adds an item to a list in the coming result, for a list that may be too long to hold.
  virtual void extend(std::string_view /*field*/, const Value& /*item*/) {}
  /// The bulk path: answers one flat item with each grid. False if this format shows more than the
  /// grid, in which case nothing is written.
  virtual bool give_grids(std::span<const Cells> /*grids*/, std::string_view /*status*/) {
    return false;
  }

  void say(std::string_view message, Message::Kind kind = Message::notice);
  bool wants(std::string_view field) const;
  /// Null except in the grid format.
  virtual Display* display() { return nullptr; }

  /// Calls `step` later, in input order and on one thread at a time. Call this after the item's
  /// results, which (up to 256 KiB) are dropped if `step` returns false.
  void in_order(std::function<bool()> step);
  /// Ends the run after this item, keeping the results so far.
  void stop(std::string message);

  /// For whoever runs the task: passes on the text written since the last call, and its tally.
  Tally collect(const std::function<void(std::string_view)>& write);
  /// Should lead to `collect`. It is called when much text is waiting.
  std::function<void()> flush;

 protected:
  virtual void begin_item() {}
  virtual void write(const Result& /*result*/) {}
  virtual void write_failure(Status /*status*/, const Result& result) { write(result); }
  void flush_if_large();

  const Plan& plan_;
  /// Those that this format shows.
  std::vector<std::string_view> fields_;
  std::optional<Item> item_;
  std::string_view status_;
  std::string text_;
  Tally tally_;

 private:
  // The text from `begin` to `end` is kept only if `step` says so.
  struct OrderedStep {
    std::size_t begin;
    std::size_t end;
    std::function<bool()> step;
  };

  bool begin(const Items& items, std::size_t offset);
  void add(const Result& result);
  void record_status(Status status);

  std::size_t item_begin_ = 0;
  bool has_failed_ = false;
  std::vector<OrderedStep> ordered_;
};

std::unique_ptr<Reply> make_json_reply(const Plan& plan);

}  // namespace nonagrid::api
