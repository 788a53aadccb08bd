// What a run says on standard error.
#pragma once

#include <chrono>
#include <cstdint>

#include "settings.hpp"

namespace nonagrid::cli {

/// Messages always; progress and the summary only on a terminal.
class Report {
 public:
  /// `size` is that of the whole job, in the units of `add`, or 0 if it is not known.
  explicit Report(double size);
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;
  ~Report() { hide_progress(); }

  /// Takes the next items, with which about `done` of the job is done.
  void add(const api::Tally& tally, double done);
  /// Call it before writing anything else to the terminal.
  void hide_progress();
  /// Whether the output is worth more than the file that it would replace.
  bool has_answer() const { return total_.has_answer || total_.exit == Exit::good; }
  Exit finish(bool with_summary);

 private:
  void show_progress();
  std::chrono::duration<double> elapsed() const;

  double size_;
  bool terminal_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  api::Tally total_;
  std::uint64_t items_ = 0;
  double done_ = 0;
  std::chrono::duration<double> next_progress_ = std::chrono::milliseconds(500);
  std::size_t progress_width_ = 0;
};

}  // namespace nonagrid::cli
