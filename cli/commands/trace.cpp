#include "nonagrid/trace.hpp"

#include <fmt/core.h>

#include <thread>

#include "io/escape.hpp"
#include "job.hpp"
#include "nonagrid/check.hpp"
#include "nonagrid/draw_text.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

constexpr double kDefaultStepsPerSecond = 20;
constexpr std::chrono::milliseconds kFrameTime(16);
constexpr std::string_view kStepNames[] = {"place", "undo", "dead-end"};

// Such as "row has 1 2 7; column has 3; tried 9".
std::string dead_end_reason(const TraceStep& step, const Item& item) {
  DigitSet rest = DigitSet::all(item.puzzle().shape().side());
  std::string text;
  const auto add = [&](std::string_view cause, DigitSet digits) {
    digits &= rest;
    rest -= digits;
    if (digits.empty()) return;
    text.append(text.empty() ? "" : "; ").append(cause);
    for (const Digit digit : digits) text.append(" ").append(symbol_of(digit, item.symbols()));
  };
  add("row has", step.in_row);
  add("column has", step.in_column);
  add("box has", step.in_box);
  add("tried", step.tried);
  add("pencil marks exclude", rest);
  return text;
}

std::string step_sentence(const TraceStep& step, const Item& item) {
  const std::string cell = item.puzzle().shape().name_of(step.cell);
  const std::string digit = symbol_of(step.digit, item.symbols());
  switch (step.kind) {
    case TraceStep::Kind::place:
      return fmt::format("depth {}: place {} in {}", step.depth, digit, cell);
    case TraceStep::Kind::undo:
      return fmt::format("depth {}: undo {} in {}", step.depth, digit, cell);
    case TraceStep::Kind::dead_end: break;
  }
  return fmt::format("depth {}: dead end at {}: {}", step.depth, cell, dead_end_reason(step, item));
}

// Redraws the grid at the top of the screen. Steps that come faster than frames are not drawn.
class Animation {
 public:
  Animation(const Item& item, Reply& reply, double steps_per_second)
      : item_(item), reply_(reply), step_time_(1 / steps_per_second) {}

  void show(const TraceStep& step, const Grid& grid, std::uint64_t number) {
    const std::chrono::duration<double> due = step_time_ * static_cast<double>(number - 1);
    if (number > 1 && due < drawn_ + kFrameTime) return;
    drawn_ = due;
    std::this_thread::sleep_until(start_ + due);
    using Tone = DrawOptions::Tone;
    const Tone tone = step.kind == TraceStep::Kind::place ? Tone::placed : Tone::removed;
    const DrawOptions options{std::string(item_.symbols()), {{{step.cell}, tone}}};
    reply_.write(number == 1 ? "\x1b[H\x1b[2J" : "\x1b[H");
    reply_.write(draw_text(filled_in(item_.puzzle(), grid), options, reply_.has_colour()));
    reply_.write(fmt::format("\x1b[Jstep {}, {}\n", number, step_sentence(step, item_)));
    reply_.flush();
  }

  void erase() { reply_.write("\x1b[H\x1b[2J"); }

 private:
  const Item& item_;
  Reply& reply_;
  std::chrono::duration<double> step_time_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::duration<double> drawn_{};
};

class TraceCommand : public Command, Job {
 public:
  std::vector<Option> options() override {
    const auto set_speed = [this](std::string_view text) {
      speed_ = std::max(positive_number(text), 0.001);
      animate_ = true;
    };
    return {{"--summary", "", "Write only how many digits were placed and undone", store(summary_)},
            {"--limit", "N", "Stop after N steps", store(limit_, 1)},
            {"--animate", "", "On a terminal, play the search on the grid", store(animate_)},
            {"--speed", "N", "Animate at N steps a second (default 20)", set_speed}};
  }

  Exit run(const Settings& given) override {
    Settings settings = given;
    if (animate_) settings.threads = 1;
    const unsigned step = summary_ ? 0 : kInLine | kInCsv;
    const unsigned total = (summary_ ? kInLine : 0) | kInData | kInGrid;
    const unsigned solution = (summary_ ? 0 : kInLine) | kInData;
    return run_job(*this,
                   {.columns = {{"solution", solution},
                                {"placed", total},
                                {"undone", total},
                                {"step", step},
                                {"cell", step},
                                {"digit", step},
                                {"depth", step},
                                {"reason", step},
                                {"steps", summary_ ? 0 : kInJson}},
                    .needs_unique = false,
                    .most_items = 16},
                   settings);
  }

 private:
  void answer(const Item& item, Reply& reply) const override {
    std::optional<Animation> animation;
    if (animate_ && !summary_ && reply.is_terminal() && reply.format() == Format::grid) {
      animation.emplace(item, reply, speed_);
    }
    std::uint64_t steps = 0;
    const TraceObserver observer = [&](const TraceStep& step, const Grid& grid) {
      steps++;
      if (animation) {
        animation->show(step, grid, steps);
      } else if (!summary_) {
        give_step(step, steps == 1, item, reply);
      }
      return steps != limit_;
    };
    const Trace result =
        trace(item.puzzle(), summary_ && !limit_ ? TraceObserver() : observer, reply.budget());
    if (animation && steps > 0 && result.status != Status::timeout) animation->erase();

    const bool at_limit = result.status == Status::timeout && steps == limit_;
    if (at_limit) {
      reply.set_status("stopped", Exit::good);
      reply.say(fmt::format("stopped at the limit of {}", counted(steps, "step")));
    } else {
      reply.set_status(result.status);
    }
    if (result.status == Status::conflict || result.status == Status::malformed) {
      reply.fail(result.status);
    } else {
      give_end(result, at_limit ? "stopped" : to_string(result.status), steps, item, reply);
    }
  }

  // In JSON a puzzle's steps are one list, written piece by piece since it may have no end.
  static void open_json(const Item& item, Reply& reply) {
    std::string text = "{\"puzzle\":";
    append_json_string(to_line(item.puzzle(), item.symbols()), text);
    reply.write(text + ",\"steps\":[");
  }

  static void give_step(const TraceStep& step, bool is_first, const Item& item, Reply& reply) {
    if (reply.format() == Format::grid) {
      return reply.write(
          fmt::format("{}{}\n", reply.is_terminal() ? "" : "# ", step_sentence(step, item)));
    }
    const std::string_view name = kStepNames[static_cast<int>(step.kind)];
    const std::string cell = item.puzzle().shape().name_of(step.cell);
    const bool is_dead_end = step.kind == TraceStep::Kind::dead_end;
    const std::string reason = is_dead_end ? dead_end_reason(step, item) : "";
    if (reply.format() == Format::json) {
      is_first ? open_json(item, reply) : reply.write(",");
      std::string text =
          fmt::format(R"({{"step":"{}","cell":"{}","depth":{},)", name, cell, step.depth);
      text += is_dead_end ? "\"reason\":" : fmt::format("\"digit\":{}", step.digit);
      if (is_dead_end) append_json_string(reason, text);
      return reply.write(text + '}');
    }
    reply.set_status("searching", Exit::good);
    reply.row({{},
               {},
               {},
               name,
               cell,
               symbol_of(step.digit, item.symbols()),
               static_cast<std::uint64_t>(step.depth),
               is_dead_end ? Value(reason) : Value()});
  }

  void give_end(const Trace& result, std::string_view status, std::uint64_t steps, const Item& item,
                Reply& reply) const {
    const bool solved = result.status == Status::solved;
    if (reply.format() == Format::json && !summary_) {
      if (steps == 0) open_json(item, reply);
      std::string solution = solved ? "" : "null";
      if (solved) append_json_string(to_line(result.grid, item.symbols()), solution);
      reply.write(fmt::format(R"(],"status":"{}","solution":{},"placed":{},"undone":{})", status,
                              solution, result.placed, result.undone));
      reply.close_object();
    } else if (reply.format() == Format::line && (summary_ ? status == "timeout" : !solved)) {
      reply.write(fmt::format("-\t{}\n", status));
    } else {
      reply.row({solved ? Value(&result.grid) : Value(), result.placed, result.undone});
    }
  }

  bool summary_ = false;
  std::optional<std::uint64_t> limit_;
  bool animate_ = false;
  double speed_ = kDefaultStepsPerSecond;
};

}  // namespace

Entry trace_entry() {
  return {"trace",
          "Follow textbook backtracking step by step",
          "Takes the first empty cell, tries its digits in ascending order, goes on, and undoes "
          "them at a dead end. Writes each step with its depth, and why each dead end is one, and "
          "then the first solution. Any size works, but no variant rules.",
          {{"nonagrid trace --animate examples/escargot.txt", "Plays the search on the grid."},
           {"nonagrid trace --speed 5 --limit 100 puzzle.txt", "Plays its first steps slowly."},
           {"nonagrid trace --summary puzzles.txt", "Counts the digits placed and undone."}},
          make_command<TraceCommand>};
}

}  // namespace nonagrid::cli
