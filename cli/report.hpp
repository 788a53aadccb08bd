// What a run says on standard error.
#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <utility>

#include "arguments.hpp"
#include "files/file.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {

/// Messages always; progress and the summary only on a terminal.
class Report {
 public:
  /// `size` is that of the whole job, in the units of `add`, or 0 if it is not known.
  explicit Report(double size) : size_(size) {}
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;
  ~Report() { hide_progress(); }

  /// Takes the next items, with which about `done` of the job is done.
  void add(const api::Tally& tally, double done) {
    for (const auto& [status, count] : tally.statuses) items_ += count;
    done_ = done;
    for (const api::Message& message : total_.admit(tally)) {
      hide_progress();
      say(message.text);
    }
    if (terminal_ && items_ > 1 && elapsed() >= next_progress_) show_progress();
  }

  /// Call it before writing anything else to the terminal.
  void hide_progress() {
    if (progress_width_ == 0) return;
    write_all(kStandardError, fmt::format("\r{:{}}\r", "", std::exchange(progress_width_, 0)));
  }

  /// Whether the output is worth more than the file that it would replace.
  bool has_answer() const { return total_.has_answer || total_.exit == Exit::good; }
  Exit finish(bool with_summary) {
    hide_progress();
    std::uint64_t hidden = 0;
    for (const std::uint64_t count : total_.message_counts) {
      hidden += count - std::min(count, api::Message::kMostShown);
    }
    if (hidden > 0) say(fmt::format("nonagrid: {} not shown", counted(hidden, "more message")));
    if (with_summary && terminal_ && items_ > 1) {
      std::string line =
          fmt::format("{} in {}:", counted(items_, "puzzle"), rounded_time(elapsed().count()));
      for (const auto& [status, count] : total_.statuses) {
        line += fmt::format(" {} {},", count, status);
      }
      line.pop_back();
      say(line);
    }
    return total_.exit;
  }

 private:
  static constexpr std::chrono::milliseconds kProgressInterval{100};
  // A shorter run shows no progress.
  static constexpr std::chrono::milliseconds kFirstProgress{500};

  static std::string rounded_time(double seconds) {
    if (seconds < 1) return fmt::format("{:.0f} ms", seconds * 1000);
    if (seconds < 100) return fmt::format("{:.1f} s", seconds);
    if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
    return fmt::format("{:.1f} h", seconds / 3600);
  }

  static std::string rounded_rate(double per_second) {
    if (per_second >= 1e6) return fmt::format("{:.1f}M/s", per_second / 1e6);
    if (per_second >= 1e3) return fmt::format("{:.1f}k/s", per_second / 1e3);
    return fmt::format("{:.1f}/s", per_second);
  }

  void show_progress() {
    const double seconds = elapsed().count();
    next_progress_ = elapsed() + kProgressInterval;
    std::string line = fmt::format("{}, {}", counted(items_, "puzzle"),
                                   rounded_rate(static_cast<double>(items_) / seconds));
    if (done_ > 0 && done_ < size_) {
      line += fmt::format(", {}% done, {} left", static_cast<int>(100 * done_ / size_),
                          rounded_time(seconds * (size_ - done_) / done_));
    }
    progress_width_ = std::max(progress_width_, line.size());
    write_all(kStandardError, fmt::format("\r{:{}}", line, progress_width_));
  }

  std::chrono::duration<double> elapsed() const {
    return std::chrono::steady_clock::now() - start_;
  }

  double size_;
  bool terminal_ = is_terminal(kStandardError);
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  api::Tally total_;
  std::uint64_t items_ = 0;
  double done_ = 0;
  std::chrono::duration<double> next_progress_ = kFirstProgress;
  std::size_t progress_width_ = 0;
};

}  // namespace nonagrid::cli
