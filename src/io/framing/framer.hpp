// Framing finds where each record of an input starts and ends. `Detector` chooses one `Framer` for
// the input, and every line goes to it.
#pragma once

#include <memory>
#include <utility>

#include "io/framing/block.hpp"
#include "io/framing/lines.hpp"

namespace nonagrid::io {

// A record whose own syntax says where it ends, such as a literal or a row with an open quote.
class OpenRecord {
 public:
  enum class Step : std::uint8_t {
    goes_on,
    ends_here,
    ended_before,  // the line is no part of it
  };

  OpenRecord(Output& output, std::uint64_t first_line, SharedHeading heading)
      : output_(output), first_line_(first_line), heading_(std::move(heading)) {}
  virtual ~OpenRecord() = default;

  virtual Step take(Line line) = 0;
  // Adds it to the output, whole or not.
  virtual void close() = 0;

 protected:
  Output& output_;
  std::uint64_t first_line_;
  SharedHeading heading_;
  std::string text_;
};

class Framer {
 public:
  explicit Framer(Output& output) : output_(output) {}
  virtual ~Framer() = default;

  // Takes the lines that are plainly more records like the last: nearly all of a large file.
  void take_bulk(Lines& lines) {
    if (!open_) frame_bulk(lines);
  }
  void take(Line line) {
    if (open_) {
      const OpenRecord::Step step = open_->take(line);
      if (step != OpenRecord::Step::goes_on) close_record();
      if (step != OpenRecord::Step::ended_before) return;
    }
    frame(line);
  }
  bool is_inside_record() const { return open_ != nullptr; }
  // The writer may be waiting for an answer, so what looks complete must be given out.
  virtual void pause() {}
  virtual void finish() { close_record(); }

 protected:
  virtual void frame_bulk(Lines& lines) = 0;
  virtual void frame(Line line) = 0;

  void open(std::unique_ptr<OpenRecord> record, Line first) {
    open_ = std::move(record);
    if (open_->take(first) != OpenRecord::Step::goes_on) close_record();
  }
  void close_record() {
    if (open_) std::exchange(open_, nullptr)->close();
  }

  Output& output_;

 private:
  std::unique_ptr<OpenRecord> open_;
};

// For one-line puzzles and grids, with whatever people write around them.
std::unique_ptr<Framer> text_framer(Output& output);

}  // namespace nonagrid::io
