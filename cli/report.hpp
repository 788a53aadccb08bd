// What a run says on standard error.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "command.hpp"

namespace nonagrid::cli {

/// The first few messages of each kind, in order, and how many there were.
class Messages {
 public:
  /// Counted apart, so that a stream of notices cannot hide a fault.
  enum Kind : std::uint8_t { fault, notice };

  bool has_room(Kind kind) const { return counts_[kind] < kShown; }
  /// The text is dropped if there is no room.
  void add(Kind kind, std::string text);
  /// Counts later messages, and returns those for which there was room.
  std::vector<std::string> admit(const Messages& later);
  std::uint64_t hidden() const;

 private:
  static constexpr std::uint64_t kShown = 10;

  std::vector<std::pair<Kind, std::string>> first_;
  std::array<std::uint64_t, 2> counts_ = {};
};

/// What became of some consecutive items.
struct Tally {
  std::vector<std::pair<std::string_view, std::uint64_t>> statuses;
  Messages messages;
  Exit exit = Exit::good;

  /// `status` must outlive the tally.
  void add(std::string_view status, std::uint64_t count);
};

/// Messages always; progress and the summary only on a terminal.
class Report {
 public:
  /// `size` is that of the whole job, in the units of `add`, or 0 if it is not known.
  explicit Report(double size);
  Report(const Report&) = delete;
  Report& operator=(const Report&) = delete;
  ~Report() { hide_progress(); }

  /// Takes the next items, with which about `done` of the job is done.
  void add(const Tally& tally, double done);
  /// Call it before writing anything else to the terminal.
  void hide_progress();
  Exit finish(bool with_summary);

 private:
  void show_progress();
  std::chrono::duration<double> elapsed() const;

  double size_;
  bool terminal_;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  Tally total_;
  std::uint64_t items_ = 0;
  double done_ = 0;
  std::chrono::duration<double> next_progress_ = std::chrono::milliseconds(500);
  std::size_t progress_width_ = 0;
};

}  // namespace nonagrid::cli
