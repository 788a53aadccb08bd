#include "nonagrid/trace.hpp"

#include <algorithm>

#include "api/operation.hpp"

namespace nonagrid::api {
namespace {

using Seconds = std::chrono::duration<double>;

// Such as "row has 1 2 7; column has 3; tried 9"; empty unless the step is a dead end.
std::string dead_end_reason(const TraceStep& step, Shape shape, std::string_view symbols) {
  std::string text;
  if (step.kind != TraceStep::Kind::dead_end) return text;
  DigitSet rest = DigitSet::all(shape.side());
  const auto add = [&](std::string_view cause, DigitSet digits) {
    digits &= rest;
    rest -= digits;
    if (digits.empty()) return;
    text.append(text.empty() ? "" : "; ").append(cause);
    for (const Digit digit : digits) (text += ' ') += symbol_of(digit, symbols);
  };
  add("row has", step.in_row);
  add("column has", step.in_column);
  add("box has", step.in_box);
  add("tried", step.tried);
  add("pencil marks exclude", rest);
  return text;
}

std::string step_caption(const TraceStep& step, const Item& item) {
  return fmt::format("depth {}: {}", step.depth,
                     step_sentence(step, item.puzzle().shape(), item.symbols()));
}

// Steps that come faster than a screen's frames are not drawn.
struct Animation {
  static constexpr std::chrono::milliseconds kFrameTime{16};

  void show(const TraceStep& step, const Grid& grid, std::uint64_t number, const Item& item) {
    const Seconds due = step_time * static_cast<double>(number - 1);
    if (number > 1 && due < drawn + kFrameTime) return;
    drawn = due;
    using Tone = DrawOptions::Tone;
    const Tone tone = step.kind == TraceStep::Kind::place ? Tone::placed : Tone::removed;
    const Position position = filled_in(item.puzzle(), grid);
    display.show_frame(&position, {{{step.cell}, tone}},
                       fmt::format("step {}, {}", number, step_caption(step, item)),
                       began + std::chrono::duration_cast<std::chrono::nanoseconds>(due));
  }

  Display& display;
  Seconds step_time;
  std::chrono::steady_clock::time_point began = std::chrono::steady_clock::now();
  Seconds drawn{};
};

class FollowSearch : public Task {
 public:
  FollowSearch(const Options& options, Host&)
      : Task({.needs_unique = false,
              .most_items = 16,
              .needs_one_thread = options.has("animate") || options.has("speed")}),
        summary_(options.has("summary")),
        limit_(options.has("limit") ? options.whole("limit") : 0),
        step_time_(std::min(1 / options.number("speed"), kLongestStepSeconds)) {}

 private:
  static constexpr double kLongestStepSeconds = 1000;

  void answer(const Item& item, Reply& reply) const override {
    std::optional<Animation> animation;
    Display* const display = reply.display();
    if (plan.needs_one_thread && !summary_ && display && display->is_terminal()) {
      animation.emplace(Animation{*display, step_time_});
    }
    const bool lists_steps = reply.wants("steps");
    std::uint64_t steps = 0;
    const TraceObserver observer = [&](const TraceStep& step, const Grid& grid) {
      steps++;
      if (animation) {
        animation->show(step, grid, steps, item);
      } else if (!summary_) {
        display ? display->caption(step_caption(step, item))
                : give_step(step, lists_steps, item, reply);
      }
      return steps != limit_;
    };
    const Trace end =
        trace(item.puzzle(), summary_ && !limit_ ? TraceObserver() : observer, item.items.budget);
    if (animation && steps > 0 && end.status != Status::timeout)
      display->show_frame({}, {}, {}, {});
    if (end.status == Status::conflict || end.status == Status::malformed) {
      return reply.fail(end.status);
    }
    const bool at_limit = end.status == Status::timeout && limit_ > 0 && steps == limit_;
    at_limit ? reply.set_status("stopped") : reply.set_status(end.status);
    if (at_limit) reply.say("stopped at the limit of " + counted(steps, "step"));
    if (lists_steps && steps == 0) reply.extend("steps", {});

    const bool solved = end.status == Status::solved;
    if (reply.wants("failure") &&
        (summary_ ? end.status == Status::timeout && !at_limit : !solved)) {
      const std::string_view status = at_limit ? "stopped" : to_string(end.status);
      return reply.give({{"failure", fmt::format("-\t{}", status)}});
    }
    reply.give({{"solution", solved ? Value(&end.grid) : Value()},
                {"placed", end.placed},
                {"undone", end.undone}});
  }

  static void give_step(const TraceStep& step, bool as_list, const Item& item, Reply& reply) {
    const std::string_view name = step_name(step);
    const CellName cell{step.cell, item.puzzle().shape()};
    const std::string reason = dead_end_reason(step, cell.shape, item.symbols());
    if (as_list) {
      const Member last = reason.empty() ? Member{"digit", step.digit} : Member{"reason", reason};
      return reply.extend("steps",
                          Object{{"step", name}, {"cell", cell}, {"depth", step.depth}, last});
    }
    reply.set_status("searching");
    const bool is_number = step.digit != 0 && item.symbols().empty();
    reply.give(
        {{"step", name},
         {"cell", cell},
         {"digit", is_number ? Value(step.digit) : Value(symbol_of(step.digit, item.symbols()))},
         {"depth", step.depth},
         {"reason", reason.empty() ? Value() : Value(reason)}});
  }

  bool summary_;
  std::uint64_t limit_;  // 0 for none
  Seconds step_time_;
};

}  // namespace

std::string_view step_name(const TraceStep& step) {
  constexpr std::string_view kNames[] = {"place", "undo", "dead-end"};
  return kNames[static_cast<int>(step.kind)];
}

std::string step_sentence(const TraceStep& step, Shape shape, std::string_view symbols) {
  const std::string cell = shape.name_of(step.cell);
  return step.kind == TraceStep::Kind::dead_end
             ? fmt::format("dead end at {}: {}", cell, dead_end_reason(step, shape, symbols))
             : fmt::format("{} {} in {}", step_name(step), symbol_of(step.digit, symbols), cell);
}

Operation trace_operation() {
  constexpr unsigned kInRows = kInLine | kInCsv;
  constexpr Field kFailure = {"failure", "text", kInLine, "A dash and the status"};
  return {"trace",
          "Follow textbook backtracking step by step",
          "Takes the first empty cell, tries its digits in ascending order, goes on, and undoes "
          "them at a dead end. Writes each step with its depth, and why each dead end is one, and "
          "then the first solution. Any size works, but no variant rules.",
          {{"nonagrid trace --animate examples/escargot.txt", "Plays the search on the grid."},
           {"nonagrid trace --speed 5 --limit 100 puzzle.txt", "Plays its first steps slowly."},
           {"nonagrid trace --summary puzzles.txt", "Counts the digits placed and undone."}},
          {flag("summary", "Write only how many digits were placed and undone"),
           whole("limit", "N", "Stop after N steps", "", 1),
           flag("animate", "On a terminal, play the search on the grid"),
           {"speed", Option::Type::number, "N", "Animate at N steps a second", "20"}},
          {{"",
            start<FollowSearch>,
            {{"solution", "grid", kInLine | kInData, "The first in reading order"},
             {"placed", "whole", kInGrid | kInData, "How many digits were placed"},
             {"undone", "whole", kInGrid | kInData, "How many were undone"},
             {"step", "text", kInRows, "place, undo or dead-end"},
             {"cell", "cell", kInRows, "Where"},
             {"digit", "text", kInRows, "Which digit"},
             {"depth", "whole", kInRows, "How many placed digits stand"},
             {"reason", "text", kInRows, "Why it is a dead end"},
             {"steps", "object[]", kInJson, "Each has step, cell, depth, digit or reason"},
             kFailure}},
           {"summary",
            start<FollowSearch>,
            {{"solution", "grid", kInData, "The first in reading order"},
             {"placed", "whole", kInAll, "How many digits were placed"},
             {"undone", "whole", kInAll, "How many were undone"},
             kFailure}}}};
}

}  // namespace nonagrid::api
