#pragma once

#include <atomic>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "files/source.hpp"
#include "item.hpp"
#include "layout.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/draw.hpp"
#include "nonagrid/error.hpp"
#include "report.hpp"

namespace nonagrid::cli {

/// What the threads of a run share.
struct RunState {
  const Plan& plan;
  const Settings& settings;
  Layout layout;
  std::atomic<int> busy_threads = 0;
  std::atomic<bool> cancelled = false;
};

/// Where a job puts its answers. For each item it either calls `fail`, or sets a status and gives
/// any number of rows, which are passed on as they come and so take no memory.
class Reply {
 public:
  /// Answers item `offset` by `answer(item)`, unless its record holds no puzzle.
  template <class Answer>
  void to(std::size_t offset, const Answer& answer) {
    if (stopped_) return;
    try {
      if (begin(offset)) answer(*item_);
    } catch (const Error& error) {
      refuse(Status::malformed, error.what());
    }
    tally_.add(status_, 1);
  }

  /// The exit code follows from the status and `Plan::needs_unique`.
  void set_status(Status status);
  /// A command's own status, such as "correct". The name must outlive the run.
  void set_status(std::string_view name, Exit exit);
  /// A row, with values for the plan's columns. In the grid format it draws the first grid among
  /// them, or else the puzzle, with the other values below.
  void row(std::initializer_list<Value> values);
  /// A row for a puzzle that the command made, which comes first and takes the input's place.
  void puzzle_row(const Puzzle& made, std::initializer_list<Value> values = {});
  /// The row of a puzzle with no result: "-", a tab and the status. It calls `explain`.
  void fail(Status status);
  /// The same, with a message in place of the explanation.
  void refuse(Status status, std::string_view message);
  /// Says which clues clash, and whether another box shape would make the puzzle unique.
  void explain(Status status);
  /// Says which other box shape would give these clues one solution, if the item's was assumed.
  void suggest_box(const Grid& clues);
  /// The check's message, which says how the item's symbols are numbered if they are not digits.
  std::string broken_rule(const Check& check) const;
  /// For text that names digits by number: a notice, if the item has other symbols.
  void mention_symbols();
  /// A message about a broken rule, which is counted among the faults.
  void complain(std::string_view message) { add_message(Messages::fault, message); }
  /// A message on standard error, after the item's place.
  void say(std::string_view message);

  Format format() const { return run_.layout.format(); }
  bool is_terminal() const { return run_.layout.is_terminal(); }
  bool has_colour() const { return run_.layout.has_colour(); }
  /// Text for the output as it stands, with its own newlines.
  void write(std::string_view text);
  /// For a job that writes its own JSON object: adds the input's fields, and closes it.
  void close_object();
  /// Passes on what has been written, without waiting for more.
  void flush() { (*write_early_)(); }

  /// For a job that does the grid format itself. This draws the item's own grid under a heading,
  /// such that it reads back; call it once for a row. The item's symbols are used.
  void draw(const Position& position, std::vector<DrawOptions::Highlight> highlights = {});
  /// A further drawing, or lines of text, which are comments unless they go to a terminal.
  void draw_aside(const Position& position, std::vector<DrawOptions::Highlight> highlights = {});
  void caption(std::string_view text);

  /// If so, give rows with `table_row`.
  bool keeps_table() const { return run_.layout.keeps_table(); }
  /// The item's own row of its table, with any new values.
  void table_row(NewValues values = {});
  /// Calls `step` later, in input order and on one thread at a time. Call this after the item's
  /// rows, which (up to 256 KiB) are dropped if `step` returns false. It must not refer to the
  /// item.
  void in_order(std::function<bool()> step);
  /// Ends the run after this item, keeping the rows so far, with a message and exit code 1.
  void stop(std::string_view message);

  /// --timeout, which also runs out when the run has failed or stopped.
  Budget budget() const { return {run_.settings.budget.time, &run_.cancelled}; }
  /// This item's share of -j: all of it, if no other item is being worked on.
  int threads() const;

  /// The fastest way to answer items in the line format: each is plain and has this solution.
  void solution_lines(std::span<const Cells> solutions, Status status);

 private:
  friend class JobParcel;

  // The output from `begin` to `end` is kept only if `step` says so.
  struct OrderedStep {
    std::size_t begin;
    std::size_t end;
    std::function<bool()> step;
  };

  explicit Reply(RunState& run) : run_(run) {}
  bool begin(std::size_t offset);
  void add_row(const Row& row);
  void add_empty_row(Status status, std::string_view message);
  void add_message(Messages::Kind kind, std::string_view message);
  void draw_heading();
  void draw_row(const Row& row);
  void draw_failure(Status status);
  void flush_if_large();
  void run_ordered_steps();

  RunState& run_;
  const Items* items_ = nullptr;
  const Source::Input* input_ = nullptr;
  const std::function<void()>* write_early_ = nullptr;
  std::vector<std::string> answers_;

  std::optional<Item> item_;
  std::string_view status_;
  std::size_t item_begin_ = 0;
  bool item_is_drawn_ = false;

  std::string text_;
  std::vector<OrderedStep> ordered_;
  Tally tally_;
  std::optional<std::string> stopped_;
};

/// One highlight for each cell.
std::vector<DrawOptions::Highlight> highlighted(const std::vector<Cell>& cells,
                                                DrawOptions::Tone tone);

/// A puzzle with `grid` as the player's digits.
Position filled_in(const Puzzle& puzzle, const Grid& grid);

}  // namespace nonagrid::cli
