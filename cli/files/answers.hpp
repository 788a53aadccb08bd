#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "arguments.hpp"
#include "source.hpp"

namespace nonagrid::cli {

/// The answers of `Plan::answers`, in step with the puzzles.
///
/// A blank line among them may be mere spacing or an empty prediction. It is taken for the latter
/// if there would otherwise be too few answers, and the file has just a line for each puzzle. For a
/// lone puzzle, a text with prose in it is one reply.
class Answers {
 public:
  /// It may read both inputs through once, so make it before any puzzle has been read.
  Answers(const Plan& plan, const Settings& settings, Source& puzzles);

  /// The texts of the next answers; fewer than `wanted` if they have run out.
  std::vector<std::string> next(std::size_t wanted);
  /// Names their column, and says so if the answers did not pair up with this many puzzles.
  Exit finish(std::uint64_t puzzles);

 private:
  struct Answer {
    /// Of its puzzle, from 0.
    std::uint64_t index;
    std::string text;
  };

  bool read_more(std::size_t wanted);

  Source source_;
  /// If lines decide which puzzle an answer is for, the line of the first puzzle's.
  std::optional<std::uint64_t> first_line_;

  Batch batch_;
  std::string column_;
  std::deque<Answer> waiting_;
  std::uint64_t records_read_ = 0;
  std::uint64_t given_ = 0;
  std::uint64_t faults_ = 0;
};

}  // namespace nonagrid::cli
