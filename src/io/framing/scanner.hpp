// Cuts bytes into lines, has them framed, and collects the records in blocks.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <string_view>

#include "io/detection/detector.hpp"
#include "io/framing/framer.hpp"

namespace nonagrid::io {

class Scanner {
 public:
  explicit Scanner(const Settings& settings) : output_(settings), detector_(output_) {}

  void feed(std::string_view bytes, bool more_is_ready);
  void finish();
  // The oldest block of records not yet taken, or null.
  std::shared_ptr<const Block> next_block();

 private:
  void feed_piece(std::string_view bytes);
  void take(Line line);
  std::size_t longest_line() const;
  void close_block();

  Output output_;
  Detector detector_;
  // Null until the format is known.
  std::unique_ptr<Framer> framer_;
  std::deque<std::shared_ptr<const Block>> blocks_;
  // The start of a line whose end has not come.
  std::string unfinished_;
  std::uint64_t line_ = 1;
  bool follows_return_ = false;
  // The rest of a line that was too long is dropped.
  bool is_skipping_ = false;
  bool more_is_ready_ = false;
};

}  // namespace nonagrid::io
