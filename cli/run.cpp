#include "run.hpp"

#include <algorithm>
#include <utility>

#include "files/answers.hpp"
#include "formats/formats.hpp"
#include "nonagrid/parallel.hpp"
#include "nonagrid/pipeline.hpp"
#include "report.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

// Thrown through the pipeline by a task that ends the run early.
struct Stopped {
  std::string message;
};

// What the threads share. Its parts are used by the pipeline's one reader or by its one writer.
struct Run {
  void write(std::string_view text) {
    if (!output || (text.empty() && opening.empty())) return;
    if (style.is_terminal) report.hide_progress();
    const auto put = [&](std::string_view part) {
      // The grid format has escapes of its own, and makes the input's text harmless by itself.
      if (!style.is_terminal || style.format == Format::grid) return output->write(part);
      output->write(printable_lines(part));
    };
    put(std::exchange(opening, {}));
    put(text);
  }

  const api::Task& task;
  const Settings& settings;
  Output* output;
  const Plan& plan = task.plan;
  Source source{settings.inputs, plan.reading(settings.read)};
  std::unique_ptr<Answers> answers =
      plan.answers.empty() ? nullptr : std::make_unique<Answers>(plan, settings, source);
  Style style{plan, settings, output ? output->descriptor() : -1};
  Report report{static_cast<double>(plan.item_count.value_or(source.size_in_bytes()))};
  std::string opening = {};
  std::uint64_t items_read = 0;
  std::atomic<int> busy_threads = 0;
  std::atomic<bool> cancelled = false;
};

class TaskParcel : public Parcel {
 public:
  explicit TaskParcel(Run& run) : run_(run) {}

  Intake read(std::size_t wanted) override {
    wanted = std::max(wanted, run_.plan.least_items);
    first_index_ = run_.items_read;
    if (const std::optional<std::uint64_t> count = run_.plan.item_count) {
      size_ = std::min<std::uint64_t>(wanted, *count - first_index_);
      run_.items_read += size_;
      return {size_, run_.items_read < *count};
    }
    piece_ = run_.source.next(wanted);
    if (!piece_) return {};
    size_ = piece_->chunk.size();
    run_.items_read += size_;
    if (first_index_ == 0) {
      batch_.parse(piece_->chunk);
      run_.opening = run_.style.begin(batch_);
    }
    if (run_.answers) answers_ = run_.answers->next(size_);
    return {size_, run_.source.has_more()};
  }

  void work(const std::function<void()>& write_early) override {
    if (piece_) {
      batch_.parse(piece_->chunk);
      run_.style.require_room_for(batch_.table(), piece_->name);
    }
    if (!reply_) reply_ = make_reply(run_.style);
    reply_->flush = std::cref(write_early);
    // An item may have all the threads if no other is being worked on.
    const auto threads = [this] {
      return std::max(1, thread_count(run_.settings.threads) / run_.busy_threads);
    };
    const api::Options& options = run_.settings.options;
    const Budget budget{budget_of(options).time, &run_.cancelled};
    run_.busy_threads++;
    run_.task.answer_all({options, batch_, first_index_, size_, budget, threads, answers_},
                         *reply_);
    run_.busy_threads--;
  }

  void write() override try {
    api::Tally tally = reply_->collect([this](std::string_view text) { run_.write(text); });
    for (auto& [kind, offset, text] : tally.messages) {
      const std::string place = piece_ ? piece_->place(batch_.line(offset))
                                       : fmt::format("puzzle {}", first_index_ + offset + 1);
      text = fmt::format("{}: {}", place, text);
    }
    run_.report.add(tally, piece_ ? piece_->position(batch_.line(size_ - 1))
                                  : static_cast<double>(first_index_ + size_));
    if (tally.stop) throw Stopped{*tally.stop};
  } catch (...) {
    run_.cancelled = true;
    throw;
  }

 private:
  Run& run_;
  std::unique_ptr<api::Reply> reply_;
  std::uint64_t first_index_ = 0;
  std::size_t size_ = 0;
  std::optional<Source::Piece> piece_;
  Batch batch_;
  std::vector<std::string> answers_;
};

}  // namespace

Exit run_task(const api::Task& task, const Settings& settings, Output* output) {
  const Plan& plan = task.plan;
  Run run{task, settings, output};
  if (plan.is_binary && run.style.is_terminal) {
    throw Failure("a PDF cannot be shown on a terminal; add -o book.pdf");
  }
  if (plan.item_count) run.opening = run.style.begin({});
  std::string stop_message;
  try {
    run_pipeline([&] { return std::make_unique<TaskParcel>(run); },
                 {plan.needs_one_thread ? 1 : settings.threads, plan.most_items});
  } catch (const Stopped& stopped) {
    stop_message = stopped.message;
  }
  run.report.hide_progress();
  const Exit pairing = run.answers ? run.answers->finish(run.items_read) : Exit::good;
  run.write(std::string(framing_of(plan.file_format).closing) + task.document());
  if (output && !output->commit(run.report.has_answer())) {
    say(fmt::format("nonagrid: no puzzle got an answer, so {} is left as it was", settings.output));
  }
  if (!stop_message.empty()) say("nonagrid: " + stop_message);
  return std::max(pairing, run.report.finish(run.style.format != Format::none));
}

}  // namespace nonagrid::cli
