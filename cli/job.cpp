#include "job.hpp"

#include <algorithm>
#include <utility>

#include "files/answers.hpp"
#include "files/output.hpp"
#include "nonagrid/pipeline.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

// Thrown through the pipeline by a job that ends the run early.
struct Stopped {
  std::string message;
};

}  // namespace

/// One run of a job. Its parts are used by the pipeline's one reader or by its one writer.
struct Run {
  Run(const Job& its_job, const Plan& plan, const Settings& settings)
      : job(its_job),
        source(settings.inputs, settings.read),
        output(plan.silent ? nullptr : std::make_unique<Output>(settings)),
        answers(plan.answers.empty() ? nullptr : std::make_unique<Answers>(plan, settings)),
        state{plan, settings, Layout(plan, settings, output ? output->descriptor() : -1)},
        report(static_cast<double>(plan.item_count.value_or(source.size_in_bytes()))) {}

  void write(std::string_view text) {
    if (!output || (text.empty() && opening.empty())) return;
    if (state.layout.is_terminal()) report.hide_progress();
    output->write(std::exchange(opening, {}));
    output->write(text);
  }

  const Job& job;
  Source source;
  std::unique_ptr<Output> output;
  std::unique_ptr<Answers> answers;
  RunState state;
  Report report;
  std::string opening;
  std::uint64_t items_read = 0;
};

class JobParcel : public Parcel {
 public:
  explicit JobParcel(Run& run) : run_(run), reply_(run.state) {}

  Intake read(std::size_t wanted) override {
    const Plan& plan = run_.state.plan;
    wanted = std::max(wanted, plan.least_items);
    first_index_ = run_.items_read;
    if (plan.item_count) {
      size_ = std::min<std::uint64_t>(wanted, *plan.item_count - first_index_);
      run_.items_read += size_;
      return {size_, run_.items_read < *plan.item_count};
    }
    piece_ = run_.source.next(wanted);
    if (!piece_) return {};
    size_ = piece_->chunk.size();
    run_.items_read += size_;
    if (first_index_ == 0) {
      batch_.parse(piece_->chunk);
      run_.opening = run_.state.layout.begin(batch_.table());
    }
    if (run_.answers) reply_.answers_ = run_.answers->next(size_);
    return {size_, run_.source.has_more()};
  }

  void work(const std::function<void()>& write_early) override {
    if (piece_) {
      batch_.parse(piece_->chunk);
      run_.state.layout.require_room_for(batch_.table(), piece_->input->name);
    }
    const Items items{batch_, first_index_, size_};
    reply_.items_ = &items;
    reply_.input_ = piece_ ? piece_->input : nullptr;
    reply_.write_early_ = &write_early;
    run_.state.busy_threads++;
    run_.job.answer_all(items, reply_);
    run_.state.busy_threads--;
  }

  void write() override try {
    reply_.run_ordered_steps();
    run_.write(reply_.text_);
    reply_.text_.clear();
    reply_.item_begin_ = 0;
    run_.report.add(std::exchange(reply_.tally_, {}), progress());
    if (reply_.stopped_) throw Stopped{*reply_.stopped_};
  } catch (...) {
    run_.state.cancelled = true;
    throw;
  }

 private:
  double progress() const {
    return piece_ ? piece_->input->position(batch_.line(size_ - 1))
                  : static_cast<double>(first_index_ + size_);
  }

  Run& run_;
  Reply reply_;
  std::uint64_t first_index_ = 0;
  std::size_t size_ = 0;
  std::optional<Source::Piece> piece_;
  Batch batch_;
};

Exit run_job(const Job& job, const Plan& plan, const Settings& settings) {
  Run run(job, plan, settings);
  if (plan.item_count) run.opening = run.state.layout.begin(nullptr);
  std::string stop_message;
  try {
    run_pipeline([&] { return std::make_unique<JobParcel>(run); },
                 {settings.threads, plan.most_items});
  } catch (const Stopped& stopped) {
    stop_message = stopped.message;
  }
  run.write(plan.file_format ? framing_of(*plan.file_format).closing : "");
  run.report.hide_progress();
  const Exit pairing = run.answers ? run.answers->finish(run.items_read) : Exit::good;
  if (run.output) run.output->commit();
  if (!stop_message.empty()) say("nonagrid: " + stop_message);
  return std::max(pairing, run.report.finish(!plan.silent));
}

}  // namespace nonagrid::cli
