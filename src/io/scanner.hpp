// Cuts bytes into lines, which end in LF, CRLF or CR, and collects the records found in them.
#pragma once

#include <cstdint>
#include <deque>
#include <memory>
#include <string>
#include <string_view>

#include "io/block.hpp"
#include "io/recognizer.hpp"

namespace nonagrid::io {

class Scanner {
 public:
  explicit Scanner(const Settings& settings) : output_(settings), recognizer_(output_) {}

  void feed(std::string_view bytes);
  void finish();
  // The oldest block of records not yet taken, or null.
  std::shared_ptr<const Block> next_block();

 private:
  void feed_piece(std::string_view bytes);
  // Returns the unfinished line at the end.
  std::string_view scan_lines(std::string_view text);
  // Returns where the first other line starts.
  std::size_t scan_plain_lines(std::string_view text, std::size_t start);
  void take_line(std::string_view line);
  void close_block();

  Output output_;
  Recognizer recognizer_;
  std::deque<std::shared_ptr<const Block>> blocks_;
  // The start of a line whose end has not come.
  std::string unfinished_;
  std::uint64_t line_ = 1;
  bool follows_return_ = false;
  // The rest of a line that was too long is dropped.
  bool is_skipping_ = false;
};

}  // namespace nonagrid::io
