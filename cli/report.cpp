#include "report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "files/file.hpp"
#include "terminal.hpp"

namespace nonagrid::cli {
namespace {

constexpr std::chrono::milliseconds kProgressInterval(100);

std::string rounded_time(double seconds) {
  if (seconds < 1) return fmt::format("{:.0f} ms", seconds * 1000);
  if (seconds < 100) return fmt::format("{:.1f} s", seconds);
  if (seconds < 6000) return fmt::format("{:.0f} min", seconds / 60);
  return fmt::format("{:.1f} h", seconds / 3600);
}

std::string rounded_rate(double per_second) {
  if (per_second >= 1e6) return fmt::format("{:.1f}M/s", per_second / 1e6);
  if (per_second >= 1e3) return fmt::format("{:.1f}k/s", per_second / 1e3);
  return fmt::format("{:.1f}/s", per_second);
}

}  // namespace

Report::Report(double size) : size_(size), terminal_(is_terminal(kStandardError)) {}

void Report::add(const api::Tally& tally, double done) {
  for (const auto& [status, count] : tally.statuses) items_ += count;
  done_ = done;
  for (const api::Message& message : total_.admit(tally)) {
    hide_progress();
    say(message.text);
  }
  if (terminal_ && items_ > 1 && elapsed() >= next_progress_) show_progress();
}

void Report::show_progress() {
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

void Report::hide_progress() {
  if (progress_width_ == 0) return;
  write_all(kStandardError, fmt::format("\r{:{}}\r", "", std::exchange(progress_width_, 0)));
}

Exit Report::finish(bool with_summary) {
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

std::chrono::duration<double> Report::elapsed() const {
  return std::chrono::steady_clock::now() - start_;
}

}  // namespace nonagrid::cli
